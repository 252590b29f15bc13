"""Positions and odds as the page shows them."""

from demine.app.jobs import Worker
from demine.app.protocol.coach import Odds, PositionShown
from demine.coach.names import Namer
from demine.rules import Grid, Position
from demine.rules.errors import describe
from demine.solver import Analysis, TooHard, analyze

_MOST_CELLS_IN_LINE = 2_500


def is_small(grid: Grid) -> bool:
    """Whether the coach may try a question about such a board in line."""
    return grid.width * grid.height <= _MOST_CELLS_IN_LINE


def namer(is_turned: bool, height: int) -> Namer:
    """Words a cell's place as it lies on the screen, where the board may be turned a quarter clockwise."""
    return (lambda cell: describe((cell[1], height - 1 - cell[0]))) if is_turned else describe


def shown(position: Position) -> PositionShown:
    return PositionShown(position.width, position.height, position.require_total(), "".join(position.rows))


def analysis_of(position: Position, worker: Worker) -> Analysis:
    """An estimate is left to a worker, which has the time to do better."""
    analysis = analyze(position, quick=worker.quick, progress=worker.progress)
    if worker.quick and not analysis.exact:
        raise TooHard
    return analysis


def odds(analysis: Analysis) -> Odds:
    grid = analysis.position.grid
    cells = (chance for index, chance in enumerate(analysis.chances()) if index % grid.stride < grid.width)
    percents = [
        min(99, max(1, round(100 * chance))) if 0 < chance < 1 else int(100 * chance) for chance in cells
    ]
    return Odds(percents, analysis.exact)
