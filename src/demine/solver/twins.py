"""Twin layouts: two ways to lay mines on some cells that no number, present or future, can tell apart."""

from collections import Counter
from typing import TypeAlias

from demine.rules import bits
from demine.solver.analysis import Analysis

Signs: TypeAlias = dict[int, int]
"""Two layouts of some cells: one has its mines on those marked 1, and the other on those marked -1."""


class Twins:
    """For an exact analysis. Cells are named by their bit's index."""

    def __init__(self, analysis: Analysis) -> None:
        position = analysis.position
        self._neighbours, length = position.grid.neighbours, position.grid.length
        self._is_open = bits.flags(position.open_mask, length)
        self._is_mine = bits.flags(analysis.mine_mask, length)
        self._is_undecided = bits.flags(
            position.covered_mask & ~(analysis.safe_mask | analysis.mine_mask), length
        )

    def chain(self, cell: int) -> Signs:
        """This undecided cell, and all that are linked to it by numbers that have one mine in two cells."""
        signs, queue = {cell: 1}, [cell]
        for link in queue:
            for clue in filter(self._is_open.__getitem__, self._neighbours(link)):
                # With no mine or two, the pair would not be undecided.
                pair = list(filter(self._is_undecided.__getitem__, self._neighbours(clue)))
                if len(pair) == 2 and (partner := sum(pair) - link) not in signs:
                    signs[partner] = -signs[link]
                    queue.append(partner)
        return signs

    def look_alike(self, signs: Signs) -> bool:
        """Whether both layouts look the same to the mine count, and to every other cell that may be safe."""
        if sum(signs.values()):
            return False
        differences = Counter[int]()
        for cell, sign in signs.items():
            for other in self._neighbours(cell):
                differences[other] += sign
        differing = (cell for cell, difference in differences.items() if difference)
        return all(cell in signs or self._is_mine[cell] for cell in differing)
