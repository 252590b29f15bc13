from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demine import Contradiction, DemineError, Game, Position, State, TooHard
from demine.coach import explain, hint
from demine.coach.advice import advise
from demine.formats import mines_id
from demine.solver import analyze
from tests.support import brute_force
from tests.support.entailment import forces, is_minimal, is_sound
from tests.support.positions import from_rows, half_cleared, lattice, scattered
from tests.support.strategies import small_positions


def with_random_flags(position, rng):
    return replace(position, flag_mask=position.grid.mask(c for c in position.covered if rng.random() < 0.3))


def check_proof(position, found, safe, mines):
    assert is_sound(position, found)
    assert is_minimal(position, found)
    proof = found.steps[:-1] if found.pattern else found.steps
    assert {clue for step in proof for clue in step.clues} == set(found.clues)
    assert found.cell in (proof[-1].safe if found.is_safe else proof[-1].mines)
    for step in found.steps:
        assert step.supposing or (set(step.safe) <= safe and set(step.mines) <= mines)
        assert set(step.bound) <= set(position.covered)
        assert step.spoken in found.text
        assert "row " not in step.text


@settings(max_examples=200)
@given(small_positions(), st.randoms(use_true_random=True))
def test_just_the_certain_cells_have_proofs_and_they_are_sound_and_minimal(position, rng):
    position = with_random_flags(position, rng)
    odds = brute_force.odds(position, brute_force.layouts(position))
    safe, mines = ({cell for cell in odds if odds[cell] == chance} for chance in (0, 1))
    for cell in odds:
        found = explain(position, cell)
        assert (found is not None) == (cell in safe | mines)
        if found:
            assert (found.cell, found.is_safe, found.chance) == (cell, cell in safe, odds[cell])
            check_proof(position, found, safe, mines)
    found = hint(position)
    assert found.is_safe == bool(safe)
    assert found.chance == pytest.approx(odds[found.cell])
    assert set(found.wrong_flags) == safe & set(position.flags)
    if safe:
        check_proof(position, found, safe, mines)


@pytest.mark.parametrize("seed", range(80))
def test_proofs_among_scattered_numbers_are_sound_and_minimal(seed):
    position = with_random_flags(scattered("6x5/8", 19, seed), Random(seed))
    analysis = analyze(position)
    safe, mines = set(analysis.safe), set(analysis.mines)
    for cell in safe | mines:
        check_proof(position, explain(position, cell), safe, mines)


@pytest.mark.parametrize("seed", range(6))
def test_the_hints_of_a_hard_game_are_sound_and_minimal(seed):
    game = Game("12x10/28", seed=seed, difficulty="hard")
    game.open(5, 5)
    while not game.is_over:
        position = game.position
        analysis, found = analyze(position), hint(position)
        check_proof(position, found, set(analysis.safe), set(analysis.mines))
        game.open(*found.cell)
    assert game.state is State.WON


@given(small_positions())
def test_no_proof_is_longer_than_one_that_two_numbers_give(position):
    found = hint(position)
    numbers = list(position.grid.cells(position.open_mask))
    is_plain = all(step.safe or step.mines for step in found.steps)
    for count in (1, 2):
        for clues in combinations(numbers, count):
            if any(forces(position, clues, False, cell, False) for cell in position.covered):
                assert not found.uses_mine_count
                assert len(found.clues) <= count or (count == 2 and is_plain)
                return


def win_by_hints(game):
    while not game.is_over:
        found = hint(game.position)
        assert found.is_safe
        for cell in found.safe:
            game.open(*cell)
    assert game.state is State.WON


@pytest.mark.parametrize("batch", range(4))
def test_hints_alone_win_200_no_guess_expert_boards(batch):
    for seed in range(50 * batch, 50 * batch + 50):
        game = Game("expert", seed=seed, no_guess=True)
        game.open(8, 15)
        win_by_hints(game)


def test_hints_win_the_board_that_looks_unsolvable():
    layout = mines_id.read("9x9:4,4,m00b7d48a3e0231c419200")
    game = Game(layout)
    game.open(*layout.start)
    assert all(explain(game.position, cell).is_safe for cell in [(1, 6), (5, 2)])
    win_by_hints(game)


def test_the_closest_of_equally_simple_proofs_is_taken():
    position = from_rows(["1.1.....1.1"], 4)
    assert hint(position, near=(0, 0)).cell == (0, 3)
    assert hint(position, near=(0, 10)).cell == (0, 7)


def test_a_simpler_proof_beats_a_closer_one():
    assert hint(from_rows(["1.1......0"], 3), near=(0, 3)).cell == (0, 8)


def test_a_proof_from_flagged_mines_counts_as_simpler():
    assert hint(from_rows(["1.1.....1F1"], 4), near=(0, 0)).cell == (0, 7)


def test_an_unproven_flag_proves_nothing():
    found = hint(from_rows(["01F", "01."], 1))
    assert (found.is_safe, found.chance, found.steps, found.wrong_flags) == (False, 0.5, (), ())


def test_a_guess_is_the_advice_in_the_callers_words():
    position = from_rows(["01.", "01."], 1)
    advice, found = advise(position), hint(position, name=lambda cell: f"square {cell}")
    assert (found.cell, found.chance, found.exact) == (advice.cell, advice.chance, True)
    assert f"square {found.cell}" in found.text.lower()
    assert "50" in found.text
    assert "column" not in found.text


def test_an_open_cell_has_no_proof():
    assert explain(from_rows(["1.."], 1), (0, 0)) is None


def test_bad_input_is_refused():
    with pytest.raises(DemineError, match="no move"):
        hint(Position.parse("2x1/1\n1."))
    with pytest.raises(Contradiction):
        hint(Position.parse("3x1/1\n1.0"))
    with pytest.raises(DemineError, match="outside"):
        explain(from_rows(["1.."], 1), (0, 3))


def test_quick_gives_the_same_hint_or_none():
    position = half_cleared("expert", 1)
    assert hint(position, quick=True) == hint(position)
    with pytest.raises(TooHard):
        hint(lattice("40x40/330", 1), quick=True)


def test_the_largest_board_gets_a_short_proof():
    position = scattered("255x255/13000", 3000, 1)
    found = hint(position, near=(200, 200))
    assert found.is_safe
    assert len(found.clues) == 1
    assert forces(position, found.clues, False, found.cell, False)
