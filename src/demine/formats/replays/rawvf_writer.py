"""Writes a game as RAWVF.

What is written suits the strictest readers: flop-player refuses `Mode: Cheat`, and the reference parser stops
at the event `mt` and takes a click just left of or above the board for one on it.
"""

from datetime import UTC, datetime

from demine.formats import dates
from demine.formats.names import clean_name
from demine.formats.replays.enactment import Enactment, enact
from demine.formats.replays.recording import MouseEvent
from demine.rules import Layout
from demine.rules.record import CELL_SIZE, Origin, QuestionMarks, Record
from demine.version import __version__

_LEVELS = {"8x8/10": "Beginner", "16x16/40": "Intermediate", "30x16/99": "Expert"}


def write(record: Record) -> bytes:
    played = enact(record, has_marks=_has_marks(record))
    lines = [
        *(f"{key}: {value}" for key, value in _header(record, played).items() if value),
        "Board:",
        str(played.layout).replace(".", "0"),
        "Events:",
        *(_line(event, played.layout) for event in played.events),
    ]
    return "\n".join([*lines, ""]).encode()


def _has_marks(record: Record) -> bool:
    """Whether question marks were on for the whole game."""
    switches = (event.on for event in record.events if isinstance(event, QuestionMarks))
    return record.options.question_marks and all(switches)


def _header(record: Record, played: Enactment) -> dict[str, str | None]:
    game, is_own = played.game, record.origin is not Origin.IMPORTED
    started_at = dates.from_unix(record.started_at)
    started = datetime.fromtimestamp(started_at / 1000, UTC).isoformat(timespec="milliseconds")
    # UPK stands for "unfair prior knowledge", which help is too, and flags that were placed for the player.
    is_unfair = not record.is_ranked or record.options.easy_flags
    mode = "UPK" if is_unfair else "Classic"
    return {
        "RawVF_Version": "Rev6",
        "Program": "Demine" if is_own else clean_name(record.program or ""),
        "Version": __version__ if is_own else None,
        "Player": clean_name(record.player or ""),
        "Timestamp": started if started_at else None,
        "Level": _LEVELS.get(record.level.size, "Custom"),
        "Width": str(record.level.width),
        "Height": str(record.level.height),
        "Mines": str(record.level.mines),
        "Marks": "On" if _has_marks(record) else "Off",
        "Time": _seconds(played.end_ms) if game.is_over else None,
        "BBBV": str(played.layout.bbbv),
        "Status": game.state.value if game.is_over else None,
        "Mode": mode if is_own else None,
    }


def _line(event: MouseEvent, layout: Layout) -> str:
    time_ms, kind, x, y = event
    col, row = x // CELL_SIZE + 1, y // CELL_SIZE + 1
    cell = f"{col} {row} " if 1 <= col <= layout.width and 1 <= row <= layout.height else ""
    return f"{_seconds(time_ms)} {kind} {cell}({x} {y})"


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"
