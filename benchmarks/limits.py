"""What the costliest file within each limit takes to open: python -m benchmarks.limits [WORD]

Each file goes to the real command in a process of its own, whose CPU time and peak memory are taken.
A replay or a history is imported, which reads it, plays it and stores it. WORD picks files by their name.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from struct import pack
from tempfile import TemporaryDirectory

import demine
from demine.app.records.record_json import encode_record
from demine.formats.limits import MAX_CLICKS, MAX_DEALS, MAX_EVENTS, MAX_FILE_BYTES, MAX_GAME_BYTES
from demine.formats.save import save
from demine.life.limits import MAX_LINES, MAX_RUNS
from demine.rules import Action, Level, Options
from demine.rules.record import Abandon, Deal, Move, PointerEvent, Record
from tests.support import replay_files

MOST_SECONDS, MOST_MB = 10, 400
WIDE_LETTER = "😀".encode()
"""One of these makes Python take four bytes for every letter of a text."""


def filled(start, unit, end=b"", size=MAX_FILE_BYTES):
    return start + unit * ((size - len(start) - len(end)) // len(unit)) + end


def longest_game(deals=1):
    """On the largest board: chords on a number, all safe cells but a few, and only then a flag."""
    layout = demine.generate("255x255/13000", seed=1)
    safe = sorted(layout.grid.cells(layout.grid.full & ~layout.mine_mask))
    opened = [Move(0, Action.OPEN, cell) for cell in safe[:-50]]
    chords = (Move(0, Action.CHORD, move.cell) for move in cycle(opened))
    moves = [*opened, *islice(chords, MAX_CLICKS - len(opened) - 1), Move(0, Action.FLAG, safe[-1])]
    events = [Deal(0, layout), *moves, *[Deal(0, layout)] * (deals - 1), Abandon(0)]
    return Record("00000000-0000-4000-8000-000000000000", Level(255, 255, 13000), Options(), 1, events=events)


def path(count):
    rng = Random(1)
    return [PointerEvent(0, "mv", rng.randrange(300, 999), rng.randrange(300, 999)) for _ in range(count)]


def busiest_events():
    """All the clicks and all the movements, on the small board of `replay_files`."""
    clicks = [(0, "lc", 8, 8), (0, "lr", 8, 8)] * MAX_CLICKS
    return clicks + [(1000, "mv", 300 + number % 2, 200) for number in range(MAX_EVENTS - len(clicks) - 19)]


def rmv():
    """Each event of `replay_files.rmv` comes with two that are skipped, which count too."""
    return replay_files.rmv(1, events=busiest_events()[: MAX_EVENTS // 3])


def evf_of_skipped_events():
    data = replay_files.evf(4)
    return data[:-6] + b"\xc9\1\x27\x10a\0" * (MAX_EVENTS - 99) + data[-6:]


def mvf():
    """The snapshots that press and release the left button, and then two that differ in place alone."""
    data = replay_files.mvf(b"7")
    start = len(data) - 32 - 6 * len(replay_files.EVENTS)
    press, release, moved = (data[start + 6 * number :][:6] for number in range(3))
    body = (press + release) * MAX_CLICKS + (moved + release) * ((MAX_EVENTS - 2 * MAX_CLICKS) // 2 - 1)
    return data[: start - 3] + (len(body) // 6).to_bytes(3) + body + data[-32:]


def early_mvf():
    press, release, moved = (pack(">BBBHHx", 0, 0, held, x, 8) for held, x in ((1, 8), (0, 8), (0, 300)))
    body = (press + release) * MAX_CLICKS + (moved + release) * ((MAX_EVENTS - 2 * MAX_CLICKS) // 2 - 1)
    return replay_files.board() + bytes(2) + body + replay_files.early_mvf()[-125:]


def rawvf():
    text = save(replace(longest_game(), pointer=path(MAX_EVENTS - 2 * MAX_CLICKS)), ".rawvf")
    return filled(text + WIDE_LETTER, b"\n")


def history(game):
    text = (
        game if isinstance(game, bytes) else json.dumps(encode_record(game), separators=(",", ":")).encode()
    )
    return b'{"format":"demine-history","version":1,"settings":{"options":{},"prefs":{}},"games":[%b]}' % text


def game_of_deals():
    game = longest_game(deals=MAX_GAME_BYTES // 16_300)
    return replace(game, events=game.events[:20] + game.events[MAX_CLICKS:])


def game_of_small_deals():
    layout = demine.generate("55x55/600", seed=1)
    events = [Deal(0, layout), Move(0, Action.OPEN, layout.start), *[Deal(0, layout)] * (MAX_DEALS - 1)]
    events += [Move(0, Action.CHORD, layout.start)] * (MAX_CLICKS - 1)
    return replace(longest_game(), level=Level(55, 55, 600), events=[*events, Abandon(0)])


def rle(body):
    return filled(b"#N " + WIDE_LETTER + b"\r\nx = 0\r\n" + body, b" ", b"!")


def macrocell():
    """Near the limits of lines and of cells, with no square used twice."""
    count, first = 4**9 * 2, 1
    lines = [b"[M2]", *[b"*$*$*$*$*$*$*$*$"] * count]
    for level in range(4, 14):
        quarters = [*range(first, first + count), 0, 0]
        lines += [b"%d %d %d %d %d" % (level, *quarters[at : at + 4]) for at in range(0, count, 4)]
        first, count = first + count, -(-count // 4)
    return b"\n".join(lines)


IMPORT, CONVERT, LIFE = "history --data-dir data --import file", "convert file out.txt", "life file --json"
FILES = {
    "AVF": (IMPORT, lambda: replay_files.avf(events=busiest_events())),
    "RMV": (IMPORT, rmv),
    "EVF 3": (IMPORT, lambda: replay_files.evf(3, events=busiest_events())),
    "EVF 4": (IMPORT, lambda: replay_files.evf(4, events=busiest_events())),
    "EVF 4, skipped events": (IMPORT, evf_of_skipped_events),
    "MVF": (IMPORT, mvf),
    "MVF 0.96": (IMPORT, early_mvf),
    "RAWVF at 255x255": (IMPORT, rawvf),
    "RAWVF at 255x255, converted": (CONVERT, rawvf),
    "RAWVF of near misses": (IMPORT, lambda: filled(replay_files.rawvf(), b"0 lc\n")),
    "History, clicks": (IMPORT, lambda: history(replace(longest_game(), pointer=path(100_000)))),
    "History, clicks and deals": (IMPORT, lambda: history(longest_game(deals=850))),
    "History, large deals": (IMPORT, lambda: history(game_of_deals())),
    "History, many deals": (IMPORT, lambda: history(game_of_small_deals())),
    "History, [{},{},...]": (IMPORT, lambda: history(filled(b"[", b"{},", b"{}]", 30 * 2**20))),
    "History, [[[...": (IMPORT, lambda: history(b"[" * MAX_GAME_BYTES)),
    "History, long texts": (
        IMPORT,
        lambda: history(filled(b"[", b'"%b%b",' % (WIDE_LETTER, b"x" * 999_999), b"0]", MAX_GAME_BYTES)),
    ),
    "Position": (CONVERT, lambda: filled(b"255x255/1\n" + (b"." * 255 + b"\n") * 255 + WIDE_LETTER, b"a ")),
    "Position, titles": (CONVERT, lambda: filled(b"9x9/1\n" + WIDE_LETTER, b"a " * 2000 + b"\n")),
    "Board, MBF": (CONVERT, lambda: save(demine.generate("255x255/65024", seed=1), ".mbf")),
    "Board, ID": (CONVERT, lambda: filled(b"255x255:m", b"0")),
    "No format": (CONVERT, lambda: Random(1).randbytes(MAX_FILE_BYTES)),
    "Life, RLE, dense": (LIFE, lambda: rle((b"bo" * 1000 + b"$") * (MAX_RUNS // 2001))),
    "Life, RLE, a column": (LIFE, lambda: rle(b"o$" * 2_000_000 + b"o0$" * (MAX_RUNS // 2 - 2_000_000))),
    "Life, RLE, sparse rows": (LIFE, lambda: rle(b"o250bo0$" * (MAX_RUNS // 4))),
    "Life, RLE, far apart": (LIFE, lambda: rle((b"o257b" * 20_000 + b"$") * (MAX_RUNS // 40_001))),
    "Life, plaintext": (
        LIFE,
        lambda: b"!" + WIDE_LETTER + b"\r\n" + (b"." * 29 + b"O\r\n") * (MAX_LINES - 1),
    ),
    "Life 1.05": (LIFE, lambda: b"#Life 1.05\n" + (b"#P 0 0\n" + b"*" * 59 + b"\n") * (MAX_LINES // 2 - 1)),
    "Life 1.06": (LIFE, lambda: b"#Life 1.06\n" + b"".join(b"0 %d\n" % y for y in range(MAX_LINES - 1))),
    "Life, MCell": (LIFE, lambda: b"#MCell\n" + b"#L A$A$\n" * (MAX_LINES - 1)),
    "Life, macrocell": (LIFE, macrocell),
}


def write(name, folder):
    return (Path(folder) / "file").write_bytes(FILES[name][1]())


def measure(name):
    """The file's size, the CPU seconds, the peak in MB, and the refusal if there was one."""
    with TemporaryDirectory() as folder:
        # A child's peak starts at its parent's, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            size = pool.submit(write, name, folder).result()
        command = [sys.executable, "-m", "demine", *FILES[name][0].split()]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as child:
            refusal = child.stderr.read().decode().strip()
            _, _, usage = os.wait4(child.pid, 0)
    peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return size, usage.ru_utime + usage.ru_stime, peak_mb, refusal


def main(word=""):
    missed = 0
    for name in (name for name in FILES if word in name):
        size, seconds, peak_mb, refusal = measure(name)
        missed += seconds > MOST_SECONDS or peak_mb > MOST_MB
        print(
            f"{name:28} {size / 2**20:4.1f} MB file {seconds:5.1f} s {peak_mb:4.0f} MB  {refusal[:90]}",
            flush=True,
        )
    sys.exit(f"{missed} took over {MOST_SECONDS} s or {MOST_MB} MB." if missed else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
