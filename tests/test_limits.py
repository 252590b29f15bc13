"""Each stated limit, just past it, with little memory to spare."""

import json
import zlib
from base64 import b64encode
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from struct import pack

import pytest

from demine import DemineError, Game, Layout, Position, load
from demine.life import read
from tests.fuzz.targets import GAMES, history_file
from tests.support import replay_files
from tests.support.app_client import App
from tests.support.command import refusal

MB = 2**20
MOST_EVENTS = 500_000
MOST_CLICKS = 130_000
MEMORY_IN_USE = Path("/proc/self/statm")


@contextmanager
def memory_cap(spare=400 * MB):
    """Where the system cannot say how much is in use, there is no cap."""
    if not MEMORY_IN_USE.exists():
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    in_use = int(MEMORY_IN_USE.read_bytes().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + spare, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


@pytest.fixture(autouse=True)
def _capped():
    with memory_cap():
        yield


@pytest.fixture
def page(tmp_path):
    app = App(tmp_path)
    with closing(app.store):
        yield app.page()


@pytest.mark.skipif(not MEMORY_IN_USE.exists(), reason="there is no cap on this system")
def test_the_cap_holds():
    with pytest.raises(MemoryError):
        bytearray(500 * MB)


@pytest.mark.parametrize(("width", "height"), [(256, 1), (1, 256), (0, 1), (1, 0), (10**8, 10**8)])
def test_a_side(page, width, height):
    replay = f"Width: {width}\nHeight: {height}\nMines: 0\nBoard:\n"
    for attempt in (
        lambda: Game(f"{width}x{height}/0"),
        lambda: Layout(width, height, []),
        lambda: Position.parse(f"{width}x{height}/0\n."),
        lambda: load(f"{width}x{height}:u0".encode()),
        lambda: load(replay.encode()),
    ):
        with pytest.raises(DemineError, match="from 1 to 255"):
            attempt()
    assert "from 1 to 255" in page.new(level=f"{width}x{height}/0")["text"]
    assert "from 1 to 255" in refusal("generate", "--level", f"{width}x{height}/0")


@pytest.mark.parametrize(("mines", "cause"), [(65_025, "at most 65024 mines"), (-1, "must be 0 or more")])
def test_the_mines(page, mines, cause):
    assert page.new(level="255x255/65024")["type"] == "snapshot"
    assert cause in page.new(level=f"255x255/{mines}")["text"]
    assert cause in refusal("generate", "--level", f"255x255/{mines}")


@pytest.mark.parametrize("command", ["analyze -", "review -", "convert - -", "life -", "history --import -"])
def test_a_file(tmp_path, command):
    folder = ("--data-dir", tmp_path) * command.startswith("history")
    assert "limit of 32 MB" in refusal(*command.split(), *folder, stdin=b"." * (32 * MB + 1))


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(1000 * MB)
    with pytest.raises(DemineError, match="limit of 32 MB"):
        load(tmp_path / "huge")


def test_a_file_from_the_page(page):
    for offset in range(0, 32 * MB + 1, MB // 2):
        assert page.heard("failure") == []
        data = b64encode(bytes(MB // 2 if offset < 32 * MB else 1)).decode()
        page.ask("files.open", name="", chunk={"offset": offset, "data": data, "is_last": False})
        page.app.run_jobs()
    assert "limit of 32 MB" in page.inbox[-1]["text"]


def history_with(**fields):
    history = json.loads(history_file(GAMES[0]))
    history["games"][0] |= fields
    return json.dumps(history).encode()


def import_refusal(folder, history):
    return refusal("history", "--data-dir", folder, "--import", "-", stdin=history)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("notes", lambda: ["x" * 999_999] * 17, "larger than the limit of 130,000 clicks or 16 MB"),
        ("events", lambda: [{}] * MB, "larger than the limit of 130,000 clicks or 16 MB"),
        ("events", lambda: [[0, "pause"]] * (MOST_CLICKS + 1), "limit of 130,000 clicks"),
        ("events", lambda: [[0, "deal", "5x5:u0000000"]] * 5_001, "limit of 5,000 times"),
        ("player", lambda: "x" * 2 * MB, "a value of over 1 MB"),
        ("notes", lambda: json.loads("[" * 33 + "]" * 33), "nested too deeply"),
        ("pointer", lambda: b64encode(zlib.compress(bytes(4 * 100_001))).decode(), "pointer path"),
    ],
)
def test_a_game_of_a_history(tmp_path, field, value, cause):
    assert cause in import_refusal(tmp_path, history_with(**{field: value()}))


def test_the_clicks_of_a_replay():
    click = b"0 rc (99 99)\n"
    assert len(load(replay_files.rawvf(events=[]) + click * MOST_CLICKS).events) == MOST_CLICKS + 2
    with pytest.raises(DemineError, match="limit of 130,000 clicks"):
        load(replay_files.rawvf(events=[]) + click * (MOST_CLICKS + 1))


def test_the_events_that_a_reader_skips():
    data = replay_files.evf(4)
    with pytest.raises(DemineError, match="limit of 500,000 events"):
        load(data[:-6] + b"\x52\1" * MOST_EVENTS + data[-6:])


@pytest.mark.parametrize(
    ("write", "event"),
    [
        (replay_files.avf, bytes([3, 0, 1, 8, 0, 0, 0, 8])),
        (partial(replay_files.evf, 2), pack(">B3xHH", 2, 8, 8)),
        (replay_files.rawvf, b"0.000 lc (8 8)\n"),
    ],
    ids=["avf", "evf", "rawvf"],
)
def test_the_events_of_a_replay(write, event):
    data = write(events=[(0, "lc", 8, 8)])
    with pytest.raises(DemineError, match="limit of 500,000 events"):
        load(data.replace(event, event * (MOST_EVENTS + 1)))


@pytest.mark.parametrize("padding", [" ", "é"])
def test_a_message(page, padding):
    start = f'{{"type": "history.get_charts", "client": "{page.client}", "n": 10, "size": "'
    room = MB - len(start) - len('"}')
    filler = (padding * room).encode()[: room - room % 2].decode() + " " * (room % 2)
    assert page.send_text(f'{start}{filler}"}}')["type"] == "charts"
    assert "larger than 1 MB" in page.send_text(f'{start}{filler} "}}')["text"]


@pytest.mark.parametrize(
    ("reader", "start", "cause"),
    [
        (Position.parse, "2x2/1\n1.\n", "far too long"),
        (read, "x = 1, y = 1, rule = ", "does not know the rule"),
        (read, "x = 1, y = 1\n?", "means nothing"),
    ],
    ids=["position", "rule", "cells"],
)
def test_millions_of_words_within_the_file_limit(reader, start, cause):
    with pytest.raises(DemineError, match=cause):
        reader(start + "ab " * 8_000_000)


@pytest.mark.parametrize(
    ("unit", "count", "cause"), [("\n", 1_000_001, "1,000,000 lines"), ("b", 4_200_000, "4,200,000 runs")]
)
def test_the_length_of_a_pattern(unit, count, cause):
    with pytest.raises(DemineError, match=cause):
        read("x = 0, y = 0\no" + unit * count)
