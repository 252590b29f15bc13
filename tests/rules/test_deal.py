from collections import Counter

import pytest

from demine import LEVELS, DemineError, Game
from demine.rules import parse_level


def dealt(level, start, **options):
    game = Game(level, **options)
    game.open(*start)
    return game.layout


def test_a_seed_gives_the_same_board_on_every_python():
    golden = [(1, 0), (1, 1), (1, 5), (2, 2), (4, 2), (4, 7), (6, 4), (7, 1), (7, 4), (7, 7)]
    assert list(dealt("beginner", (4, 4), seed=1).mine_cells) == golden


def test_unseeded_games_differ():
    assert dealt("expert", (0, 0)) != dealt("expert", (0, 0))


@pytest.mark.parametrize(("first_click", "layouts"), [("safe", 21), ("opening", 6)])
def test_every_allowed_layout_is_equally_likely(first_click, layouts):
    seen = Counter(
        dealt("4x2/2", (0, 0), seed=seed, first_click=first_click) for seed in range(300 * layouts)
    )
    assert len(seen) == layouts
    assert all(240 < count < 360 for count in seen.values())
    assert not any((0, 0) in layout.mine_cells for layout in seen)


def test_an_opening_falls_back_to_a_safe_cell_only_where_there_is_no_room():
    assert dealt("4x4/7", (1, 1)).number(1, 1) == 0
    crowded = dealt("4x4/15", (1, 1))
    assert crowded.mines == 15
    assert (1, 1) not in crowded.mine_cells


def test_flags_before_the_first_opening_do_not_deal():
    game = Game("beginner")
    game.flag(0, 0)
    game.open(0, 0)
    assert (game.layout, game.state, game.mines_left) == (None, "ready", 9)


def test_the_tutorial_starts_with_a_blank_area_open():
    game = Game("tutorial", seed=2, first_click="safe")
    assert game.state == "playing"
    assert game.position.number(5, 5) == 0


def test_the_tutorial_s_opening_leaves_something_to_teach():
    for seed in range(300):
        assert len(Game("tutorial", seed=seed).position.covered) >= 10 + 12


def test_the_levels():
    assert {name: (level.size, level.flags_win) for name, level in LEVELS.items()} == {
        "beginner": ("9x9/10", False),
        "intermediate": ("16x16/40", False),
        "expert": ("30x16/99", False),
        "tutorial": ("10x10/10", True),
        "easy": ("10x10/10", True),
        "medium": ("13x16/40", True),
        "hard": ("30x16/99", True),
        "huge": ("30x30/160", False),
        "evil": ("30x20/130", False),
    }


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (" EXPERT ", "30x16/99"),
        ("20X10/30", "20x10/30"),
        ("1x1/0", "1x1/0"),
        ("255×255/65024", "255x255/65024"),
    ],
)
def test_a_level_is_a_name_or_a_size_in_any_case(text, size):
    assert parse_level(text).size == size


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("256x9/1", "width must be from 1 to 255"),
        ("9x0/1", "height must be from 1 to 255"),
        ("3x3/9", "at most 8 mines"),
        ("3x3/-1", "must be 0 or more, not -1"),
        ("master", "'master' is not a level"),
    ],
)
def test_a_bad_level_names_its_fault(text, cause):
    with pytest.raises(DemineError, match=cause):
        Game(text)


def test_a_bad_option_lists_the_choices():
    with pytest.raises(DemineError, match="safe, opening"):
        Game(first_click="lucky")
