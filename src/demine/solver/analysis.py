"""Everything that can be known about a position's covered cells."""

from dataclasses import dataclass, field
from itertools import compress, product
from math import nextafter

from demine.rules import Cell, CellSet, Mask, Position, bits
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.counting.estimate import estimate
from demine.solver.counting.frontier_count import FrontierCount
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import TooHard
from demine.solver.proving.certainty import certainty

_ABOVE_ZERO = nextafter(0.0, 1.0)
_BELOW_ONE = nextafter(1.0, 0.0)
_MOST_FOR_ESTIMATE = FULL // 5


@dataclass(frozen=True, slots=True)
class Analysis:
    """A position's odds and proofs. Flags play no part: they are the player's opinion.

    A chance is 0.0 or 1.0 only where that is proven. If `exact` is false, the other chances are estimates,
    and more may be provable than `safe` and `mines` hold. A position without a total has proofs alone.
    """

    position: Position
    exact: bool
    safe_mask: Mask
    mine_mask: Mask
    _frontier_odds: dict[int, float] = field(repr=False)
    _interior_odds: float = field(repr=False)
    _frontier_count: FrontierCount | None = field(repr=False, compare=False)

    @property
    def safe(self) -> CellSet:
        return self.position.grid.cells(self.safe_mask)

    @property
    def mines(self) -> CellSet:
        return self.position.grid.cells(self.mine_mask)

    @property
    def layouts(self) -> int | None:
        """How many layouts fit. None for an estimate, and on a frontier so long that floats weighed it."""
        return self._frontier_count.totals.layouts() if self._frontier_count else None

    @property
    def frontier_count(self) -> FrontierCount | None:
        """The counts behind exact odds. None for an estimate."""
        return self._frontier_count

    def chances(self) -> list[float]:
        """The chance of a mine for each bit of the grid. It means nothing where no cell is covered."""
        self.position.require_total()
        chances = [_unproven(self._interior_odds)] * self.position.grid.length
        for index, chance in self._frontier_odds.items():
            chances[index] = chance if 0.0 < chance < 1.0 else _unproven(chance)
        for index in bits.indices(self.safe_mask):
            chances[index] = 0.0
        for index in bits.indices(self.mine_mask):
            chances[index] = 1.0
        return chances

    def probabilities(self) -> dict[Cell, float]:
        """The chance of a mine for each covered cell, in reading order."""
        grid = self.position.grid
        covered = bits.flags(self.position.covered_mask)
        cells = compress(product(range(grid.height), range(grid.stride)), covered)
        return dict(zip(cells, compress(self.chances(), covered), strict=True))


def analyze(position: Position, *, quick: bool = False, progress: Progress | None = None) -> Analysis:
    """Exact odds, or a labelled estimate where counting takes more than some seconds.

    With `quick`, counting stops after some 20 ms; an estimate takes as long again (0.3 s at 255x255).
    Raises `Contradiction` if no layout fits.
    """
    budget = Budget(QUICK if quick else FULL, progress)
    if not position.has_total:
        certain = certainty(position, budget)
        return Analysis(position, certain.is_complete, certain.safe, certain.mines, {}, 0.0, None)
    solver = PositionSolver(position, budget)
    try:
        return _counted(solver)
    except TooHard:
        safe, mines = solver.partial_proofs()
    odds, interior = estimate(solver.logic.frontier(), min(solver.budget.limit, _MOST_FOR_ESTIMATE))
    return Analysis(position, False, safe, mines, odds, interior, None)


def probabilities(position: Position) -> dict[Cell, float]:
    """The exact chance of a mine for each covered `(row, col)`, flagged or not.

    It is 0.0 or 1.0 only where that is proven. Raises `Contradiction` if no layout fits, and `TooHard`,
    with the cells that were proven, if counting is over budget.
    """
    position.require_total()
    solver = PositionSolver(position, Budget())
    try:
        return _counted(solver).probabilities()
    except TooHard:
        safe, mines = solver.partial_proofs()
    raise TooHard(safe=position.grid.cells(safe), mines=position.grid.cells(mines))


def _counted(solver: PositionSolver) -> Analysis:
    frontier_count = solver.count()
    safe, mines = frontier_count.proofs()
    odds, interior = frontier_count.odds()
    logic = solver.logic
    return Analysis(
        solver.position, True, safe | logic.safe_mask, mines | logic.mine_mask, odds, interior, frontier_count
    )


def _unproven(chance: float) -> float:
    """Keeps rounding from passing for a proof."""
    return min(_BELOW_ONE, max(_ABOVE_ZERO, chance))
