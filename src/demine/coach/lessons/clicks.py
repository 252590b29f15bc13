"""The fewest moves that open some known safe cells, with flags and chords. The search is exact."""

from typing import NamedTuple, TypeAlias

from demine.rules import Action, Grid, Mask
from demine.solver.budget import Budget
from demine.solver.proving.clues import each_cell


class Click(NamedTuple):
    action: Action
    cell: Mask


Plan: TypeAlias = tuple[Click, ...]


class Planner:
    """For a board whose mines are all known, and whose covered cells each open alone."""

    def __init__(self, grid: Grid, mines: Mask, budget: Budget) -> None:
        self._around = {cell: grid.spread(cell) ^ cell for cell in each_cell(grid.spread(mines) ^ mines)}
        self._mines = mines
        self._budget = budget
        self._plans: dict[tuple[Mask, Mask], Plan] = {}

    def plan(self, covered: Mask, flags: Mask) -> Plan:
        """A shortest way to open the `covered` safe cells. Of two as short, plain openings come first."""
        if (covered, flags) not in self._plans:
            self._plans[covered, flags] = self._search(covered, flags)
        return self._plans[covered, flags]

    def _search(self, covered: Mask, flags: Mask) -> Plan:
        self._budget.spend(5 + len(self._around) // 2)
        best = tuple(Click(Action.OPEN, cell) for cell in each_cell(covered))
        for number, around in self._around.items():
            # A chord that opens one cell never beats opening it.
            if (around & covered).bit_count() < 2:
                continue
            unflagged = around & self._mines & ~flags
            rest = self.plan(covered & ~around & ~number, flags | unflagged)
            if bool(number & covered) + unflagged.bit_count() + 1 + len(rest) < len(best):
                best = (
                    *(Click(Action.OPEN, cell) for cell in each_cell(number & covered)),
                    *(Click(Action.FLAG, cell) for cell in each_cell(unflagged)),
                    Click(Action.CHORD, number),
                    *rest,
                )
        return best
