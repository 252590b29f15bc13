"""Writes a game as EVF, version 4. It has no checksum, and never claims to count for a ranking."""

from collections.abc import Iterator
from struct import pack

from demine.formats import bitmap, dates
from demine.formats.names import clean_name
from demine.formats.replays.enactment import Enactment, enact
from demine.rules import DemineError, FirstClick, State
from demine.rules.record import CELL_SIZE, POINTER_KINDS, Origin, Record
from demine.version import __version__

_VERSION = 4
_WON, _FAIR, _NO_FLAGS = 0x80, 0x20, 0x10
_QUESTION_MARKS_OFF = 0x80
_STANDARD, _KNOWN_LAYOUT, _OPENING_START, _NO_GUESS, _FORGIVING = 0, 1, 4, 5, 10
_UNKNOWN_COUNTRY = b"XX"
_WAIT = 255
_LONGEST_STEP_MS, _LONGEST_WAIT_MS, _LONGEST_GAME_MS = 2**8 - 1, 2**16 - 1, 2**32 - 1


def write(record: Record) -> bytes:
    played = enact(record, has_marks=False)
    if played.end_ms > _LONGEST_GAME_MS:
        raise DemineError("This game lasted more than 49 days, which is too long for an EVF file.")
    layout, started_at = played.layout, dates.from_unix(record.started_at)
    is_fair = record.is_ranked and not record.options.easy_flags
    summary = _WON * (played.game.state is State.WON) | _FAIR * is_fair
    summary |= _NO_FLAGS * (not played.game.has_flagged)
    texts = (f"Demine {__version__}", clean_name(record.player or "") or "", "", "")
    return b"".join(
        [
            bytes([_VERSION, summary, _QUESTION_MARKS_OFF, layout.height, layout.width]),
            pack(">HBHHI", layout.mines, CELL_SIZE, _mode(record), layout.bbbv, played.end_ms),
            _UNKNOWN_COUNTRY,
            pack(">QQ", 1000 * started_at, 1000 * (started_at + played.end_ms) if started_at else 0),
            *(text.encode() + b"\0" for text in texts),
            bytes(2),  # No device's id.
            bitmap.pack(layout),
            bytes(2),  # No metrics.
            *_events(played),
            bytes(3),  # The end mark, and no checksum.
        ]
    )


def _mode(record: Record) -> int:
    options = record.options
    is_known = record.forked_from or record.origin in (Origin.SHARED, Origin.LATE)
    if is_known or record.is_assisted or options.easy_flags:
        return _KNOWN_LAYOUT
    if options.no_guess:
        return _NO_GUESS
    if options.mercy:
        return _FORGIVING
    return _STANDARD if options.first_click is FirstClick.SAFE else _OPENING_START


def _events(played: Enactment) -> Iterator[bytes]:
    """Each holds its difference from the one before."""
    width, height = played.layout.width * CELL_SIZE, played.layout.height * CELL_SIZE
    last_ms = last_x = last_y = 0
    for time_ms, kind, x, y in played.events:
        if not (0 <= x < width and 0 <= y < height):
            x, y = width, height
        while time_ms - last_ms > _LONGEST_STEP_MS:
            wait = min(time_ms - last_ms, _LONGEST_WAIT_MS)
            last_ms += wait
            yield pack(">BH", _WAIT, wait)
        yield pack(">BBhh", POINTER_KINDS.index(kind) + 1, time_ms - last_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y
