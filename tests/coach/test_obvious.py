import pytest

from demine import Game, State
from demine.coach import obvious_moves
from tests.support.positions import from_rows


def test_a_wrong_flag_comes_off_before_its_cell_is_opened():
    assert obvious_moves(from_rows(["1.1F."], 2)) == [("flag", (0, 3)), ("flag", (0, 1)), ("open", (0, 3))]


def test_an_unproven_flag_is_neither_trusted_nor_removed():
    assert obvious_moves(from_rows(["01F", "01."], 1)) == []


def test_a_pattern_is_not_obvious():
    assert obvious_moves(from_rows(["....", "....", "1111"], 3)) == []


@pytest.mark.parametrize("question_marks", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_they_win_a_simple_board_however_it_is_marked(seed, question_marks):
    game = Game("intermediate", seed=seed, difficulty="simple", question_marks=question_marks)
    game.open(8, 8)
    for count, cell in enumerate(game.position.covered):
        for _ in range(count % 3):
            game.flag(*cell)
    for _ in range(200):
        for action, cell in obvious_moves(game.position):
            game.play(action, *cell)
    assert game.state is State.WON
    assert obvious_moves(game.position) == []
