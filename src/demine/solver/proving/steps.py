"""Lays a proof out as the steps that a player is shown, one for each link of its arguments."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from demine.rules import Mask, Position, bits
from demine.solver.proving.clues import MINE_COUNT, Bound
from demine.solver.proving.patterns import Pattern
from demine.solver.proving.reasoner import Deduction, Rule

_MOST_STEPS_BEFORE_COUNTING = 3


class Kind(Enum):
    PLAIN_MINES = auto()
    """Mines that single numbers show, taken together."""
    PROVEN_MINES = auto()
    """All the mines that a count of the mines starts from."""
    GROUP = auto()
    """How many mines some cells hold, which a later step uses."""
    CONCLUSION = auto()
    SUPPOSITION = auto()
    CONTRADICTION = auto()
    EXHAUSTION = auto()
    """Every layout agrees."""
    PATTERN = auto()


class ProofStep(NamedTuple):
    kind: Kind
    numbers: Mask
    subject: Mask
    """The covered cells that it reasons about."""
    safe: Mask
    mines: Mask
    supposing: bool = False
    """Its `safe` and `mines` hold only under a supposition, which a later step refutes."""
    link: Bound | None = None
    """The link of the argument that it makes."""
    next_link: Bound | None = None
    """For a group, the link that uses it."""
    uses_mine_count: bool = False
    """For an exhaustion."""
    pattern: Pattern | None = None


def steps_of(position: Position, deductions: list[Deduction], pattern: Pattern | None) -> list[ProofStep]:
    *earlier, last = deductions
    merged = _merged(earlier, last)
    steps = [_known_mines(position, merged)] if merged else []
    for deduction in deductions:
        if deduction not in merged:
            steps += _steps(position, deduction, supposing=False)
    if pattern:
        around, safe = _around(position, pattern.numbers), 0 if last.are_mines else last.cells
        steps.append(ProofStep(Kind.PATTERN, pattern.numbers, around, safe, pattern.mines, pattern=pattern))
    return steps


def _merged(earlier: list[Deduction], last: Deduction) -> list[Deduction]:
    """The deductions that share one step: mines that single numbers show, or all that a long count needs."""
    if MINE_COUNT in last.clues and all(it.are_mines and MINE_COUNT not in it.clues for it in earlier):
        length = sum([len(it.clues) for it in earlier if it.rule > Rule.SINGLE])
        if length > _MOST_STEPS_BEFORE_COUNTING:
            return earlier
    return [it for it in earlier if it.rule is Rule.SINGLE and it.are_mines and not it.premises]


def _known_mines(position: Position, deductions: list[Deduction]) -> ProofStep:
    numbers = mines = 0
    for deduction in deductions:
        numbers |= _numbers(position, deduction.clues)
        mines |= deduction.cells
    kind = Kind.PLAIN_MINES if all(it.rule is Rule.SINGLE for it in deductions) else Kind.PROVEN_MINES
    return ProofStep(kind, numbers, mines, 0, mines, link=deductions[0].argument)


def _steps(position: Position, deduction: Deduction, supposing: bool) -> Iterator[ProofStep]:
    link = deduction.argument
    safe, mines = (0, deduction.cells) if deduction.are_mines else (deduction.cells, 0)
    if link is None:
        numbers, counts = _numbers(position, deduction.clues), MINE_COUNT in deduction.clues
        around = _around(position, numbers)
        yield ProofStep(Kind.EXHAUSTION, numbers, around, safe, mines, uses_mine_count=counts)
        return
    is_refutation = deduction.rule is Rule.SUPPOSITION
    if is_refutation:
        yield ProofStep(Kind.SUPPOSITION, 0, deduction.cells, safe=mines, mines=safe, supposing=True)
        for consequence in deduction.consequences:
            yield from _steps(position, consequence, supposing=True)
    yield from _groups(position, link, supposing or is_refutation)
    number = _numbers(position, [link.clue.at])
    subject = sum([reason.part for reason in link.because]) or _around(position, number)
    kind = Kind.CONTRADICTION if is_refutation else Kind.CONCLUSION
    yield ProofStep(kind, number, subject, safe, mines, supposing, link)


def _groups(position: Position, next_link: Bound, supposing: bool) -> Iterator[ProofStep]:
    for link in next_link.because:
        yield from _groups(position, link, supposing)
        settled = link.part if link.because and link.least == link.part.bit_count() else 0
        safe, mines = (0, settled) if link.of_mines else (settled, 0)
        yield ProofStep(Kind.GROUP, 1 << link.clue.at, link.part, safe, mines, supposing, link, next_link)


def _numbers(position: Position, clues: Iterable[int]) -> Mask:
    return bits.from_indices((at for at in clues if at != MINE_COUNT), position.grid.length)


def _around(position: Position, numbers: Mask) -> Mask:
    return position.grid.spread(numbers) & position.covered_mask
