"""Mercy: a guess that nothing could have avoided is made safe."""

from random import Random

from demine.rules import Mask, Position
from demine.solver.budget import Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import Contradiction, TooHard


def merciful_mines(position: Position, targets: Mask, rng: Random, budget: Budget) -> Mask | None:
    """Mines drawn uniformly among the layouts that fit the position and leave `targets` safe.

    None if some cell is provably safe, or if the targets cannot all be. Raises `TooHard` if that is open.
    """
    solver = PositionSolver(position, budget)
    if solver.logic.safe_mask or solver.logic.mine_mask & targets:
        return None
    try:
        if solver.count().proofs()[0] or solver.logic.safe_mask:
            return None
    except TooHard:
        safe, mines = solver.partial_proofs()
        if safe or mines & targets:
            return None
        raise
    try:
        spared = PositionSolver(position, budget, assume_safe=targets)
        return spared.count().draw(rng) | spared.logic.mine_mask
    except Contradiction:
        return None
