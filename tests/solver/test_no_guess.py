from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from demine import LEVELS, DemineError, Game, Layout, NoBoardFound, TooHard, generate
from demine.formats import mines_id
from demine.rules import Action, Difficulty
from demine.solver.budget import Budget
from demine.solver.dealing import dealer, no_guess
from demine.solver.dealing.coin_flips import has_coin_flip
from demine.solver.dealing.dealer import layout_for
from demine.solver.dealing.logic_player import LogicPlayer
from tests.support import checker

GRADES = checker.GRADES


def any_cell(width, height, rng):
    return rng.randrange(height), rng.randrange(width)


def dealt(level, seed, difficulty="any"):
    """A no-guess board, started anywhere."""
    size = Game(level).level
    start = any_cell(size.width, size.height, Random(f"start {seed}"))
    layout = generate(level, no_guess=True, difficulty=difficulty, start=start, seed=seed)
    assert (layout.mines, layout.start, layout.number(*start)) == (size.mines, start, 0)
    return layout


def first_click(level, start, rng, difficulty="any", **how):
    game = Game(level, no_guess=True, difficulty=difficulty)
    return layout_for(game, game.targets(Action.OPEN, *start), rng, **how)


def all_boards(width, height, mines, start, difficulty):
    """By the checker: those with an opening at `start`, or with a safe start where none has one."""
    cells = set(product(range(height), range(width))) - {start}
    beyond = cells - checker.neighbours(width, height)[start]
    room = sorted(beyond if len(beyond) >= mines else cells)
    layouts = (Layout(width, height, chosen, start) for chosen in combinations(room, mines))
    return {
        layout
        for layout in layouts
        if checker.grade(layout) in (GRADES if difficulty == "any" else [difficulty])
    }


@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_player_clears_every_level(level):
    assert all(checker.grade(dealt(level, seed)) for seed in range(30))


@pytest.mark.parametrize(
    ("level", "boards"),
    [
        ("9x9/35", 30),
        ("30x16/170", 20),
        ("100x100/2000", 1),
        ("9x9/70", 10),
        ("30x16/400", 5),
        ("1x60/12", 10),
        ("60x2/20", 10),
        ("40x3/30", 10),
        ("9x9/0", 1),
        ("1x1/0", 1),
    ],
)
def test_a_plain_player_clears_dense_narrow_and_empty_boards(level, boards):
    assert all(checker.grade(dealt(level, seed)) for seed in range(boards))


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "9x9/35", "30x16/170"])
@pytest.mark.parametrize("difficulty", GRADES)
def test_the_difficulty_is_the_hardest_step_needed(level, difficulty):
    assert {checker.grade(dealt(level, seed, difficulty)) for seed in range(5)} == {difficulty}


def test_the_dealer_judges_random_boards_as_the_plain_player_does():
    rng, seen = Random(1), Counter()
    for seed in range(1500):
        width, height = rng.randint(1, 11), rng.randint(1, 11)
        start = any_cell(width, height, rng)
        layout = generate(
            f"{width}x{height}/{int(width * height * rng.random() * 0.3)}", start=start, seed=seed
        )
        grid, expected = layout.grid, checker.grade(layout)
        assert (
            LogicPlayer(grid, layout.mine_mask, grid.mask([start]), Budget()).grade(Difficulty.ANY)
            == expected
        )
        if layout.number(*start) == 0 and has_coin_flip(grid, layout.mine_mask):
            assert expected is None
            seen["coin flip"] += 1
        seen[expected] += 1
    assert len(seen) == 5
    assert min(seen.values()) > 50


def test_the_checker_knows_a_guess_and_a_pattern():
    assert checker.grade(Layout.from_picture("...* ...."), (0, 0)) is None
    assert checker.grade(Layout.from_picture("..*."), (0, 0)) == "hard"
    assert checker.grade(mines_id.read("9x9:4,4,m00b7d48a3e0231c419200")) in ("tricky", "hard")


@pytest.mark.parametrize("few_layouts", [0, 7000], ids=["rejection", "enumeration"])
@pytest.mark.parametrize("difficulty", ["any", "tricky", "hard"])
def test_every_board_of_a_difficulty_is_equally_likely(difficulty, few_layouts, monkeypatch):
    monkeypatch.setattr(no_guess, "_FEW_LAYOUTS", few_layouts)
    boards = all_boards(4, 4, 2, (0, 0), difficulty)
    rng = Random(1)
    seen = Counter(first_click("4x4/2", (0, 0), rng, difficulty) for _ in range(60 * len(boards)))
    assert set(seen) == boards
    chi_square = sum((count - 60) ** 2 / 60 for count in seen.values())
    assert chi_square < len(boards) + 4 * (2 * len(boards)) ** 0.5


