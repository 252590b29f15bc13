"""Strict mode: a cell that was not proven safe is made a mine."""

from random import Random

from demine.rules import BaseGame, Mask, Position
from demine.solver.budget import Budget
from demine.solver.counting.nearby import safe_near
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import Contradiction
from demine.solver.proving.certainty import certainty
from demine.solver.proving.clues import each_cell

_REACHES = (2, 6)
"""Mines are moved within these distances if that is enough, so the board shown is much like the one dealt."""


def is_plainly_safe(game: BaseGame, targets: Mask) -> bool:
    """Whether the numbers close by prove all the targets safe, as they do for nearly every move."""
    return not targets & ~safe_near(game, game.grid.cell(targets.bit_length() - 1), targets)


def strict_mines(position: Position, dealt: Mask, targets: Mask, rng: Random, budget: Budget) -> Mask | None:
    """Mines that fit the position and lie on one of the targets, which the `dealt` ones leave safe.

    None if every target is provably safe. Raises `TooHard` if that is open.
    """
    grid = position.grid
    for reach in _REACHES:
        free = targets
        for _ in range(reach):
            free = grid.spread(free)
        kept = position.covered_mask & ~free
        for cell in each_cell(targets):
            if mines := _drawn(position, kept & ~dealt, (kept & dealt) | cell, rng, budget):
                return mines
    unproven = targets & ~certainty(position, budget, insist=True).safe
    return _drawn(position, 0, next(each_cell(unproven)), rng, budget) if unproven else None


def _drawn(position: Position, safe: Mask, mines: Mask, rng: Random, budget: Budget) -> Mask | None:
    """A layout that fits the position and has these safe cells and mines, if there is one."""
    # A contradiction can come before the solver has charged for anything.
    budget.spend(position.grid.length // 10)
    try:
        solver = PositionSolver(position, budget, assume_safe=safe, assume_mines=mines)
        return solver.count().draw(rng) | solver.logic.mine_mask
    except Contradiction:
        return None
