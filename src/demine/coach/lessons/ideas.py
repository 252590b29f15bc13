"""Which lesson teaches the idea of a proof."""

from demine.coach.lessons.catalogue import LESSONS
from demine.rules import Cell, Position
from demine.solver.proving.clues import MINE_COUNT, Bound, Clue
from demine.solver.proving.explanation import Explanation
from demine.solver.proving.steps import Kind

_SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))


def lesson_of_pattern(name: str, *, is_reduced: bool = False) -> str:
    """The id of the lesson on a named pattern."""
    if is_reduced:
        return "reducing"
    return name if name in LESSONS else "two-numbers"


def lesson_of_proof(position: Position, proof: Explanation) -> str:
    """The id of the lesson on the hardest idea in a proof about this position."""
    links = [step.link for step in proof.steps if step.kind is Kind.CONCLUSION and step.link]
    if proof.uses_mine_count:
        counts = [it.clue.mines for link in links for it in link.walk() if it.clue.at == MINE_COUNT]
        return "last-mine" if counts and max(counts) <= 1 else "counting"
    if any(step.kind in (Kind.SUPPOSITION, Kind.EXHAUSTION) for step in proof.steps):
        return "what-if"
    hardest = max(reversed(links), key=lambda link: len(_clues(link)), default=None)
    clues = _clues(hardest) if hardest else []
    if len(clues) <= 1:
        return "one-number" if proof.is_safe else "mines"
    if len(clues) > 2:
        return "corners" if _is_corner(position, clues) else "chains"
    lesson = lesson_of_pair(position, *clues)
    if proof.pattern and lesson not in ("holes", "corners"):
        return lesson_of_pattern(proof.pattern.name, is_reduced=proof.pattern.is_reduced)
    return lesson


def lesson_of_pair(position: Position, first: Clue, second: Clue) -> str:
    """The id of the lesson on comparing these two numbers, from which any known mines are subtracted."""
    if _is_hole(position, first, second) or _is_hole(position, second, first):
        return "holes"
    if _is_corner(position, [first, second]):
        return "corners"
    if _offset(position, first, second) not in _SIDES:
        return "two-numbers"
    name = "-".join(sorted([str(first.mines), str(second.mines)]))
    is_reduced = any(clue.mines != position.numbers[clue.at] for clue in (first, second))
    return lesson_of_pattern(name, is_reduced=is_reduced) if name in LESSONS else "two-numbers"


def _clues(link: Bound) -> list[Clue]:
    return [it.clue for it in link.walk()]


def _is_hole(position: Position, inner: Clue, outer: Clue) -> bool:
    """Whether one number stands in a gap of the wall, with the other in front of it."""
    walls = _sides(position, inner)
    if len(walls) != 3 or _sides(position, outer):
        return False
    [opening] = set(_SIDES) - walls
    return _offset(position, inner, outer) == opening


def _is_corner(position: Position, clues: list[Clue]) -> bool:
    """Whether the wall bends round one of the numbers, and the others stand beside that one."""
    for corner in clues:
        walls = _sides(position, corner)
        along = {(-down, -right) for down, right in walls}
        others = [_offset(position, corner, other) for other in clues if other.at != corner.at]
        if len(walls) == 2 and walls != along and along.issuperset(others):
            return True
    return False


def _sides(position: Position, clue: Clue) -> set[Cell]:
    """The directions in which an undecided cell lies right beside the number."""
    row, col = position.grid.cell(clue.at)
    cells = position.grid.cells(clue.cells)
    return {(down, right) for down, right in _SIDES if (row + down, col + right) in cells}


def _offset(position: Position, first: Clue, second: Clue) -> Cell:
    (row, col), (other_row, other_col) = position.grid.cell(first.at), position.grid.cell(second.at)
    return other_row - row, other_col - col
