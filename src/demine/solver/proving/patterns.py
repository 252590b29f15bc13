"""Recognises the rows of numbers that players know by name."""

from typing import NamedTuple

from demine.rules import Mask, Position, bits
from demine.solver.proving.clues import Clue, clues_in
from demine.solver.proving.reasoner import Deduction, Rule

PATTERNS = ("1-2-2-1", "1-2-1", "1-2", "1-1")
"""Longest first."""


class Pattern(NamedTuple):
    name: str
    numbers: Mask
    mines: Mask
    """Those that it shows, and those that were subtracted."""
    is_reduced: bool
    """It appears only once known mines are subtracted."""


def pattern_in(position: Position, deductions: list[Deduction], mines: Mask) -> Pattern | None:
    """The pattern around the last pair that the proof compares. `mines` are those that are plain to see."""
    if any(deduction.rule > Rule.PAIR for deduction in deductions):
        return None
    for deduction in reversed(deductions):
        if deduction.rule is Rule.PAIR:
            first, second = sorted(deduction.clues)
            if second - first in (1, position.grid.stride):
                return _pattern_at(position, first, second - first, mines)
    return None


def _pattern_at(position: Position, first: int, step: int, mines: Mask) -> Pattern | None:
    line = [first + step * offset for offset in range(-2, 4)]
    region = sum([1 << at for at in line if at >= 0])
    clues = {clue.at: clue.given(0, mines) for clue in clues_in(position, region)}
    for name in PATTERNS:
        wanted = [int(number) for number in name.split("-")]
        for start in range(4 - len(wanted), 3):
            run = line[start : start + len(wanted)]
            if [clues[at].mines if at in clues else 0 for at in run] not in (wanted, wanted[::-1]):
                continue
            cells = [clues[at].cells for at in run]
            shown = _mines_of_pair(clues[run[0]], clues[run[1]]) if len(run) == 2 else None
            if len(run) > 2 and _is_wall(position, cells, step):
                shown = cells[1] & ~cells[0] | cells[-2] & ~cells[-1]
            if shown is not None:
                numbers = sum([1 << at for at in run])
                subtracted = position.grid.spread(numbers) & mines
                return Pattern(name, numbers, shown | subtracted, bool(subtracted))
    return None


def _mines_of_pair(first: Clue, second: Clue) -> Mask | None:
    """The mines that two numbers prove between them. None if they prove nothing at all."""
    for fuller, emptier in ((first, second), (second, first)):
        if fuller.mines - emptier.mines == (fuller.cells & ~emptier.cells).bit_count():
            return fuller.cells & ~emptier.cells
    return None


def _is_wall(position: Position, neighbourhoods: list[Mask], step: int) -> bool:
    """Whether the cells lie in one straight line, unbroken beside the inner numbers."""
    across = 0 if step == 1 else 1
    lines = {position.grid.cell(at)[across] for cells in neighbourhoods for at in bits.indices(cells)}
    return len(lines) == 1 and all(cells.bit_count() == 3 for cells in neighbourhoods[1:-1])
