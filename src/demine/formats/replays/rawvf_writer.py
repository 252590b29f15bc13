"""Writes a game as RAWVF.

The clicks come from the game's moves, whatever finger or key made them: an opening is a left click, a mark
a right click and a chord a middle click. The pointer's path goes between them.

What is written suits the strictest readers: flop-player refuses `Mode: Cheat`, and the reference parser stops
at the event `mt` and takes a click just left of or above the board for one on it.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from heapq import merge
from operator import itemgetter

from demine.formats import dates
from demine.formats.names import clean_name
from demine.formats.replays.recording import CELL_SIZE, MouseEvent
from demine.rules import Action, BaseGame, DemineError, Layout, State
from demine.rules.record import Miss, Move, Origin, QuestionMarks, Record, apply
from demine.rules.statistics import count_bbbv
from demine.version import __version__

_LEVELS = {"8x8/10": "Beginner", "16x16/40": "Intermediate", "30x16/99": "Expert"}
_BUTTONS = {Action.OPEN: "l", Action.FLAG: "r", Action.CHORD: "m"}


def write(record: Record) -> bytes:
    game = BaseGame(record.level, record.options)
    clicks = list(_clicks(record, game))
    # Mercy may have moved mines, but never against an open number, so the last layout fits throughout.
    layout = game.layout
    if layout is None:
        raise DemineError("This game has no replay yet: the mines are laid at the first click.")
    if game.state is State.WON and game.open_mask | layout.mine_mask != game.grid.full:
        raise DemineError("This game was won by flags. RAWVF has no such rule, so it cannot hold the game.")
    end_ms = clicks[-1][0] if game.is_over else record.time_ms
    path = (event for event in record.pointer if event.kind == "mv" and 0 <= event.time_ms <= end_ms)
    events = merge(sorted(path, key=itemgetter(0)), clicks, key=itemgetter(0))
    lines = [
        *(f"{key}: {value}" for key, value in _header(record, game, end_ms).items() if value),
        "Board:",
        str(layout).replace(".", "0"),
        "Events:",
        *(_line(event, layout) for event in events),
    ]
    return "\n".join([*lines, ""]).encode()


def _clicks(record: Record, game: BaseGame) -> Iterator[MouseEvent]:
    """Also plays the record's events on `game`."""
    has_marks, beside_the_board = _has_marks(record), (record.level.height, record.level.width)
    for event in record.events:
        was_ready, questions = game.state is State.READY, game.grid.cells(game.question_mask)
        apply(game, event)
        if isinstance(event, Move | Miss):
            time_ms = 0 if was_ready and not game.is_over else event.time_ms
            cell = event.cell if isinstance(event, Move) else beside_the_board
            # With marks off in the file, the click that clears one would plant a flag.
            if event.action is Action.FLAG and not has_marks and cell in questions:
                cell = beside_the_board
            y, x = (CELL_SIZE * index + CELL_SIZE // 2 for index in cell)
            yield from ((time_ms, _BUTTONS[event.action] + change, x, y) for change in "cr")
        if game.is_over:
            return


def _has_marks(record: Record) -> bool:
    """Whether question marks were on for the whole game."""
    switches = (event.on for event in record.events if isinstance(event, QuestionMarks))
    return record.options.question_marks and all(switches)


def _header(record: Record, game: BaseGame, end_ms: int) -> dict[str, str | None]:
    is_own = record.origin is not Origin.IMPORTED
    started_at = dates.from_unix(record.started_at)
    started = datetime.fromtimestamp(started_at / 1000, UTC).isoformat(timespec="milliseconds")
    # UPK stands for "unfair prior knowledge", which help is too.
    mode = "UPK" if record.is_assisted or record.is_known_layout else "Classic"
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
        "Time": _seconds(end_ms) if game.is_over else None,
        "BBBV": str(count_bbbv(game.layout, 0)[1]) if game.layout else None,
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
