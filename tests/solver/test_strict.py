from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import demine
from demine import Game, Layout, TooHard
from demine.solver.budget import FULL, Budget
from demine.solver.dealing import strict
from tests.support import brute_force
from tests.support.strategies import small_positions

WALL = "*..*. ..... ....."
"""From the bottom row, the numbers 1 1 1 1 1 prove only the middle of the top row safe."""


def started(picture=WALL, **options):
    game = Game(Layout.from_picture(picture), strict=True, **options)
    game.open(2, 0)
    return game


@pytest.mark.parametrize("reaches", [(), (0, 1), (2, 6)])
@given(small_positions(), st.integers(1, 3), st.randoms(use_true_random=True))
def test_a_layout_is_found_exactly_when_a_target_could_be_a_mine(reaches, position, count, rng):
    fitting, grid = brute_force.layouts(position), position.grid
    dealt = rng.choice(fitting)
    safe = sorted(position.covered - dealt)
    targets = rng.sample(safe, min(count, len(safe)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strict, "_REACHES", reaches)
        mines = strict.strict_mines(position, grid.mask(dealt), grid.mask(targets), rng, Budget(FULL))
    fatal = [layout for layout in fitting if not layout.isdisjoint(targets)]
    assert (mines and frozenset(grid.cells(mines))) in (fatal or [None])


def test_in_whole_games_each_click_and_chord_loses_just_when_brute_force_says_so():
    outcomes = set()
    for seed in range(60):
        game, rng = Game("5x4/4", strict=True, seed=seed), Random(seed)
        game.open(0, 0)
        while not game.is_over:
            before, dealt = game.position, game.layout
            fitting = brute_force.layouts(before)
            # Right flags, proven or not, so that a chord can be a guess.
            for cell in dealt.mine_cells - before.flags:
                game.flag(*cell)
            cell = rng.choice([(row, col) for row in range(4) for col in range(5)])
            action = "open" if cell in before.covered else "chord"
            targets = game.grid.cells(game.targets(action, *cell))
            game.play(action, *cell)
            is_proven = all(mines.isdisjoint(targets) for mines in fitting)
            assert (game.state != "lost") == is_proven
            assert frozenset(game.layout.mine_cells) in fitting
            assert (game.layout == dealt) == is_proven
            outcomes.add((action, is_proven))
    assert len(outcomes) == 4


def test_a_lucky_guess_loses_and_shows_a_mine_there():
    game = started()
    game.open(0, 2)
    assert game.state == "playing"
    game = started()
    game.open(0, 1)
    assert (game.state, str(game).split()) == ("lost", [".!..*", "11111", "00000"])


def test_a_seed_keeps_its_board_and_proofs_win_it():
    for seed in range(3):
        game = Game("expert", no_guess=True, strict=True, seed=seed)
        game.open(8, 15)
        while not game.is_over:
            for cell in [cell for cell, chance in demine.probabilities(game.position).items() if chance == 0]:
                game.open(*cell)
        assert (game.state, game.layout) == (
            "won",
            demine.generate("expert", no_guess=True, start=(8, 15), seed=seed),
        )


def test_on_a_large_board_only_mines_near_the_guess_move():
    game = Game("60x60/600", strict=True, seed=1)
    game.open(30, 30)
    dealt = game.layout.mine_cells
    row, col = next(
        cell for cell, chance in demine.probabilities(game.position).items() if chance and cell not in dealt
    )
    game.open(row, col)
    moved = dealt ^ game.layout.mine_cells
    assert (row, col) in moved
    assert all(max(abs(row - other_row), abs(col - other_col)) <= 6 for other_row, other_col in moved)


def test_strict_implies_no_guessing_and_so_shuts_out_mercy_but_spares_the_tutorial():
    options = Game(strict=True, mercy=True).options
    assert (options.no_guess, options.strict, options.mercy) == (True, True, False)
    assert not Game("tutorial", strict=True).options.strict


def test_a_move_that_is_too_hard_to_check_changes_nothing(monkeypatch):
    game = started()
    monkeypatch.setattr("demine.solver.dealing.dealer.FULL", 0)
    with pytest.raises(TooHard):
        game.open(0, 1)
    assert (game.state, str(game).split()[0]) == ("playing", ".....")
