"""Layouts written out one by one, so that a question about all of them is a few operations on integers.

A set of layouts is one integer, with a bit for each row of the table.
"""

from collections.abc import Iterable
from typing import TypeAlias

from demine.solver.budget import Budget

Layouts: TypeAlias = int


class Table:
    """Each row is a layout of `cells`, with bit i set if `cells[i]` is a mine."""

    __slots__ = ("by_mines", "everything", "mined")

    def __init__(self, cells: list[int], rows: list[int], budget: Budget) -> None:
        budget.spend(10 + len(cells) + len(rows) * (30 + len(cells)) // 150)
        rows = sorted(rows, key=int.bit_count)
        self.everything: Layouts = (1 << len(rows)) - 1
        # Transposes through text: with `top` set, every row is as many digits long, so a column is a slice.
        top, step = 1 << len(cells), len(cells) + 3
        text = "".join(map(bin, map(top.__or__, rows)))[::-1]
        self.mined: dict[int, Layouts] = {cell: int(text[place::step], 2) for place, cell in enumerate(cells)}
        """For each cell, the layouts in which it is a mine."""
        # The rows are sorted by their total, so each total has a run of bits.
        totals = list(map(int.bit_count, rows))
        self.by_mines: list[tuple[int, Layouts]] = [
            (total, ((1 << totals.count(total)) - 1) << totals.index(total)) for total in sorted(set(totals))
        ]
        """The layouts with each total of mines."""

    def by_number(self, cell: int, neighbours: Iterable[int]) -> list[Layouts]:
        """The layouts in which the cell is safe, by how many of these neighbours are mines, from 0 up."""
        mined = self.mined
        split = [self.everything ^ mined.get(cell, 0)]
        for neighbour in neighbours:
            if neighbour in mined:
                column = mined[neighbour]
                # The layouts with a mine on this neighbour move up by one count.
                carried = 0
                for count, layouts in enumerate(split):
                    raised = layouts & column
                    split[count] = (layouts ^ raised) | carried
                    carried = raised
                if carried:
                    split.append(carried)
        return split
