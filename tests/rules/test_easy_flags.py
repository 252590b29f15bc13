from random import Random

import pytest

import demine
from demine import Game, Layout
from demine.formats.replays import evf_writer, rawvf_writer
from demine.rules import Action, Options
from demine.rules.counters import counters
from demine.rules.record import Deal, Move, Record, apply


def started(**options):
    """The 2 at (1, 0) touches just its two mines. The 1 at (1, 2) touches more cells than it needs."""
    game = Game(Layout.from_picture("**..* ..... ..... ....."), **options)
    game.open(3, 0)
    return game


@pytest.mark.parametrize("action", ["open", "chord"])
def test_a_click_on_a_number_flags_its_cells_only_if_all_must_be_mines(action):
    game = started(easy_flags=True, question_marks=True)
    game.flag(0, 0)
    game.flag(0, 0)
    assert not game.play(action, 1, 2)
    assert not game.flag(1, 0)
    assert game.play(action, 1, 0) == {(0, 0), (0, 1)}
    assert (str(game).split()[0], game.mines_left) == ("FF...", 1)
    assert not game.play(action, 1, 0)
    assert not started().play(action, 1, 0)


def test_the_next_click_chords_as_ever_and_a_wrong_flag_forces_nothing():
    game = started(easy_flags=True)
    game.flag(0, 3)
    assert not game.open(1, 4)
    game.chord(1, 0)
    assert game.chord(1, 1) == {(0, 2)}


def test_its_flags_can_win():
    game = Game(Layout.from_picture("..*."), easy_flags=True, flags_win=True)
    game.open(0, 0)
    game.chord(0, 1)
    assert game.state == "won"


@pytest.mark.parametrize("marks", [False, True])
def test_a_saved_replay_has_right_clicks_in_their_place_and_ends_the_same(marks):
    for seed in range(10):
        layout, rng = demine.generate("8x8/12", seed=seed), Random(seed)
        game = Game(layout, easy_flags=True, question_marks=marks)
        events = [Deal(0, layout), Move(0, Action.OPEN, layout.start)]
        apply(game, events[-1])
        while not game.is_over:
            cell = rng.randrange(8), rng.randrange(8)
            action = Action.FLAG if cell in layout.mine_cells else rng.choice([Action.OPEN, Action.CHORD])
            events.append(Move(len(events), action, cell))
            apply(game, events[-1])
            if len(events) == 150:
                break
        record = Record("id", game.level, game.options, 0, events=events)
        saved = rawvf_writer.write(record)
        assert demine.load(saved).replay().picture() == game.picture()
        assert b"Mode: UPK" in saved
        assert demine.load(evf_writer.write(record)).replay().position == game.position


def test_such_a_click_counts_once_and_the_game_has_used_flags():
    game = started(easy_flags=True)
    events = [Deal(0, game.layout), Move(0, Action.OPEN, (3, 0)), Move(5, Action.CHORD, (1, 0))]
    figures = counters(Record("id", game.level, Options(easy_flags=True), 0, events=events))
    assert (figures.left, figures.right, figures.chord, figures.no_flag) == (1, 0, 1, False)
