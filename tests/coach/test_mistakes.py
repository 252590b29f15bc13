from dataclasses import replace
from random import Random

import pytest

from demine import Game, probabilities
from demine.coach.mistakes import from_mistake
from tests.support.positions import from_rows


def certain(position, chance):
    return {cell for cell, odds in probabilities(position).items() if odds == chance}


@pytest.mark.parametrize("seed", range(3))
def test_a_mistake_becomes_a_puzzle_about_that_part_of_the_board_with_true_answers(seed):
    game, rng = Game("expert", seed=seed, no_guess=True), Random(seed)
    game.open(8, 15)
    sizes = []
    while not game.is_over:
        position, safe = game.position, certain(game.position, 0)
        grid = position.grid
        frontier = set(grid.cells(grid.spread(position.open_mask) & position.covered_mask))
        opened = rng.choice(sorted(frontier - safe))
        it = from_mistake(position, grid.mask([opened]))
        part, top, left = it.position, opened[0] - it.mistake[0], opened[1] - it.mistake[1]
        inner = [(row, col) for row in range(1, part.height - 1) for col in range(1, part.width - 1)]
        assert all(part.number(row, col) == position.number(top + row, left + col) for row, col in inner)
        assert set(it.safe) == certain(part, 0)
        assert {(top + row, left + col) for row, col in it.safe} <= safe
        if not it.safe:
            assert certain(part, 1) - part.flags == {it.mistake}
            assert opened in certain(position, 1)
        sizes.append(max(part.width, part.height))
        for cell in safe:
            game.open(*cell)
    assert sum(size <= 14 for size in sizes) >= 0.8 * len(sizes)


def test_a_mistake_keeps_only_proven_flags():
    position = from_rows(["1F1F.F"], 2)
    assert from_mistake(position, 1 << 4).position == replace(position, flag_mask=0b10)


def test_a_forced_guess_makes_no_puzzle():
    assert from_mistake(from_rows(["01.", "01."], 1), 1 << 2) is None
