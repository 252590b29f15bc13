"""What an opening risks, and whether waiting could ever have spared that risk."""

from math import isclose, nextafter

from demine.rules import Mask, bits
from demine.solver.analysis import Analysis
from demine.solver.budget import Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.errors import Contradiction
from demine.solver.proving.clues import clues_in
from demine.solver.proving.necessity import has_fixed_total
from demine.solver.twins import Twins

_LARGEST_POCKET = 24


def chance_of_any(analysis: Analysis, cells: Mask, budget: Budget) -> float:
    """Of a mine in any of these undecided cells. Each is weighed given that those before it are safe."""
    if cells & analysis.mine_mask:
        return 1.0
    first, *others = bits.indices(cells)
    chance, assumed = analysis.chances()[first], 1 << first
    if not others:
        return chance
    try:
        PositionSolver(analysis.position, budget, assume_safe=cells).count()
    except Contradiction:
        return 1.0
    for index in others:
        solver = PositionSolver(analysis.position, budget, assume_safe=assumed)
        odds, interior = solver.count().odds()
        if not (solver.logic.safe_mask >> index) & 1:
            chance += (1 - chance) * odds.get(index, interior)
        assumed |= 1 << index
    return min(chance, nextafter(1.0, 0.0))


def is_unavoidable(analysis: Analysis, cells: Mask, chance: float, budget: Budget) -> bool:
    """Whether this risk, of opening these undecided cells, has to be run however the rest is played."""
    chances, first = analysis.chances(), bits.nth(cells, 0)
    if isclose(chance, chances[first]) and _is_coin_flip(analysis, chances, first, budget):
        return True
    pocket = _sealed_pocket(analysis, 1 << first, budget)
    return not cells & ~pocket and isclose(chance, min(chances[at] for at in bits.indices(pocket)))


def _sealed_pocket(analysis: Analysis, cell: Mask, budget: Budget) -> Mask:
    """The undecided cells linked to this one, if neither a new number nor the mine count can reach them."""
    position = analysis.position
    spread, reachable = position.grid.spread, position.covered_mask & ~analysis.mine_mask
    pocket = cell
    while (grown := spread(pocket | (spread(pocket) & position.open_mask)) & reachable) != pocket:
        # A safe cell that only shares a number with the pocket will say nothing about it.
        if spread(pocket) & analysis.safe_mask or grown.bit_count() > _LARGEST_POCKET:
            return 0
        if grown & ~analysis.safe_mask == pocket:
            break
        pocket = grown & ~analysis.safe_mask
    numbers = spread(pocket) & position.open_mask
    clues = [clue.given(analysis.safe_mask, analysis.mine_mask) for clue in clues_in(position, numbers)]
    return pocket if not pocket & ~spread(numbers) and has_fixed_total(clues, budget) else 0


def _is_coin_flip(analysis: Analysis, chances: list[float], cell: int, budget: Budget) -> bool:
    """Whether a mine on the cell is always one side of a 50/50 that no number, now or later, can settle."""
    position, twins, chance = analysis.position, Twins(analysis), chances[cell]
    if isclose(chance, 0.5) and twins.look_alike(twins.chain(cell)):
        return True
    nearby = (position.grid.spread(position.grid.spread(1 << cell)) & position.covered_mask) ^ (1 << cell)
    return any(
        isclose(chances[other], chance)
        and twins.look_alike({cell: 1, other: -1})
        and isclose(chance_of_any(analysis, (1 << cell) | (1 << other), budget), 2 * chance)
        for other in bits.indices(nearby)
    )
