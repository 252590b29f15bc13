"""The solver as Python programs call it: a position in, and none of the app's controls."""

from demine import coach, solver
from demine.coach.advice import advise
from demine.formats.pictures.position import PicturePosition
from demine.rules import Cell, DemineError, Position


def probabilities(position: Position) -> dict[Cell, float]:
    """The exact chance of a mine for each covered `(row, col)`, flagged or not.

    It is 0.0 or 1.0 only where that is proven. Raises `Contradiction` if no layout fits, and `TooHard`,
    with the cells that were proven, if counting is over budget. It needs a whole board and its mines.
    """
    return solver.probabilities(_checked(position))


def best_move(position: Position) -> Cell:
    """A safe `(row, col)` if there is one, else the best guess, which needs the number of mines."""
    return advise(_checked(position)).cell


def hint(position: Position) -> coach.Hint:
    """The safe cell with the simplest proof, or the best guess if none is safe. No flag is trusted."""
    return coach.hint(_checked(position))


def _checked(position: object) -> Position:
    if not isinstance(position, Position):
        raise DemineError(
            "Expected a Position, such as game.position or Position.parse(text), not {kind}.",
            kind=type(position).__name__,
        )
    if isinstance(position, PicturePosition) and (doubt := position.why_in_doubt()):
        raise doubt
    return position
