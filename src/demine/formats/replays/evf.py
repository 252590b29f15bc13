"""EVF, the replays of Metasweeper, in versions 0 to 4."""

from collections.abc import Iterator
from struct import Struct

from demine.formats import bitmap, dates
from demine.formats.cursor import Cursor, checked_layout, unknown_event
from demine.formats.names import decode_name
from demine.formats.replays.recording import MouseEvent, Recording, check_mode, until_limit
from demine.rules import DemineError, Grid, Layout
from demine.rules.record import POINTER_KINDS

_KIND = "EVF"
_NEWEST = 4
_CONVERTED = 0x08
_CHECKSUM_BYTES = 32
_SETUP = Struct(">BBHBHH")
_MOUSE_KINDS = dict(enumerate((*POINTER_KINDS, "pf", "cc", "l", "r", "m"), start=1))
_PLACE = Struct(">HH")
_STEP = Struct(">Bhh")
_END, _END_UNSIGNED, _WAIT, _TEXT_METRIC = 0, 255, 255, 201
_BYTES_AFTER_WAIT = dict.fromkeys(range(81, 100), 0) | dict.fromkeys(range(100, 122), 2) | {200: 10, 201: 2}


def fits(data: bytes) -> bool:
    if len(data) < 3 + _SETUP.size or data[0] > _NEWEST:
        return False
    height, width, mines, cell_size, _, bbbv = _SETUP.unpack_from(data, _setup_offset(data[0]))
    return bool(cell_size and mines < width * height and bbbv <= width * height)


def read(data: bytes) -> Recording:
    cursor = Cursor(data, _KIND)
    version, summary = cursor.take(2)
    if version > _NEWEST:
        raise DemineError("This is not an EVF replay, or one newer than version {version}.", version=_NEWEST)
    # The settings byte has a bit for question marks, which programs leave wrong. They are always off.
    cursor.offset = _setup_offset(version)
    height, width, mines, cell_size, mode, _ = cursor.fields(_SETUP)
    program, player, started_at = _origin(cursor, summary) if version == 4 else _old_origin(cursor, version)
    layout = _layout(cursor, width, height, mines)
    check_mode(mode)
    cursor.part = "events"
    return Recording(
        layout,
        list(_events(cursor) if version == 4 else _old_events(cursor)),
        cell_size=cell_size,
        clock_runs_early=True,
        player=decode_name(player),
        program=decode_name(program),
        started_at=started_at,
    )


def _setup_offset(version: int) -> int:
    return 3 if version >= 3 else 2


def _origin(cursor: Cursor, summary: int) -> tuple[bytes, bytes, int]:
    """The program, the player and the date. What else is there, such as a device's id, is not for display."""
    cursor.take(6)
    microseconds, _ = cursor.uint(8), cursor.uint(8)
    program, *_, player, _, _ = [cursor.terminated() for _ in range(6 if summary & _CONVERTED else 4)]
    cursor.counted(2)
    return program, player, dates.from_unix(microseconds // 1000)


def _old_origin(cursor: Cursor, version: int) -> tuple[bytes, bytes, int]:
    cursor.take(3)
    program, player, _, _, start, *_ = [cursor.terminated() for _ in range(8 if version >= 2 else 7)]
    return program, player, dates.from_text(start)


def _layout(cursor: Cursor, width: int, height: int, mines: int) -> Layout:
    cursor.part = "board"
    packed = cursor.take((width * height + 7) // 8)
    grid = Grid(width or 1, height or 1)
    return checked_layout(_KIND, width, height, mines, grid.cells(bitmap.unpack(grid, packed)))


def _events(cursor: Cursor) -> Iterator[MouseEvent]:
    for _ in range(cursor.uint(2)):
        cursor.terminated()
    time_ms = x = y = 0
    for _ in until_limit():
        if (code := cursor.take(1)[0]) == _END:
            break
        if code in _MOUSE_KINDS:
            wait, right, down = cursor.fields(_STEP)
            time_ms, x, y = time_ms + wait, x + right, y + down
            yield time_ms, _MOUSE_KINDS[code], x, y
        elif code == _WAIT:
            time_ms += cursor.uint(2)
        elif code in _BYTES_AFTER_WAIT:
            time_ms += cursor.take(1 + _BYTES_AFTER_WAIT[code])[0]
            if code == _TEXT_METRIC:
                cursor.terminated()
        else:
            raise unknown_event(_KIND, code)
    cursor.part = "checksum"
    cursor.counted(2)


def _old_events(cursor: Cursor) -> Iterator[MouseEvent]:
    for _ in until_limit():
        if (code := cursor.take(1)[0]) in (_END, _END_UNSIGNED):
            break
        if code not in _MOUSE_KINDS:
            raise unknown_event(_KIND, code)
        time_ms, (x, y) = cursor.uint(3), cursor.fields(_PLACE)
        yield time_ms, _MOUSE_KINDS[code], x, y
    cursor.part = "checksum"
    cursor.take(_CHECKSUM_BYTES if code == _END else 0)
