"""Makes a puzzle of about a given difficulty, by playing small boards and grading where play gets stuck."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from demine.coach.puzzles.difficulty import grade
from demine.rules import Cell, Grid, Position
from demine.rules.chance import one_of, scatter
from demine.rules.flood import flood
from demine.solver.budget import Budget
from demine.solver.counting.logic import Logic
from demine.solver.errors import TooHard
from demine.solver.proving.certainty import certainty
from demine.solver.proving.reasoner import Rule

EASIEST, HARDEST = 400, 2200

_PAIRS_FROM, _CHAINS_FROM = 950, 1550
_MOST_SAFE = 4
_FEWEST_DECOYS = 3
"""For each safe cell, so that a guess seldom solves a puzzle."""
_CLOSE_ENOUGH = 40
_WORK_PER_POINT = 250
"""After this much work, a puzzle that is one more point off will do."""
_WORK_PER_POSITION = 12_000
_WORK_PER_ROUND = 60
_WORK_PER_PROOF = 400


class Puzzle(NamedTuple):
    position: Position
    difficulty: int
    key: Cell
    """The safe cell whose proof is the hardest."""


def make(target: float, rng: Random) -> Generator[int, None, Puzzle]:
    """Yields the work of each attempt. The longer it has looked, the further from the target it accepts."""
    target = min(max(target, EASIEST), HARDEST)
    best, spent = None, 0
    for position in _positions(target, rng):
        budget = Budget(_WORK_PER_POSITION)
        found = position and _graded(position, target, budget, rng)
        if found and (best is None or abs(found.difficulty - target) < abs(best.difficulty - target)):
            best = found
        spent += _WORK_PER_ROUND + budget.spent
        if best and abs(best.difficulty - target) <= _CLOSE_ENOUGH + spent / _WORK_PER_POINT:
            return best
        yield _WORK_PER_ROUND + budget.spent
    raise AssertionError("the positions never end")


def _positions(target: float, rng: Random) -> Iterator[Position | None]:
    """For each round of play: the position, if it needs the kind of rule that suits the target."""
    share = (target - EASIEST) / (HARDEST - EASIEST)
    while True:
        # Near a border between two rules, either may come.
        blurred = target + 300 * (rng.random() - 0.5)
        rule = Rule.SINGLE if blurred < _PAIRS_FROM else Rule.PAIR if blurred < _CHAINS_FROM else Rule.CHAIN
        # More than six rows would be too small to tap on the smallest phones.
        grid = Grid(int(5 + 3.5 * share + 1.5 * rng.random()), min(6, int(5 + 1.5 * share + rng.random())))
        yield from _rounds(grid, 0.17 + 0.07 * share + 0.06 * rng.random(), rule, rng)


def _rounds(grid: Grid, density: float, rule: Rule, rng: Random) -> Iterator[Position | None]:
    cells, safe = grid.width * grid.height, one_of(grid.full, rng)
    mines = scatter(grid, grid.full ^ grid.spread(safe), round(cells * density), rng)
    blank, opened = grid.full ^ grid.spread(mines), 0
    while (opened := opened | flood(grid, safe, blank, grid.full ^ opened)) | mines != grid.full:
        position = Position(grid, mines.bit_count(), opened, 0, grid.counts(mines, only=opened))
        logic, needed = Logic(position), Rule.SINGLE
        logic.apply_singles()
        if not logic.safe_mask:
            logic.apply_pairs()
            needed = Rule.PAIR if logic.safe_mask else Rule.CHAIN
        yield position if needed is rule and 4 * opened.bit_count() >= cells else None
        # Where these rules are stuck, play goes on as after a lucky guess.
        rest = grid.full ^ opened ^ mines
        safe = logic.safe_mask or one_of(grid.spread(opened) & rest or rest, rng)


def _graded(position: Position, target: float, budget: Budget, rng: Random) -> Puzzle | None:
    try:
        certain = certainty(position, budget, insist=True)
        safe = certain.safe.bit_count()
        # Flags on the plain mines spare the dull part, except where finding those is the puzzle.
        if not certain.safe & certain.by_singles or target < 500 + 300 * rng.random():
            position = replace(position, flag_mask=certain.mines & certain.by_singles)
        decoys = position.covered_mask & ~position.flag_mask & ~certain.safe
        if not 0 < safe <= _MOST_SAFE or decoys.bit_count() < _FEWEST_DECOYS * safe:
            return None
        budget.spend(_WORK_PER_PROOF)
        found = grade(position, certain, budget)
    except TooHard:
        return None
    return found and Puzzle(position, *found)
