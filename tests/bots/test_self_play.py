"""Over every layout of a board, taking luck out must leave the number of wins just as it is."""

from functools import partial
from itertools import combinations, product

import pytest

from benchmarks import bot_self_play
from benchmarks.bot_duel import gain
from benchmarks.bot_self_play import SelfPlay
from demine import Layout
from demine.bots import players
from demine.solver.guess import best_guess
from demine.solver.guess.settings import DEFAULTS

LAYOUTS = [Layout(5, 3, mines) for mines in combinations(list(product(range(3), range(5)))[1:], 2)]
NO_SEARCH = DEFAULTS._replace(endgame_layouts=0)


@pytest.fixture
def wins(monkeypatch):
    guesses = {}

    def remembered(analysis, settings):
        key = analysis.position, settings
        if key not in guesses:
            guesses[key] = best_guess(analysis, settings=settings)
        return guesses[key]

    monkeypatch.setattr(bot_self_play, "best_guess", remembered)
    monkeypatch.setattr(players, "_remembered_move", players._move)

    def played_out(settings):
        monkeypatch.setattr(players, "best_guess", partial(remembered, settings=settings))
        return sum(players.bot_wins(layout, (0, 0)) for layout in LAYOUTS)

    return played_out


@pytest.mark.parametrize("settings", [DEFAULTS, NO_SEARCH], ids=["searching", "looking ahead"])
def test_the_scores_add_up_to_the_wins(settings, wins):
    total = 0.0
    for layout in LAYOUTS:
        play = SelfPlay(layout, settings)
        first = next(play.turns((0, 0)), None)
        total += play.score(*first) if first else 1
    assert total == pytest.approx(wins(settings))


def test_a_duel_adds_up_to_the_difference_in_wins(wins):
    lost = wins(DEFAULTS) - wins(NO_SEARCH)
    assert lost > 0
    assert sum(gain(NO_SEARCH, layout, (0, 0)) for layout in LAYOUTS) == pytest.approx(-lost)
