"""Picks the cells that the look-ahead evaluates."""

from demine.rules import bits
from demine.solver.guess.context import Context
from demine.solver.guess.fifty_fifty import Swaps, unavoidable_risks
from demine.solver.guess.look_ahead import LookAhead
from demine.solver.guess.safest import TIE
from demine.solver.guess.settings import Settings

_WIDE_WINDOW = 0.78
"""The window for a cell whose extra risk a hidden 50/50 makes up for."""
_MOST_ON_FRONTIER = 60


def candidates(context: Context, ahead: LookAhead, swaps: Swaps, settings: Settings) -> dict[int, float]:
    """The cells in order of preference, each with the part of its risk that is unavoidable."""
    chances, safety = context.chances, 1 - ahead.pressure
    least, least_in_wide_window = settings.window * safety - TIE, _WIDE_WINDOW * safety - TIE
    cells = [cell for cell in ahead.frontier[:_MOST_ON_FRONTIER] if 1 - chances[cell] >= least_in_wide_window]
    if context.interior & context.unknown and 1 - context.interior_chance >= least:
        cells += _in_the_interior(context, settings.beside_frontier)
    cells.sort(key=context.preference)
    return {
        cell: unavoidable_risk
        for cell, unavoidable_risk in unavoidable_risks(context, cells, swaps).items()
        if 1 - chances[cell] + unavoidable_risk >= least and not ahead.is_dead(cell)
    }


def _in_the_interior(context: Context, most_beside: int) -> list[int]:
    """The corners, the most enclosed cell, and a few beside the frontier that would say most about it."""
    grid = context.grid
    interior = context.interior & context.unknown
    context.budget.spend(30 + grid.length // 25)
    unknown_around = grid.counts(context.unknown, only=interior)
    cells = sorted(filter(unknown_around.__getitem__, context.corners))
    enclosed = next((cell for count in range(1, 9) if (cell := unknown_around.find(count)) >= 0), None)
    if (
        enclosed is not None
        and enclosed not in cells
        and (not cells or unknown_around[enclosed] < unknown_around[cells[0]])
    ):
        cells.append(enclosed)
    beside = bits.indices(interior & grid.spread(context.unknown ^ interior))
    context.budget.spend(len(beside) // 2)
    beside.sort(key=lambda cell: (context.interior_around[cell], unknown_around[cell]))
    return cells + [cell for cell in beside[:most_beside] if cell not in cells]
