"""The commands as real processes, on consoles that are not UTF-8 and outputs that fail."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.replay_files import avf

NO_UTF_8 = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C", "PYTHONIOENCODING": ""}
# Any text file that is opened in the locale's encoding is an error too.
STRICT = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
# One process for all the commands, since starting Python is most of what each would cost.
RUN_EACH = """
import sys
from demine.cli import main
for line in sys.argv[1:]:
    sys.argv = ["demine", *line.split()]
    try:
        main()
    except SystemExit as ending:
        print("status", ending.code or 0, flush=True)
"""
COMMANDS = {
    "--help": 0,
    "analyze position.txt": 0,
    "generate --start 9,9": 2,
    "generate --no-guess": 0,
    "simulate --level beginner --games 2 --jobs 1": 0,
    "review é.avf": 0,
    "convert é.avf 王.rawvf": 0,
    "history --data-dir 王 --import 王.rawvf": 0,
    "history --data-dir 王": 0,
    "history --data-dir 王 --export games.csv": 0,
    "life glider.rle --steps 4 -o out.rle": 0,
    "analyze nö.txt": 2,
    "site .": 2,
}


@pytest.mark.parametrize(
    ("console", "shown"),
    [
        (NO_UTF_8, [b"Zo? ?", b"9x9 board"]),
        ({"PYTHONIOENCODING": "ascii"}, [b"Zo? ?", b"9x9 board"]),
        ({"PYTHONIOENCODING": "cp1252"}, [b"Zo\xeb ?", b"9x9 board"]),
    ],
    ids=["C locale", "ascii", "cp1252"],
)
def test_every_command_works_and_files_keep_their_letters(tmp_path, console, shown):
    (tmp_path / "position.txt").write_bytes("Zoë\n4×2/1\n01..\n01..".encode())
    (tmp_path / "é.avf").write_bytes(avf(name="Zoë 王".encode()))
    (tmp_path / "glider.rle").write_bytes("#N Zoë 王\nbo$2bo$3o!".encode())
    printed = subprocess.check_output(
        [sys.executable, *STRICT, "-c", RUN_EACH, *COMMANDS],
        cwd=tmp_path,
        env=os.environ | console,
        stderr=subprocess.STDOUT,
    )
    statuses = [int(line.split()[1]) for line in printed.splitlines() if line.startswith(b"status ")]
    assert statuses == list(COMMANDS.values()), printed
    assert [printed.count(text) for text in shown] == [3, 1]
    for name in ("王.rawvf", "games.csv", "out.rle"):
        assert "Zoë 王" in (tmp_path / name).read_text("utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "demine", "generate"],
            stdout=full,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "", "LC_ALL": "C"},
        )
    assert (done.returncode, done.stderr) == (
        2,
        b"demine: The disk is full. Free some space, and try again.\n",
    )
