"""Tells a true 50/50 from cells that a later number may still settle."""

from math import isclose

from demine.rules import Mask, bits
from demine.solver.analysis import Analysis
from demine.solver.twins import Twins


def coin_flips(analysis: Analysis) -> Mask:
    """The cells of every 50/50 that no number, now or later, can settle."""
    twins, chances = Twins(analysis), analysis.chances()
    even = (at for at in bits.indices(analysis.position.covered_mask) if isclose(chances[at], 0.5))
    return sum([1 << at for at in even if twins.look_alike(twins.chain(at))])


def witnesses(analysis: Analysis, cell: Mask) -> Mask:
    """The covered cells whose numbers would speak of this undecided cell, or of one that is tied to it."""
    position = analysis.position
    tied = sum([1 << at for at in Twins(analysis).chain(cell.bit_length() - 1)])
    return position.grid.spread(tied) & position.covered_mask & ~analysis.mine_mask & ~tied
