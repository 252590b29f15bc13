"""Fits the bot's weights from nothing, and prints `solver/guess/weights.py`: `python -m benchmarks.bot_fit`.

It plays classic Expert by a plain rule, `START`. At each guess, the best few candidates are all played to the
end on the same board. Most of a board's luck is common to them, so only the differences between their results
are used: ridge regression fits what the rule leaves unexplained to the differences between their features.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from operator import add, mul
from statistics import fmean
from typing import TypeAlias

from benchmarks.bot_self_play import SelfPlay, Turn
from demine.bots.series import Series
from demine.solver.guess.evaluation import Evaluation
from demine.solver.guess.features import CellFeatures, OutcomeFeatures, Weights
from demine.solver.guess.settings import DEFAULTS

Group: TypeAlias = Sequence[Sequence[float]]
"""Rows that are compared with each other. A row is the features, and then the value to explain."""

SEED = 1
GAMES = 12_000
START = Weights(
    OutcomeFeatures(lowest_risk_if_stuck=-0.8, second_risk_if_stuck=-0.2), CellFeatures(unavoidable_risk=1.0)
)
"""The chance of surviving this guess and the next, which is the safest cell four times in five. A risk that
would have to be taken anyway costs nothing."""

_SETTINGS = DEFAULTS._replace(weights=START)
_PLAY_OUT = _SETTINGS._replace(window=0.96, beside_frontier=2)
"""Playing the candidates out is most of the work, so it evaluates fewer candidates of its own."""
_CANDIDATES = 5
_FIRST_GUESS_EVERY = 3
"""The guess beside a lone number comes up in half of all games, far more often than the fit needs it."""
_TRUST = 0.7
_RIDGE = 0.03
"""The penalty on a weight, as a share of its feature's variance."""
_ROUNDING_ERROR = 1e-9


class LeastSquares:
    """A regression on differences within groups."""

    def __init__(self, features: int) -> None:
        self._equations = [[0.0] * (features + 1) for _ in range(features)]

    def add(self, group: Group) -> None:
        columns = [_centred(column) for column in zip(*group, strict=True)]
        for equation, feature in zip(self._equations, columns[:-1], strict=True):
            for place, column in enumerate(columns):
                equation[place] += sum(map(mul, feature, column))

    def solution(self, ridge: float) -> list[float]:
        """By Gauss-Jordan elimination, which needs no pivoting here. A feature that never varied gets 0."""
        rows = [equation.copy() for equation in self._equations]
        for place, row in enumerate(rows):
            row[place] = row[place] * (1 + ridge) + _ROUNDING_ERROR
        for place in range(len(rows)):
            pivot = [entry / rows[place][place] for entry in rows[place]]
            rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
            rows[place] = pivot
        return [row[-1] for row in rows]


def fitted(groups: Iterable[Group]) -> Weights:
    start = [*START.outcome, *START.cell]
    regression = LeastSquares(len(start))
    for group in groups:
        regression.add(group)
    # Rounding hides the last bits of the sums, which differ between versions of Python.
    weights = [round(weight, 3) for weight in map(add, start, regression.solution(_RIDGE))]
    split = len(START.outcome)
    return Weights(OutcomeFeatures(*weights[:split]), CellFeatures(*weights[split:]))


def weights_file(weights: Weights) -> str:
    lines = [
        '"""Printed by `python -m benchmarks.bot_fit`. Do not edit."""',
        "",
        "from demine.solver.guess.features import CellFeatures, OutcomeFeatures, Weights",
        "",
        "WEIGHTS = Weights(",
    ]
    for part in weights:
        lines += [f"    {type(part).__name__}("]
        lines += [f"        {name}={weight}," for name, weight in part._asdict().items()]
        lines += ["    ),"]
    return "\n".join([*lines, ")"])


def summed_features(evaluation: Evaluation) -> list[float]:
    """The worth of a guess is its safety, plus these times the weights."""
    by_feature = zip(*evaluation.outcomes, strict=True)
    return [*(sum(map(mul, evaluation.chances, values)) for values in by_feature), *evaluation.features]


def trials(series: Series, games: int) -> Iterator[Group]:
    """For each guess that had candidates to evaluate, a row for each of the best."""
    for game in range(games):
        layout = series.layout(game)
        play_out = SelfPlay(layout, _PLAY_OUT, _TRUST)
        for turn, guess in SelfPlay(layout, _SETTINGS).turns(series.start):
            if turn.analysis.position.open_mask.bit_count() == 1 and game % _FIRST_GUESS_EVERY:
                continue
            best = _best_distinct(list(guess.evaluations.items()))
            if len(best) > 1:
                yield [_row(play_out, turn, cell, evaluation) for cell, evaluation in best]


def _row(play_out: SelfPlay, turn: Turn, cell: int, evaluation: Evaluation) -> list[float]:
    """A score is a chance of winning, and a worth is in units of the usual one."""
    usual = turn.usual_win_chance
    unexplained = play_out.score_of(turn, cell, evaluation) - usual * evaluation.worth
    return [*(usual * feature for feature in summed_features(evaluation)), unexplained]


def _best_distinct(candidates: list[tuple[int, Evaluation]]) -> list[tuple[int, Evaluation]]:
    """Mirror images, which have the same features, count once."""
    distinct: dict[float, tuple[int, Evaluation]] = {}
    for cell, evaluation in sorted(candidates, key=lambda each: -round(each[1].worth, 9)):
        distinct.setdefault(round(sum(summed_features(evaluation)), 9), (cell, evaluation))
        if len(distinct) == _CANDIDATES:
            break
    return list(distinct.values())


def _centred(values: Sequence[float]) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=SEED)
    given = parser.parse_args()
    print(weights_file(fitted(trials(Series.of("expert", "safe", given.seed), given.games))))


if __name__ == "__main__":
    main()
