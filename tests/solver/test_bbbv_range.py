"""Deals within a range of 3BV."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import demine
from demine import DemineError, Game, Layout, NoBoardFound
from demine.rules import LEVELS, Options
from demine.solver.dealing.dealer import first_layout


def test_every_board_in_range_is_as_likely_as_any_other():
    cells = [(row, col) for row in range(3) for col in range(4)][1:]
    wanted = {each for pair in combinations(cells, 2) if 3 <= (each := Layout(4, 3, pair)).bbbv <= 4}
    deals = 60 * len(wanted)
    dealt = Counter(
        demine.generate("4x3/2", start=(0, 0), first_click="safe", bbbv_range=(3, 4), seed=seed)
        for seed in range(deals)
    )
    assert dealt.keys() == wanted
    assert sum((count - 60) ** 2 / 60 for count in dealt.values()) < 2 * len(wanted)


@pytest.mark.parametrize(
    ("level", "no_guess", "lowest", "highest"),
    [("expert", False, 130, 140), ("beginner", True, 20, 22), ("20x20/95", True, 140, 150)],
)
def test_the_board_is_in_range_and_a_seed_keeps_it(level, no_guess, lowest, highest):
    choices = {"no_guess": no_guess, "bbbv_range": (lowest, highest), "seed": 3}
    game = Game(level, **choices)
    game.open(4, 4)
    assert lowest <= game.layout.bbbv <= highest
    assert demine.generate(level, start=(4, 4), **choices) == game.layout


@pytest.mark.parametrize("no_guess", [False, True])
@pytest.mark.parametrize(
    ("wanted", "answer"),
    [((1, 16), r"from 1 to 16\. .* tried had from 1\d\d to 2\d\d"), ((400, 500), "over 381")],
)
def test_a_range_far_out_of_reach_is_refused_within_a_click(wanted, answer, no_guess):
    options = Options(bbbv_range=wanted, no_guess=no_guess)
    with pytest.raises(NoBoardFound, match=answer):
        first_layout(LEVELS["expert"], options, (8, 8), Random(1), quick=True)


@pytest.mark.parametrize("wanted", [(9, 5), (0, 5), (1,), "12", (1.0, 2), (True, 2), 7, (1, 10**6)])
def test_a_range_that_is_none_is_refused(wanted):
    with pytest.raises(DemineError, match="3BV"):
        Game(bbbv_range=wanted)
