"""A puzzle's difficulty, computed from its proofs. The weights are our judgement, not measured on people.

Reading one number is an effort of about 1. Twice the effort adds 400 points.
"""

from math import log2
from typing import NamedTuple

from demine.rules import Cell, Mask, Position
from demine.solver.budget import Budget
from demine.solver.counting.logic import Logic
from demine.solver.proving.certainty import Certainty
from demine.solver.proving.clues import MINE_COUNT
from demine.solver.proving.proofs import Prover
from demine.solver.proving.reasoner import Deduction, Rule

_POINTS_AT_ONE = 200
_POINTS_PER_DOUBLING = 400

_FLAG_CHECKED = 0.1
_SINGLE = 0.3
_NAMED_PAIR = 2.5
_PAIR = 4.0
_LINK = 3.0
"""For each number of a chain."""
_SUPPOSITION = 6.0
_MINE_COUNT = 4.0
_MINE_KEPT_IN_MIND = 0.25
"""For each mine that the numbers count: a 4 is harder to read than a 1."""
_CELL = 0.2
_FOLLOW_UP = 0.5
"""For each further safe cell that one number gives, once a harder proof has been found."""
_CANDIDATE = 0.05
"""For each unflagged cell beside a number, since the player must find where to look."""


class Grade(NamedTuple):
    difficulty: int
    key: Cell
    """The safe cell whose proof is the hardest."""


def grade(position: Position, certain: Certainty, budget: Budget) -> Grade | None:
    """How hard it is to find every safe cell. None if one has no proof that a person could follow."""
    prover = Prover(position, certain, None, budget)
    candidates = position.grid.spread(position.open_mask) & position.covered_mask & ~position.flag_mask
    effort, left = _CANDIDATE * candidates.bit_count(), certain.safe
    known: Mask = 0
    proven = []
    while left:
        proof = prover.simplest(left)
        if proof.rule is Rule.EXHAUSTION:
            return None
        pattern = prover.pattern(proof)
        is_plain = bool(pattern and not pattern.is_reduced)
        added = sum(_effort(it, position, is_plain) for it in proof.deductions if it.cells & ~known)
        proven.append((proof.rule, added, position.grid.cell(proof.cell)))
        for deduction in proof.deductions:
            known |= deduction.cells
        follow_ups = _follow_ups(position, certain, known) & left
        effort += added + _FOLLOW_UP * follow_ups.bit_count()
        known |= follow_ups
        left &= ~known
    return Grade(int(round(_POINTS_AT_ONE + _POINTS_PER_DOUBLING * log2(effort), -1)), max(proven)[2])


def _effort(deduction: Deduction, position: Position, is_plain_pattern: bool) -> float:
    if deduction.rule is Rule.SINGLE and not deduction.cells & ~position.flag_mask:
        return _FLAG_CHECKED
    numbers = [position.numbers[at] for at in deduction.clues - {MINE_COUNT}]
    argument = {
        Rule.SINGLE: _SINGLE,
        Rule.PAIR: _NAMED_PAIR if is_plain_pattern else _PAIR,
        Rule.CHAIN: _LINK * len(numbers),
        Rule.SUPPOSITION: _SUPPOSITION + _LINK * len(numbers),
    }[deduction.rule]
    counting = _MINE_COUNT if MINE_COUNT in deduction.clues else 0
    return argument + counting + _MINE_KEPT_IN_MIND * sum(numbers) + _CELL * deduction.cells.bit_count()


def _follow_ups(position: Position, certain: Certainty, known: Mask) -> Mask:
    """The cells that single numbers prove safe only with the help of what is known."""
    logic = Logic(position, assume_safe=known & certain.safe)
    logic.apply_singles()
    return logic.safe_mask & ~known & ~certain.by_singles
