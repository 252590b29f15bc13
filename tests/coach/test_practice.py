from itertools import combinations
from random import Random

import pytest

from demine import DemineError, probabilities
from demine.coach import hint, obvious_moves
from demine.coach.practice import TOPICS, puzzle
from tests.support.entailment import forces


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
