from dataclasses import replace

import pytest

from demine import Layout, Level
from demine.rules import Action, Options
from demine.rules.counters import counters, counters_after
from demine.rules.record import Deal, Miss, Move, PointerEvent, Record
from tests.support.histories import played_game

LAYOUT = Layout.from_picture("...*.*.")
OPEN, FLAG, CHORD = Action


def record(*clicks, **fields):
    moves = [Move(1000 * index, action, (0, col)) for index, (action, col) in enumerate(clicks)]
    return Record("", Level(7, 1, 2), Options(), 0, events=[Deal(0, LAYOUT), *moves], **fields)


def test_a_layout_gives_its_3bv():
    assert (LAYOUT.bbbv, Layout.from_picture("..*..").bbbv, Layout.from_picture("*.*").bbbv) == (3, 2, 1)


@pytest.mark.parametrize(
    ("clicks", "effective"),
    [
        ([(OPEN, 1)], 0),
        ([(OPEN, 4)], 1),
        ([(OPEN, 3)], 0),
        ([(FLAG, 4)], 0),
        ([(FLAG, 3), (FLAG, 3), (FLAG, 3)], 1),
        ([(FLAG, 3), (CHORD, 2)], 1),
        ([(OPEN, 4), (FLAG, 5), (CHORD, 4)], 2),
    ],
)
def test_which_clicks_are_effective(clicks, effective):
    assert counters(record((OPEN, 0), *clicks)).effective_clicks == 1 + effective
    assert counters(record((OPEN, 0), *clicks, given_start=True)).effective_clicks == effective


def test_the_figures_follow_the_game():
    played = record((OPEN, 0), (OPEN, 0), (OPEN, 4), (OPEN, 6))
    played.events.insert(2, Miss(500, OPEN))
    played.pointer = [
        PointerEvent(*each) for each in [(0, "mv", 1, 1), (9, "mv", -50, 1), (2000, "mv", 4, 5)]
    ]
    (_, first), (_, later) = counters_after(played, {1, 4})
    assert (first.solved_bbbv, first.bbbv_per_second, first.path) == (1, None, 0)
    assert (later.left, later.clicks_per_second, later.bbbv_per_second, later.estimated_ms) == (4, 2, 1, 3000)
    assert (later.ioe, later.throughput, later.correctness) == (0.5, 1, 0.5)
    assert (later.rqp, later.stnb, later.path) == (2, None, 5)


@pytest.mark.parametrize(("level", "factor"), [("8x8/10", 36), ("intermediate", 162), ("expert", 435)])
def test_stnb_has_a_factor_for_each_competition_size(level, factor):
    won = played_game(level, time_ms=1000)
    assert counters(won).stnb == factor * won.layout.bbbv


def test_a_game_without_a_board_has_none():
    assert counters(replace(record(), events=[])) is None
