"""What a guess is worth, in units of the chance of winning from a typical position that follows it."""

from operator import mul
from typing import NamedTuple

from demine.solver.guess.context import Context
from demine.solver.guess.features import (
    CellFeatures,
    OutcomeFeatures,
    Weights,
    cell_features,
    outcome_features,
    uncounted_outcome,
)
from demine.solver.guess.look_ahead import LookAhead


class Evaluation(NamedTuple):
    """The lists have an item for each number that the guess could show."""

    worth: float
    features: CellFeatures
    outcomes: list[OutcomeFeatures]
    chances: list[float]
    """They add up to the guess's safety."""
    worths: list[float]
    numbers: list[int]
    """As in `Reveal`. Empty if the layouts were too many to list."""

    @property
    def progress(self) -> float:
        """The chance that the guess is safe and proves another cell safe."""
        return sum(chance for chance, each in zip(self.chances, self.outcomes, strict=True) if each.has_safe)


def evaluate(
    context: Context, ahead: LookAhead, cell: int, unavoidable_risk: float, weights: Weights
) -> Evaluation:
    risk = context.chances[cell]
    features = cell_features(context, cell, unavoidable_risk, ahead.pressure)
    if outlook := ahead.outlook(cell):
        outcomes = list(outcome_features(context, outlook, ahead.pressure))
        numbers = [reveal.number for reveal in outlook.reveals]
        # The rare numbers, which were left out, are taken to be like the others.
        listed = sum([reveal.chance for reveal in outlook.reveals])
        chances = [reveal.chance * (1 - risk) / listed for reveal in outlook.reveals]
    else:
        outcomes, numbers, chances = [uncounted_outcome(risk)], [], [1 - risk]
    worths = [sum(map(mul, weights.outcome, outcome), 1.0) for outcome in outcomes]
    worth = sum(map(mul, chances, worths), 0.0) + sum(map(mul, weights.cell, features), 0.0)
    return Evaluation(worth, features, outcomes, chances, worths, numbers)
