"""Tells a true 50/50 from cells that a later number may still settle."""

from itertools import combinations
from math import comb, isclose

from demine.rules import Mask, Position, bits
from demine.solver.analysis import Analysis
from demine.solver.budget import Budget
from demine.solver.proving.clues import clues_in, each_cell
from demine.solver.twins import Twins


def coin_flips(analysis: Analysis) -> Mask:
    """The cells of every 50/50 that no number, now or later, can settle."""
    twins, chances = Twins(analysis), analysis.chances()
    even = (at for at in bits.indices(analysis.position.covered_mask) if isclose(chances[at], 0.5))
    return sum([1 << at for at in even if twins.look_alike(twins.chain(at))])


def layouts(analysis: Analysis, budget: Budget) -> list[Mask]:
    """Every layout that fits. Only for a position with few undecided cells."""
    position, known = analysis.position, analysis.mine_mask
    cells = list(each_cell(position.covered_mask & ~known & ~analysis.safe_mask))
    count = position.require_total() - known.bit_count()
    budget.spend(comb(len(cells), count))
    found = [known | sum(chosen) for chosen in combinations(cells, count)]
    for clue in clues_in(position, position.grid.full):
        found = [mines for mines in found if (mines & clue.cells).bit_count() == clue.mines]
    return found


def witnesses(position: Position, fitting: list[Mask], cell: Mask) -> Mask:
    """The covered cells that, once open, may show a number which settles this cell."""
    found = 0
    for other in each_cell(position.covered_mask ^ cell):
        around = position.grid.spread(other)
        seen = {((mines & around).bit_count(), mines & cell) for mines in fitting if not mines & other}
        is_undecided = len({held for _, held in seen}) == 2
        if is_undecided and any((number, held ^ cell) not in seen for number, held in seen):
            found |= other
    return found
