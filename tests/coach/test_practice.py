from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from demine import DemineError, Game, probabilities
from demine.coach import hint, obvious_moves
from demine.coach.practice import TOPICS, from_mistake, puzzle
from tests.support.entailment import forces
from tests.support.positions import from_rows


def certain(position, chance):
    return {cell for cell, odds in probabilities(position).items() if odds == chance}


def numbers_of(position):
    return list(position.grid.cells(position.open_mask & position.grid.spread(position.covered_mask)))


@pytest.mark.parametrize("topic", TOPICS)
def test_puzzles_are_small_varied_and_need_their_topic(topic):
    puzzles = [puzzle(topic, Random(seed)) for seed in range(12)]
    assert len({str(it.position) for it in puzzles}) >= 11
    for it in puzzles:
        position, found = it.position, hint(it.position)
        assert position.width <= 8
        assert position.height <= 6
        assert set(it.safe) == certain(position, 0) != set()
        assert set(position.flags) <= certain(position, 1)
        obvious = {cell for action, cell in obvious_moves(position) if action == "open"}
        assert obvious == (set(it.safe) if topic == "simple" else set())
        assert found.uses_mine_count == (topic == "mine-count")
        assert found.pattern == topic or not topic.startswith("1-")


@pytest.mark.parametrize("seed", range(4))
def test_no_two_numbers_solve_a_hard_puzzle(seed):
    it = puzzle("hard", Random(seed))
    pairs = combinations(numbers_of(it.position), 2)
    assert not any(forces(it.position, pair, False, cell, False) for pair in pairs for cell in it.safe)


@pytest.mark.parametrize("seed", range(8))
def test_all_the_numbers_do_not_solve_a_mine_count_puzzle(seed):
    it = puzzle("mine-count", Random(seed))
    assert not any(forces(it.position, numbers_of(it.position), False, cell, False) for cell in it.safe)


def test_a_seed_gives_one_puzzle():
    assert puzzle("1-2", Random(5)) == puzzle("1-2", Random(5))


def test_an_unknown_topic_is_refused():
    with pytest.raises(DemineError, match="'2-2' is not a topic"):
        puzzle("2-2", Random(0))


def placements(part, whole):
    """Where the part's open cells line up with the whole's."""
    for top in range(whole.height - part.height + 1):
        for left in range(whole.width - part.width + 1):
            cells = [(row, col) for row in range(part.height) for col in range(part.width)]
            inner = [
                (row, col) for row, col in cells if 0 < row < part.height - 1 and 0 < col < part.width - 1
            ]
            if all(part.number(row, col) == whole.number(top + row, left + col) for row, col in inner):
                yield top, left


@pytest.mark.parametrize("seed", range(3))
def test_a_mistake_becomes_a_small_puzzle_with_true_answers(seed):
    game = Game("expert", seed=seed, no_guess=True)
    game.open(8, 15)
    sizes = []
    while not game.is_over:
        position = game.position
        it, safe = from_mistake(position), certain(position, 0)
        assert set(it.safe) == certain(it.position, 0) != set()
        assert any(
            {(top + row, left + col) for row, col in it.safe} <= safe
            for top, left in placements(it.position, position)
        )
        sizes.append(max(it.position.width, it.position.height))
        for cell in safe:
            game.open(*cell)
    assert sum(size <= 14 for size in sizes) >= 0.8 * len(sizes)


def test_a_mistake_keeps_only_proven_flags():
    position = from_rows(["1F1F.F"], 2)
    assert from_mistake(position).position == replace(position, flag_mask=0b10)


def test_a_guess_makes_no_puzzle():
    with pytest.raises(DemineError, match="no provably safe cell"):
        from_mistake(from_rows(["01.", "01."], 1))
