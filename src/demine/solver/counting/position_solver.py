"""Takes a position through logic and counting, keeping what was proven if the budget runs out on the way."""

from contextlib import suppress

from demine.rules import Mask, Position, bits
from demine.solver.budget import Budget
from demine.solver.counting.frontier import Component
from demine.solver.counting.frontier_count import FrontierCount
from demine.solver.counting.logic import Logic, conflict_at
from demine.solver.counting.sweep import Tally, Unsatisfiable
from demine.solver.counting.totals import wrong_total
from demine.solver.errors import TooHard

_LARGE_BOXES = 60
"""The two-number rule costs more than it saves unless it may break up a component of this size."""
_WORK_PER_CLUE = 4
_PARTIAL_PROOFS_SHARE = 10


class PositionSolver:
    """Raises `Contradiction`, here or in `count`, if no layout fits along with what is assumed."""

    def __init__(
        self, position: Position, budget: Budget, assume_safe: Mask = 0, assume_mines: Mask = 0
    ) -> None:
        self.position = position
        self.budget = budget
        self.logic = Logic(position, assume_safe, assume_mines)
        self.logic.apply_singles()
        self._tallies: list[Tally] = []

    def count(self) -> FrontierCount:
        """For a position with a total. Raises `TooHard` past the budget."""
        self._tally()
        return FrontierCount(self._frontier, self._tallies, self.budget)

    def proofs(self) -> tuple[Mask, Mask]:
        """All the safe cells and mines that can be proven. Raises `TooHard` past the budget."""
        if self.position.has_total:
            safe, mines = self.count().proofs()
            return safe | self.logic.safe_mask, mines | self.logic.mine_mask
        self._tally()
        return self._with_logic([_whatever_the_total(tally, self.budget) for tally in self._tallies])

    def _tally(self) -> None:
        self.budget.spend(self.logic.work)
        components = self._split()
        if components and len(components[-1]) > _LARGE_BOXES:
            before = self.logic.work
            self.logic.apply_pairs()
            self.budget.spend(self.logic.work - before)
            components = self._split()
        try:
            for component in components:
                self._tallies.append(Tally(component, self._frontier, self.budget))
        except Unsatisfiable as error:
            raise conflict_at(self.position, error.args[0]) from None

    def partial_proofs(self) -> tuple[Mask, Mask]:
        """The safe cells and the mines that local logic and the components counted so far prove."""
        self.logic.apply_pairs()
        frontier = self.logic.frontier()
        if self.position.has_total and not 0 <= frontier.mines <= frontier.unknown.bit_count():
            raise wrong_total(frontier.mines < 0, frontier.mines > 0)
        found = []
        budget = Budget(self.budget.limit // _PARTIAL_PROOFS_SHARE)
        with suppress(TooHard):
            for tally in self._tallies:
                found.append(_whatever_the_total(tally, budget))
        return self._with_logic(found)

    def _with_logic(self, found: list[tuple[list[int], list[int]]]) -> tuple[Mask, Mask]:
        length = self.position.grid.length
        return (
            self.logic.safe_mask | bits.from_indices((at for safe, _ in found for at in safe), length),
            self.logic.mine_mask | bits.from_indices((at for _, mines in found for at in mines), length),
        )

    def _split(self) -> list[Component]:
        """The components, small ones first, so that one that is too hard does not hide what they prove."""
        self._frontier = self.logic.frontier()
        self.budget.spend(_WORK_PER_CLUE * len(self._frontier.clues))
        return sorted(self._frontier.components(), key=len)


def _whatever_the_total(tally: Tally, budget: Budget) -> tuple[list[int], list[int]]:
    return tally.proofs((1 << len(tally.counts)) - 1, budget)
