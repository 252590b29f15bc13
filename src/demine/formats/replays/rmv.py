"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from collections.abc import Iterator
from struct import Struct

from demine.formats import dates
from demine.formats.cursor import Cursor, unknown_event
from demine.formats.names import decode_name
from demine.formats.replays.recording import MouseEvent, Recording, check_mode, until_limit
from demine.rules import DemineError
from demine.rules.record import CELL_SIZE, POINTER_KINDS

_KIND = "RMV"
_MAGIC = b"*rmv"
_SECTIONS = {
    1: ("summary", "program", "player", "board", "early flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "early flags", "properties", "extensions", "events", "checksum"),
}
_MARKS, _MODE, _CELL_SIZE = 0, 2, 6
# The time is three bytes, read here together with the byte of held buttons that follows it.
_MOUSE = {1: Struct(">IHH"), 2: Struct(">Ihh")}
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}
_SMALL_MOVE = 28
_ENDINGS = (15, 16, 17)
_SKIPPED_BYTES = {0: 4} | dict.fromkeys([*range(9, 15), *range(18, 28)], 2)


def fits(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def read(data: bytes) -> Recording:
    cursor = Cursor(data, _KIND)
    if not fits(cursor.take(len(_MAGIC))):
        raise DemineError("This is not an RMV replay: it does not begin with *rmv.")
    version = cursor.uint(2)
    if version not in _SECTIONS:
        raise DemineError(
            "This is an RMV replay of version {version}. Demine reads versions 1 and 2.", version=version
        )
    sections = _sections(cursor, version)

    properties = dict(enumerate(sections["properties"].data))
    check_mode(properties.get(_MODE, 0))
    size = properties.get(_CELL_SIZE, CELL_SIZE) if version == 2 else CELL_SIZE
    unix_time = sections["board"].uint(4)
    layout = sections["board"].board()
    flags, player = sections["early flags"], sections["player"]
    early = [
        (0, "pf", col * size, row * size) for row, col in flags.cells(flags.uint(2) if flags.left else 0)
    ]
    events = list(_events(sections["events"], version))
    # Recording begins at the release that starts the clock, so its press is missing.
    press = [(time_ms, "lc", x, y) for time_ms, _, x, y in events[:1]]
    has_name = player.left > 2 and player.uint(2) > 0
    return Recording(
        layout,
        early + press + events,
        cell_size=size,
        question_marks=bool(properties.get(_MARKS)),
        player=decode_name(player.counted()) if has_name else None,
        program=decode_name(sections["program"].data.partition(b"Copyright")[0].rstrip(b" .-")),
        started_at=dates.from_unix(1000 * unix_time),
    )


def _sections(cursor: Cursor, version: int) -> dict[str, Cursor]:
    # Version 2 names its program here, and both state a file size, which is often wrong.
    cursor.take(4 if version == 1 else 6)
    lengths = {name: cursor.uint(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {}
    for name, length in lengths.items():
        cursor.part = name
        sections[name] = Cursor(cursor.take(length), _KIND, name)
    return sections


def _events(cursor: Cursor, version: int) -> Iterator[MouseEvent]:
    left, top = _BOARD_CORNER[version]
    time_ms = x = y = 0
    for _ in until_limit():
        if not cursor.left or (code := cursor.take(1)[0]) in _ENDINGS:
            break
        if 1 <= code <= len(POINTER_KINDS):
            time_and_buttons, x, y = cursor.fields(_MOUSE[version])
            time_ms = time_and_buttons >> 8
            yield time_ms, POINTER_KINDS[code - 1], x - left, y - top
        elif code == _SMALL_MOVE and version == 2:
            wait, step = cursor.take(2)
            time_ms, x, y = time_ms + wait, x + _signed(step >> 4), y + _signed(step & 15)
            yield time_ms, "mv", x, y
        elif code in _SKIPPED_BYTES:
            cursor.take(_SKIPPED_BYTES[code])
        else:
            raise unknown_event(_KIND, code)


def _signed(nibble: int) -> int:
    return nibble - 16 if nibble > 7 else nibble
