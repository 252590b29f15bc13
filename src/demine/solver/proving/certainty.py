"""Which cells are certain, and by how hard a rule, without working out any odds."""

from typing import NamedTuple

from demine.rules import Mask, Position
from demine.solver.budget import Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import TooHard
from demine.solver.frame import Frame


class Certainty(NamedTuple):
    safe: Mask
    mines: Mask
    by_singles: Mask
    """The cells of either kind that one number at a time decides."""
    is_complete: bool
    """False if counting ran out of budget, so that more may be provable."""


def certainty(position: Position, budget: Budget, *, insist: bool = False) -> Certainty:
    """Raises `Contradiction` if no layout fits, and with `insist` `TooHard` rather than be incomplete."""
    if position.cut:
        frame = Frame(position)
        with frame.placing_conflicts():
            *masks, is_complete = certainty(frame.position, budget, insist=insist)
        safe, mines, by_singles = map(frame.mask_in_crop, masks)
        return Certainty(safe, mines, by_singles, bool(is_complete))
    solver = PositionSolver(position, budget)
    by_singles = solver.logic.safe_mask | solver.logic.mine_mask
    try:
        return Certainty(*solver.proofs(), by_singles, True)
    except TooHard:
        if insist:
            raise
        return Certainty(*solver.partial_proofs(), by_singles, False)
