"""Turns a game into the mouse events that would play it in another program.

The clicks come from the game's moves, whatever finger or key made them: an opening is a left click, a mark
a right click and a chord a middle click. The pointer's path goes between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from operator import itemgetter

from demine.formats.replays.recording import MouseEvent
from demine.rules import Action, BaseGame, Cell, DemineError, Layout, State
from demine.rules.record import CELL_SIZE, Miss, Move, Record, apply

_BUTTONS = {Action.OPEN: "l", Action.FLAG: "r", Action.CHORD: "m"}


@dataclass(frozen=True, slots=True)
class Enactment:
    game: BaseGame
    """As the events leave it."""
    layout: Layout
    events: list[MouseEvent]
    end_ms: int


def enact(record: Record, *, has_marks: bool) -> Enactment:
    """`has_marks` says whether the file's reader will have question marks on."""
    game = BaseGame(record.level, record.options)
    clicks = list(_clicks(record, game, has_marks))
    # Mines never move against an open number, so the last layout fits throughout.
    layout = game.layout
    if layout is None:
        raise DemineError("This game has no replay yet: the mines are laid at the first click.")
    if game.state is State.WON and game.open_mask | layout.mine_mask != game.grid.full:
        raise DemineError(
            "This game was won by flags. A replay file has no such rule, so it cannot hold the game."
        )
    end_ms = clicks[-1][0] if game.is_over else record.time_ms
    path = (event for event in record.pointer if event.kind == "mv" and 0 <= event.time_ms <= end_ms)
    events = merge(sorted(path, key=itemgetter(0)), clicks, key=itemgetter(0))
    return Enactment(game, layout, list(events), end_ms)


def _clicks(record: Record, game: BaseGame, has_marks: bool) -> Iterator[MouseEvent]:
    """Also plays the record's events on `game`."""
    beside_the_board = (record.level.height, record.level.width)
    for event in record.events:
        was_ready = game.state is State.READY
        clicks = _plain_clicks(event, game, has_marks) if isinstance(event, Move | Miss) else []
        apply(game, event)
        time_ms = 0 if was_ready and not game.is_over else event.time_ms
        for action, cell in clicks:
            y, x = (CELL_SIZE * index + CELL_SIZE // 2 for index in cell or beside_the_board)
            yield from ((time_ms, _BUTTONS[action] + change, x, y) for change in "cr")
        if game.is_over:
            return


def _plain_clicks(click: Move | Miss, game: BaseGame, has_marks: bool) -> list[tuple[Action, Cell | None]]:
    """What has the effect of this click under the classic rules. None is beside the board."""
    if isinstance(click, Miss):
        return [(click.action, None)]
    questions = game.grid.cells(game.question_mask)
    # With marks off in the file, the click that clears one would plant a flag. So would any, with no flags.
    if click.action is Action.FLAG and (game.options.no_flags or (not has_marks and click.cell in questions)):
        return [(click.action, None)]
    flags = game.grid.cells(game.easy_flags(click.action, *click.cell))
    cleared = [cell for cell in flags if has_marks and cell in questions]
    return [(click.action, click.cell), *((Action.FLAG, cell) for cell in [*cleared, *flags])]
