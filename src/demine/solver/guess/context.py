"""A position with no safe cell, prepared for asking "what if?".

part: a component of the frontier, named by the index of its tally
scope: the parts that a question touches, joined in one table; the rest of the board only weighs its rows
"""

from functools import lru_cache
from itertools import combinations
from math import exp, lgamma, prod
from operator import mul

from demine.rules import Mask, bits
from demine.rules.flood import flood
from demine.solver.analysis import Analysis
from demine.solver.budget import Budget
from demine.solver.counting.frontier_count import FrontierCount
from demine.solver.counting.totals import convolve
from demine.solver.guess.safest import corners, preference
from demine.solver.guess.table import Layouts, Table

MOST_ROWS = 20_000
_FEW_INTERIOR = 20
_MOST_ROWS_FOR_ALL = 1_000
"""With few interior cells the mine count ties all parts together, so they share one table if it is small."""
_MOST_CELLS_WEIGHED = 600
"""On a longer frontier the parts outside a scope are taken to hold their average, which hardly matters."""


class Context:
    """Cells are named by their bit's index. `unknown` leaves out the proven mines."""

    def __init__(self, analysis: Analysis, frontier_count: FrontierCount, budget: Budget) -> None:
        self.analysis = analysis
        self.position = analysis.position
        self.grid = grid = self.position.grid
        self.budget = budget
        self.frontier = frontier_count.frontier
        self.tallies = frontier_count.tallies
        budget.spend(30 + grid.length // 20 + sum([tally.cells for tally in self.tallies]))
        self.chances = analysis.chances()
        self.corners = corners(grid)
        self.preference = preference(self.position, self.chances)
        self.unknown: Mask = self.position.covered_mask & ~analysis.mine_mask
        self.interior: Mask = self.frontier.unknown & ~grid.spread(self.position.open_mask)
        self.interior_size = self.interior.bit_count()
        self.interior_chance = self.chances[self.interior.bit_length() - 1] if self.interior else 1.0
        self.cells_of = [[cell for _, cells in tally.boxes for cell in cells] for tally in self.tallies]
        self.part_of = {cell: part for part, cells in enumerate(self.cells_of) for cell in cells}
        self.sizes = [sum(tally.counts) for tally in self.tallies]
        # Padded, so that a step off the bottom, or off the top to a negative index, reads 0.
        self.is_unknown = bits.flags(self.unknown, grid.length + 2 * grid.stride + 2)
        self.interior_around = grid.counts(self.interior)
        """For each cell, how many interior cells it touches."""
        self._is_one_scope = self.interior_size <= _FEW_INTERIOR and prod(self.sizes) <= _MOST_ROWS_FOR_ALL
        self._neighbours: dict[int, list[int]] = {}
        self._regions: list[Mask] = []
        self._rows: dict[int, list[int]] = {}
        self._scopes: dict[frozenset[int], Scope] = {}

    def neighbours(self, cell: int) -> list[int]:
        """The unknown cells around this one."""
        if cell not in self._neighbours:
            is_unknown = self.is_unknown
            self._neighbours[cell] = [cell + step for step in self.grid.offsets if is_unknown[cell + step]]
        return self._neighbours[cell]

    def region_of(self, cell: int) -> Mask:
        """The unknown cells that are linked to this one through others."""
        for region in self._regions:
            if (region >> cell) & 1:
                return region
        self.budget.spend(10 + self.grid.length // 4)
        self._regions.append(flood(self.grid, 1 << cell, self.unknown, self.unknown))
        return self._regions[-1]

    def scope(self, cells: list[int]) -> "Scope | None":
        """A scope that holds those of these cells that touch a number, or None if it would be too large."""
        part_of = self.part_of
        parts = frozenset(
            range(len(self.sizes)) if self._is_one_scope else [part_of[c] for c in cells if c in part_of]
        )
        if parts not in self._scopes:
            if prod([self.sizes[part] for part in parts]) > MOST_ROWS:
                return None
            self._scopes[parts] = Scope(self, parts)
        return self._scopes[parts]

    def chance_of(self, mines: list[int], safe: list[int]) -> float:
        """The chance that these cells are mines and those are safe. It is 0 if that is too slow to count."""
        scope = self.scope(mines + safe)
        return scope.chance_of(mines, safe) if scope else 0.0

    def table_of(self, parts: list[int]) -> Table:
        """Every way to combine the layouts of these parts, whatever the mine count."""
        cells: list[int] = []
        rows = [0]
        for part in parts:
            more = self._rows_of(part)
            rows = [(row << len(cells)) | other for row in more for other in rows] if cells else more
            cells += self.cells_of[part]
        return Table(cells, rows, self.budget)

    def whole_table(self) -> Table:
        """Every layout of the undecided cells. For positions with few layouts."""
        mines = self.frontier.mines
        # For each part, the totals that the parts after it and the interior can add up to, as bits.
        possible = [(2 << self.interior_size) - 1]
        for tally in reversed(self.tallies):
            totals = 0
            for total, count in enumerate(tally.counts, tally.least):
                totals |= possible[-1] << total if count else 0
            possible.append(totals)
        possible.pop()
        cells: list[int] = []
        rows = [0]
        for part, own in enumerate(self.cells_of):
            rest = possible.pop()
            more = [row << len(cells) for row in self._rows_of(part)]
            self.budget.spend(len(more) * len(rows) // 8)
            joined = [row | other for row in more for other in rows]
            # Keeps a row if the rest can hold exactly the mines that it leaves.
            rows = [row for row in joined if ((rest << row.bit_count()) >> mines) & 1]
            cells += own
        inside = [1 << place for place in range(len(cells), len(cells) + self.interior_size)]
        rows = [row + sum(more) for row in rows for more in combinations(inside, mines - row.bit_count())]
        return Table(cells + bits.indices(self.interior), rows, self.budget)

    def weights_without(self, parts: frozenset[int]) -> tuple[int, list[float]]:
        """The fewest mines in the other parts, and the weight of their layouts with 0, 1, 2... more."""
        others = [part for part in range(len(self.tallies)) if part not in parts]
        if len(self.part_of) > _MOST_CELLS_WEIGHED:
            own = sum(self.chances[cell] for part in parts for cell in self.cells_of[part])
            return self.frontier.mines - round(own + self.interior_chance * self.interior_size), [1.0]
        least, weights = 0, [1.0]
        for part in others:
            tally = self.tallies[part]
            least += tally.least
            if len(tally.counts) > 1:
                self.budget.spend(2 + len(weights) * len(tally.counts) // 8)
                weights = convolve(weights, [count / self.sizes[part] for count in tally.counts])
        return least, weights

    def _rows_of(self, part: int) -> list[int]:
        if part not in self._rows:
            self.budget.spend(3 * len(self.cells_of[part]) + self.sizes[part] // 4)
            self._rows[part] = self.tallies[part].layouts()
        return self._rows[part]


class Scope:
    """The table of some parts, and what the rest of the board makes each of its rows weigh."""

    def __init__(self, context: Context, parts: frozenset[int]) -> None:
        self.parts = parts
        self.table = context.table_of(sorted(parts))
        self.fewest = self.table.by_mines[0][0]
        self._budget = context.budget
        self._interior = interior = context.interior_size
        least, self._others = context.weights_without(parts)
        self._spare = context.frontier.mines - least - self.fewest
        self._span = self.table.by_mines[-1][0] - self.fewest + 1
        self._scale = _log_choices(interior, round(context.interior_chance * interior))
        weights = self._unscaled(0)
        self._whole = self._weigh(self.table.everything, weights, 0) or 1.0
        self._weights = {0: [weight / self._whole for weight in weights]}

    def weights(self, apart: int) -> list[float]:
        """With `apart` interior cells set apart: the chance of one layout of them and the table together.

        Item i is for a layout with `fewest + i` mines.
        """
        if apart not in self._weights:
            self._weights[apart] = [weight / self._whole for weight in self._unscaled(apart)]
        return self._weights[apart]

    def allowed(self, apart: int) -> Layouts:
        """The layouts that the mine count allows if so many interior cells are safe."""
        weights = self.weights(apart)
        return sum([rows for total, rows in self.table.by_mines if weights[total - self.fewest]])

    def chance_of(self, mines: list[int], safe: list[int]) -> float:
        mined = self.table.mined
        layouts = self.table.everything
        apart = held = 0
        for cell in mines:
            if cell in mined:
                layouts &= mined[cell]
            else:
                held += 1
        for cell in safe:
            if cell in mined:
                layouts ^= layouts & mined[cell]
            else:
                apart += 1
        if not layouts:
            return 0.0
        self._budget.spend(8 + self._span * layouts.bit_length() // 10_000)
        return self._weigh(layouts, self.weights(apart + held), held)

    def _weigh(self, layouts: Layouts, weights: list[float], held: int) -> float:
        held -= self.fewest
        return sum([(layouts & rows).bit_count() * weights[k + held] for k, rows in self.table.by_mines])

    def _unscaled(self, apart: int) -> list[float]:
        free, others, size = self._interior - apart, self._others, len(self._others)
        count = self._span + apart
        self._budget.spend(5 + count + size + count * size // 20)
        scale = self._scale
        inside = [
            exp(_log_choices(free, mines) - scale) if 0 <= mines <= free else 0.0
            for mines in range(self._spare, self._spare - count - size + 1, -1)
        ]
        if size == 1:
            return inside
        return [sum(map(mul, others, inside[start : start + size])) for start in range(count)]


@lru_cache(maxsize=1 << 16)
def _log_choices(cells: int, mines: int) -> float:
    return lgamma(cells + 1) - lgamma(mines + 1) - lgamma(cells - mines + 1)