@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 8), (6, 2), (3, 3), (4, 3)])
def test_a_small_size_fails_only_if_it_has_no_board(width, height):
    for mines, start, difficulty in product(
        range(width * height), [(0, 0), (height // 2, width // 2)], Difficulty
    ):
        boards = all_boards(width, height, mines, start, difficulty)
        try:
            assert first_click(f"{width}x{height}/{mines}", start, Random(1), difficulty) in boards
        except NoBoardFound:
            assert not boards


@pytest.mark.parametrize(("width", "height"), [(12, 1), (7, 2)])
def test_a_strip_is_called_hopeless_only_if_it_is(width, height, monkeypatch):
    monkeypatch.setattr(no_guess, "_FEW_LAYOUTS", 0)
    refused = 0
    for mines, col, difficulty in product(range(7), range(4), Difficulty):
        try:
            first_click(f"{width}x{height}/{mines}", (0, col), Random(1), difficulty, quick=True)
        except NoBoardFound:
            refused += 1
            assert not all_boards(width, height, mines, (0, col), difficulty)
        except TooHard:
            pass
    assert refused


@pytest.mark.parametrize(
    ("level", "difficulty"),
    [
        ("3x3/1", "hard"),
        ("9x9/0", "tricky"),
        ("9x9/78", "any"),
        ("255x255/65020", "any"),
        ("100x2/41", "any"),
    ],
)
def test_an_evident_failure_comes_within_the_quick_budget(level, difficulty):
    with pytest.raises(NoBoardFound, match="can be cleared from that cell without a guess"):
        first_click(level, (1, 1), Random(1), difficulty, quick=True)


def test_one_safe_cell_needs_no_guess():
    game = Game("9x9/80", no_guess=True)
    game.open(3, 3)
    assert game.state == "won"


def test_a_vain_search_shows_progress_and_ends_with_a_plain_message(monkeypatch):
    monkeypatch.setattr(dealer, "full_work", lambda level: 600_000)
    shares = []
    with pytest.raises(NoBoardFound, match="found no 100x100 board with 1 mine at this difficulty"):
        first_click("100x100/1", (50, 50), Random(1), "hard", progress=shares.append)
    assert 0 < shares[0] < shares[1] <= 1


@pytest.mark.parametrize(("level", "difficulty"), [("expert", "simple"), ("100x100/3000", "any")])
def test_running_out_of_the_quick_budget_changes_nothing(level, difficulty):
    rng = Random(3)
    with pytest.raises(TooHard):
        first_click(level, (0, 0), rng, difficulty, quick=True)
    assert first_click(level, (0, 0), rng, difficulty) == first_click(level, (0, 0), Random(3), difficulty)


@pytest.mark.parametrize("level", ["expert", "evil"])
def test_the_quick_budget_deals_the_named_levels(level):
    for seed in range(20):
        assert first_click(level, (8, 8), Random(seed), quick=True) == first_click(
            level, (8, 8), Random(seed)
        )


@pytest.mark.parametrize(
    ("level", "board"),
    [("beginner", "9x9:4,4,m4fea7b488de086a0aec18"), ("9x9/35", "9x9:4,4,mb79ba0511dbdbd6b19bd0")],
)
def test_a_seed_gives_the_same_board_on_every_python(level, board):
    class OnlyRandom:
        random = Random(1).random

    assert mines_id.write(first_click(level, (4, 4), OnlyRandom())) == board
    assert mines_id.write(generate(level, no_guess=True, seed=1)) == board


def test_flags_do_not_change_the_deal():
    game = Game("expert", no_guess=True, seed=1)
    game.flag(8, 14)
    game.open(8, 15)
    assert game.layout == generate("expert", no_guess=True, start=(8, 15), seed=1)


def test_evil_and_a_difficulty_imply_no_guess():
    assert checker.grade(generate("evil", seed=1))
    assert Game("expert", difficulty="tricky").options.no_guess


def test_a_failed_deal_leaves_the_game_ready():
    game = Game("3x3/1", difficulty="hard")
    with pytest.raises(NoBoardFound):
        game.open(1, 1)
    assert (game.state, game.layout) == ("ready", None)


def test_a_start_off_the_board_is_refused():
    with pytest.raises(DemineError, match=r"\(9, 0\) is outside"):
        generate("beginner", no_guess=True, start=(9, 0))
