"""Which cells are certain, and by how hard a rule, without working out any odds."""

from typing import NamedTuple

from demine.rules import Mask, Position
from demine.solver.budget import Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import TooHard


class Certainty(NamedTuple):
    safe: Mask
    mines: Mask
    by_singles: Mask
    """The cells of either kind that one number at a time decides."""
    is_complete: bool
    """False if counting ran out of budget, so that more may be provable."""


def certainty(position: Position, budget: Budget, *, insist: bool = False) -> Certainty:
    """Raises `Contradiction` if no layout fits, and with `insist` `TooHard` rather than be incomplete."""
    solver = PositionSolver(position, budget)
    by_singles = solver.logic.safe_mask | solver.logic.mine_mask
    try:
        safe, mines = solver.count().proofs()
    except TooHard:
        if insist:
            raise
        return Certainty(*solver.partial_proofs(), by_singles, False)
    return Certainty(safe | solver.logic.safe_mask, mines | solver.logic.mine_mask, by_singles, True)
