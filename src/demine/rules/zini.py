"""Greedy ZiNi: an estimate of the fewest clicks that clear a known layout, with flags and chords."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from demine.rules import bits
from demine.rules.groups import groups
from demine.rules.layout import Layout

MOST_CELLS = 2_500
"""The work grows with the cells, and up to here it is quick enough to do between two clicks."""


def zini(layout: Layout) -> int | None:
    """None for a board of more than `MOST_CELLS` cells."""
    return _Clearing(layout).clicks() if layout.width * layout.height <= MOST_CELLS else None


class _Clearing:
    """A unit is an opening or a lone number. A cell's gain is what chording it saves over plain clicks."""

    def __init__(self, layout: Layout) -> None:
        grid = layout.grid
        self.mines = set(bits.indices(layout.mine_mask))
        self.around = {cell: grid.neighbours(cell) for cell in bits.indices(grid.full)}
        # Ties go to the first cell column by column, as in the programs that players compare with.
        self.safe = sorted(self.around.keys() - self.mines, key=lambda cell: (cell % grid.stride, cell))
        self.rank = {cell: rank for rank, cell in enumerate(self.safe)}
        self.covered = set(self.safe)
        self.flagged: set[int] = set()
        self.blank = set(bits.indices(layout.blank_mask))
        units = groups(grid, layout.blank_mask) + [[cell] for cell in bits.indices(layout.lone_mask)]
        self.unit_of = {cell: unit for unit in units for cell in unit}
        self.gain = {cell: -2 - len(self.mines.intersection(self.around[cell])) for cell in self.safe}
        for unit in units:
            for cell in self._reach(unit):
                self.gain[cell] += 1
        self.candidates = [(-gain, self.rank[cell]) for cell, gain in self.gain.items() if gain >= 0]
        heapify(self.candidates)

    def clicks(self) -> int:
        total = 0
        plain = (cell for cell in self.safe if cell in self.unit_of and cell in self.covered)
        while self.covered:
            best = self._best_chord()
            if best is None:
                self._open(next(plain))
                total += 1
            else:
                total += self._chord(best)
        return total

    def _best_chord(self) -> int | None:
        while self.candidates:
            loss, rank = heappop(self.candidates)
            if self.gain[self.safe[rank]] == -loss:
                return self.safe[rank]
        return None

    def _chord(self, cell: int) -> int:
        unflagged = self.mines.intersection(self.around[cell]) - self.flagged
        clicks = (cell in self.covered) + len(unflagged) + 1
        self.flagged |= unflagged
        for mine in unflagged:
            self._add_gain(set(self.around[mine]) - self.mines, 1)
        for neighbour in self._reach([cell]):
            self._open(neighbour)
        return clicks

    def _open(self, cell: int) -> None:
        if cell not in self.covered:
            return
        reach = self._reach(self.unit_of.get(cell, []))
        opened = reach & self.covered if cell in self.blank else {cell}
        self.covered -= opened
        self._add_gain(reach, -1)
        self._add_gain(opened, 1)

    def _add_gain(self, cells: Iterable[int], change: int) -> None:
        for cell in cells:
            self.gain[cell] += change
            if self.gain[cell] >= 0:
                heappush(self.candidates, (-self.gain[cell], self.rank[cell]))

    def _reach(self, cells: list[int]) -> set[int]:
        """These cells and their safe neighbours."""
        return set(cells).union(*(self.around[cell] for cell in cells)) - self.mines
