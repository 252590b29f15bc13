"""The moves that take no thought."""

from demine.rules import Action, Cell, Position
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.counting.logic import Logic


def obvious_moves(
    position: Position, *, quick: bool = False, progress: Progress | None = None
) -> list[tuple[Action, Cell]]:
    """What one number at a time proves, in the order to play it: wrong flags off, flags on, openings."""
    logic = Logic(position)
    logic.apply_singles()
    Budget(QUICK if quick else FULL, progress).spend(logic.work)
    cells, safe, flags = position.grid.cells, logic.safe_mask, position.flag_mask
    toggles = [*cells(safe & flags), *cells(logic.mine_mask & ~flags)]
    return [(Action.FLAG, cell) for cell in toggles] + [(Action.OPEN, cell) for cell in cells(safe)]
