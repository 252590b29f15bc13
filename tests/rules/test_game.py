import pickle

import pytest

import demine
from demine import DemineError, Game, Layout, Level, Position


def game_on(picture, **options):
    return Game(Layout.from_picture(picture), **options)


def test_a_flag_stops_the_spread_and_removing_it_does_not_resume_it():
    game = game_on(".....*")
    game.flag(0, 2)
    game.open(0, 0)
    game.flag(0, 2)
    assert str(game) == "00...."
    game.chord(0, 1)
    assert str(game) == "00001F"


def test_a_loss_shows_the_mines_and_crosses_out_wrong_flags():
    game = game_on("*.*.*.")
    game.flag(0, 0)
    game.flag(0, 1)
    game.open(0, 2)
    assert (str(game), game.state) == ("FX!.*.", "lost")
    assert not game.open(0, 3)
    assert not game.flag(0, 5)


def test_flags_win_only_after_an_opening_and_with_none_extra():
    game = game_on("*.*..", flags_win=True)
    game.flag(0, 0)
    game.flag(0, 2)
    assert game.state == "ready"
    game.flag(0, 4)
    game.open(0, 1)
    assert game.state == "playing"
    game.flag(0, 4)
    assert game.state == "won"


def test_the_position_tells_nothing_about_covered_cells():
    games = [game_on("*..*."), game_on("*...*")]
    for game in games:
        game.open(0, 1)
    assert games[0].position == games[1].position == Position.parse("5x1/2\n.1...")


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (9, 0), (0, 9)])
@pytest.mark.parametrize("action", ["open", "flag", "chord"])
def test_a_cell_off_the_board_is_an_error(action, cell):
    with pytest.raises(DemineError, match="outside the 9x9 board"):
        getattr(Game("beginner"), action)(*cell)


def test_mines_move_only_where_no_open_number_objects():
    game = game_on("*....*")
    game.open(0, 1)
    game.lay(Layout.from_picture("..*..*"))
    for picture in ["*.*...", ".*...*", "*....."]:
        with pytest.raises(DemineError):
            game.lay(Layout.from_picture(picture))


def test_layouts_and_positions_paste_back_and_pickle():
    game = Game("beginner", seed=3)
    game.open(4, 4)
    for value in (game.layout, game.position):
        assert eval(repr(value)) == value
        assert pickle.loads(pickle.dumps(value)) == value
    assert Layout.from_picture(str(game.layout)) == game.layout


def test_cell_sets_act_like_sets():
    cells = Layout(3, 2, [(1, 2), (0, 1)]).mine_cells
    assert list(cells) == [(0, 1), (1, 2)]
    assert cells == {(0, 1), (1, 2)}
    assert cells - {(0, 1)} == {(1, 2)}
    assert [cell in cells for cell in [(1, 2), (0, 6), "no"]] == [True, False, False]


class WholeNumber:
    """As NumPy's are: an integer by `__index__` alone."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_integers_of_other_libraries_work_as_sizes_and_seeds():
    games = [Game(Level(*map(kind, (30, 16, 99))), seed=kind(1)) for kind in (int, WholeNumber)]
    assert games[0].open(8, 15) == games[1].open(8, 15) != set()


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda: demine.probabilities(Game()), "game.position"),
        (lambda: demine.best_move("4x2/1"), "Position.parse"),
        (lambda: demine.hint(None), "Expected a Position"),
        (lambda: Game((9, 9, 10)), "20x10/30"),
        (lambda: Game().play("dig", 0, 0), "open, flag, chord"),
    ],
)
def test_a_natural_slip_gets_advice(slip, advice):
    with pytest.raises(DemineError, match=advice):
        slip()
