"""The features of a guess. Its worth is linear in them, so after any change here the weights are refitted.

pressure: the risk of the safest cell that is not dead. The worse the guesses on offer, the more it helps to
    learn something, so the features that measure learning are multiplied by it.
promise: the chance that none of a cell's interior neighbours is a mine. A number with many such neighbours
    seldom proves anything.
"""

from collections.abc import Iterator
from typing import NamedTuple

from demine.solver.guess.context import Context
from demine.solver.guess.fifty_fifty import CERTAIN
from demine.solver.guess.look_ahead import Outlook

_MOST_PRESSURE = 0.3
"""The weights are fitted on Expert, which says little about denser boards."""
_MOST_RISK = 0.5
_FAR_FROM_SAFE = 0.3137
"""Not a round number: a chance could equal that, and float errors would put it on either side."""
_SHARPNESS = 16
"""The power that turns "nearly safe" and "nearly even" into weights between 0 and 1."""


class OutcomeFeatures(NamedTuple):
    """The position after a guess has shown some number. Cells that could tell nothing are left out."""

    lowest_risk_if_stuck: float = 0.0
    """With no safe cell, this and the next two are the risks of the three safest."""
    second_risk_if_stuck: float = 0.0
    third_risk_if_stuck: float = 0.0
    lowest_risk_after_one: float = 0.0
    """With exactly one safe cell, the lowest risk among the others."""
    lowest_risk_after_two: float = 0.0
    has_safe: float = 0.0
    """This and all that follow are multiplied by the pressure."""
    safe_cells: float = 0.0
    safe_promise: float = 0.0
    safe_blanks: float = 0.0
    """How many of the safe cells can be expected to touch no new mine."""
    nearly_safe_promise: float = 0.0
    new_even_cells: float = 0.0
    """The change in how many cells have a chance near one half."""


class CellFeatures(NamedTuple):
    """A guess before it is made."""

    risk: float = 0.0
    unavoidable_risk: float = 0.0
    """The part of the risk that hidden 50/50s would have cost anyway."""
    risk_by_neighbours: float = 0.0
    """The risk times the number of unknown neighbours."""
    risk_at_edge: float = 0.0
    late_interior: float = 0.0
    """For an interior cell, how near the game is to its end."""
    region_interior: float = 0.0
    """The pressure times how much of the interior the cell is linked to. A pocket is best left for last."""


class Weights(NamedTuple):
    """With every weight 0, the best guess is the safest."""

    outcome: OutcomeFeatures = OutcomeFeatures()
    cell: CellFeatures = CellFeatures()


def cell_features(context: Context, cell: int, unavoidable_risk: float, pressure: float) -> CellFeatures:
    grid, risk, around = context.grid, context.chances[cell], context.neighbours(cell)
    context.budget.spend(10 + grid.length // 300)
    row, col = grid.cell(cell)
    is_at_edge = row in (0, grid.height - 1) or col in (0, grid.width - 1)
    linked_interior = (context.region_of(cell) & context.interior).bit_count()
    return CellFeatures(
        risk=risk,
        unavoidable_risk=unavoidable_risk,
        risk_by_neighbours=risk * len(around),
        risk_at_edge=risk * is_at_edge,
        late_interior=0.0 if cell in context.part_of else 1 - _squashed(context.unknown.bit_count(), 40),
        region_interior=min(pressure, _MOST_PRESSURE) * _squashed(linked_interior, 5),
    )


def uncounted_outcome(risk: float) -> OutcomeFeatures:
    """Stands for every number, where layouts are too many to list: the next guess will be just as risky."""
    risk = min(risk, _MOST_RISK)
    return OutcomeFeatures(lowest_risk_if_stuck=risk, second_risk_if_stuck=risk, third_risk_if_stuck=risk)


def outcome_features(context: Context, outlook: Outlook, pressure: float) -> Iterator[OutcomeFeatures]:
    """One for each number that the guess could show."""
    near, pressure = outlook.near, min(pressure, _MOST_PRESSURE)
    context.budget.spend(context.grid.length // 200 + len(outlook.reveals) * (12 + len(near) // 2))
    promises = _promises(context, outlook)
    even_before = _even_cells([context.chances[cell] for cell in near])
    for reveal in outlook.reveals:
        risks = outlook.elsewhere + [reveal.far_risk] * min(outlook.beyond, 3)
        safe_promise = safe_blanks = nearly_safe_promise = 0.0
        chances: dict[int, float] = {}
        for cell, risk, promise in zip(near, reveal.near_risks, promises, strict=True):
            if promise is None:
                continue
            if not risk:
                chances = chances or dict(zip([outlook.cell, *near], [0.0, *reveal.near_risks], strict=True))
                blank = _blank_chance(context, cell, chances)
                if blank == 1:
                    continue  # Its number is known already.
                safe_promise += promise
                safe_blanks += blank
            elif risk < _FAR_FROM_SAFE:
                nearly_safe_promise += promise * (1 - risk) ** _SHARPNESS
            risks.append(risk)
        risks += [_MOST_RISK] * 3
        risks.sort()
        safe_cells = risks.count(0)
        lowest, second, third = risks[safe_cells : safe_cells + 3]
        yield OutcomeFeatures(
            lowest_risk_if_stuck=0.0 if safe_cells else lowest,
            second_risk_if_stuck=0.0 if safe_cells else second,
            third_risk_if_stuck=0.0 if safe_cells else third,
            lowest_risk_after_one=lowest if safe_cells == 1 else 0.0,
            lowest_risk_after_two=lowest if safe_cells == 2 else 0.0,
            has_safe=pressure if safe_cells else 0.0,
            safe_cells=pressure * _squashed(safe_cells, 4),
            safe_promise=pressure * _squashed(safe_promise, 2),
            safe_blanks=pressure * _squashed(safe_blanks, 1),
            nearly_safe_promise=pressure * _squashed(nearly_safe_promise, 1),
            new_even_cells=pressure * _squashed(_even_cells(reveal.near_risks) - even_before, 2),
        )


def _promises(context: Context, outlook: Outlook) -> list[float | None]:
    """For each cell near the guess, once its neighbours are on the frontier. None for a dead cell."""
    interior_around = bytearray(context.interior_around)
    for cell in (outlook.cell, *context.neighbours(outlook.cell)):
        if cell not in context.part_of:
            for other in context.neighbours(cell):
                interior_around[other] -= 1
    safety = 1 - context.interior_chance
    return [None if cell in outlook.dead else safety ** interior_around[cell] for cell in outlook.near]


def _blank_chance(context: Context, cell: int, new_chances: dict[int, float]) -> float:
    """Roughly the chance that no neighbour is a mine, other than those that are certain."""
    blank = 1.0
    for other in context.neighbours(cell):
        chance = new_chances.get(other, context.chances[other])
        if chance < CERTAIN:
            blank *= 1 - chance
    return blank


def _even_cells(chances: list[float]) -> float:
    low, high = _FAR_FROM_SAFE, 1 - _FAR_FROM_SAFE
    return sum([(4 * chance * (1 - chance)) ** _SHARPNESS for chance in chances if low < chance < high])


def _squashed(amount: float, half: float) -> float:
    """Between -1 and 1, and one half for an amount of `half`. It keeps every board near those of the fit."""
    return amount / (abs(amount) + half)
