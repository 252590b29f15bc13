"""Puts cells in order of safety, and breaks their ties the same way everywhere."""

from collections.abc import Callable

from demine.rules import Grid, Position, bits
from demine.solver.analysis import Analysis

TIE = 1e-9
"""Chances and worths that are this close are equal."""

_OFF_CENTRE = 0.37
"""Chances are rounded at this fraction of `TIE`, not at 0 or 0.5, where float errors could split a tie."""


def preference(position: Position, chances: list[float]) -> Callable[[int], tuple[int, bool, bool, int]]:
    """Sorts the safest first. Ties go to an unflagged cell, then to a corner, which most often opens up."""
    in_corners = corners(position.grid)
    flags = set(bits.indices(position.flag_mask))
    return lambda cell: (int(chances[cell] / TIE + _OFF_CENTRE), cell in flags, cell not in in_corners, cell)


def safest_cell(analysis: Analysis) -> int:
    """The first in order of preference, found without sorting the thousands of cells that may tie."""
    position, chances = analysis.position, analysis.chances()
    cells = bits.indices(position.covered_mask & ~analysis.mine_mask)
    limit = min(map(chances.__getitem__, cells)) + TIE
    cells = [cell for cell in cells if chances[cell] <= limit]
    flags = set(bits.indices(position.flag_mask))
    cells = [cell for cell in cells if cell not in flags] or cells
    return min(corners(position.grid).intersection(cells) or cells)


def corners(grid: Grid) -> set[int]:
    return {0, grid.width - 1, grid.length - grid.stride, grid.length - 2}
