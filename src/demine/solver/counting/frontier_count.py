"""All the layouts that fit a frontier: what they prove, the odds that they give, and one drawn at random."""

from random import Random

from demine.rules import Mask, bits
from demine.rules.chance import scatter
from demine.solver.budget import Budget
from demine.solver.counting.frontier import Frontier
from demine.solver.counting.sweep import Tally
from demine.solver.counting.totals import Totals, possible_totals


class FrontierCount:
    """Joins a tally of each of the frontier's components. Raises `Contradiction` if the total cannot fit."""

    def __init__(self, frontier: Frontier, tallies: list[Tally], budget: Budget) -> None:
        self.frontier = frontier
        self.tallies = tallies
        self._budget = budget
        self._totals: Totals | None = None
        self._interior = frontier.unknown.bit_count() - sum([tally.cells for tally in tallies])
        self._possible, self._fewest_inside, self._most_inside = possible_totals(
            tallies, self._interior, frontier.mines
        )

    @property
    def interior_mask(self) -> Mask:
        grid = self.frontier.grid
        return self.frontier.unknown & ~grid.spread(bits.from_indices(self.frontier.clues, grid.length))

    @property
    def totals(self) -> Totals:
        if self._totals is None:
            self._totals = Totals(self.tallies, self._interior, self.frontier.mines, self._budget)
        return self._totals

    def proofs(self) -> tuple[Mask, Mask]:
        """The undecided cells that are safe in every layout, and those that are mines in every layout."""
        safe_cells: list[int] = []
        mine_cells: list[int] = []
        for tally, possible in zip(self.tallies, self._possible, strict=True):
            safe, mines = tally.proofs(possible, self._budget)
            safe_cells += safe
            mine_cells += mines
        length = self.frontier.grid.length
        safe_mask = bits.from_indices(safe_cells, length) if safe_cells else 0
        mine_mask = bits.from_indices(mine_cells, length) if mine_cells else 0
        if self._interior and not self._most_inside:
            safe_mask |= self.interior_mask
        elif self._interior and self._fewest_inside == self._interior:
            mine_mask |= self.interior_mask
        return safe_mask, mine_mask

    def odds(self) -> tuple[dict[int, float], float]:
        """The chance of a mine at each cell that touches a clue, and at any cell of the interior."""
        chances, inside = self.totals.chances()
        odds = {}
        for tally, chance in zip(self.tallies, chances, strict=True):
            for (_, cells), mines in zip(tally.boxes, tally.mines_per_box(chance, self._budget), strict=True):
                for cell in cells:
                    odds[cell] = mines / len(cells)
        return odds, inside / self._interior if self._interior else 0.0

    def draw(self, rng: Random) -> Mask:
        """The mines among the undecided cells, every layout being equally likely."""
        grid = self.frontier.grid
        self._budget.spend(grid.length // 8 + 5 * sum(len(tally.boxes) for tally in self.tallies))
        cells: list[int] = []
        for tally, mines in zip(self.tallies, self.totals.draw(rng), strict=True):
            cells += tally.draw(mines, rng)
        inside = scatter(grid, self.interior_mask, self.frontier.mines - len(cells), rng)
        return bits.from_indices(cells, grid.length) | inside
