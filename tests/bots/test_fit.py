import sys
from operator import mul
from pathlib import Path
from random import Random

import pytest

from benchmarks import bot_fit
from benchmarks.bot_fit import LeastSquares, summed_features, weights_file
from benchmarks.bot_self_play import SelfPlay
from demine.bots.series import Series
from demine.solver.guess import weights
from demine.solver.guess.weights import WEIGHTS


def test_the_regression_finds_the_weights_whatever_the_luck_of_each_group():
    rng, regression = Random(1), LeastSquares(3)
    for _ in range(20):
        luck, rows = rng.gauss(0, 100), [(rng.random(), rng.random()) for _ in range(3)]
        regression.add([(a, a + b, luck, 2 * a - 3 * (a + b) + luck) for a, b in rows])
    assert regression.solution(ridge=0)[:2] == pytest.approx([2, -3])


def test_the_ridge_shrinks_a_weight_and_a_constant_feature_gets_none():
    regression = LeastSquares(2)
    regression.add([(0, 7, 0), (10, 7, 30)])
    assert regression.solution(ridge=0.5) == pytest.approx([2, 0])


def test_the_fit_sees_the_features_that_the_bot_weighs():
    series, every_weight = Series.of("expert", "safe", 1), [*WEIGHTS.outcome, *WEIGHTS.cell]
    turns = (turn for game in range(5) for turn in SelfPlay(series.layout(game)).turns(series.start))
    evaluations = [evaluation for _, guess in turns for evaluation in guess.evaluations.values()]
    assert len(evaluations) > 50
    for each in evaluations:
        weighed = sum(map(mul, summed_features(each), every_weight))
        assert each.worth == pytest.approx(sum(each.chances) + weighed)


def test_the_weights_are_kept_as_the_fit_prints_them():
    assert Path(weights.__file__).read_text(encoding="utf-8") == weights_file(WEIGHTS) + "\n"


def test_the_fit_is_the_one_that_made_the_weights(monkeypatch, capsys):
    """If this changes, run the whole fit again. Twelve games give nonsense, but the same nonsense."""
    monkeypatch.setattr(sys, "argv", ["bot_fit", "--games", "12"])
    bot_fit.main()
    printed = {}
    exec(capsys.readouterr().out, printed)
    assert printed["WEIGHTS"].cell == pytest.approx((0.48, -1.647, -0.05, -0.617, 0.0, 0.0), abs=0.002)
