"""Rated puzzles: their difficulty, how they are made, and the rating that follows the answers."""

from random import Random
from statistics import mean

import pytest

from demine import Position
from demine.app.turns import finish
from demine.coach.puzzles.difficulty import grade
from demine.coach.puzzles.making import EASIEST, HARDEST, make
from demine.coach.puzzles.rating import HIGHEST, LOWEST, Rating
from demine.solver.budget import Budget
from demine.solver.proving.certainty import certainty
from tests.support import brute_force
from tests.support.puzzle_players import stream


def difficulty(text):
    position = Position.parse(text.replace(" ", "\n"))
    return grade(position, certainty(position, Budget()), Budget()).difficulty


def test_a_harder_proof_is_a_harder_puzzle():
    flagged_mine = difficulty("4x1/1 1F1.")
    unflagged_mine = difficulty("4x1/1 1.1.")
    pattern = difficulty("5x2/2 111.. .....")
    chain = difficulty("7x7/13 ..F1000 ..42000 ..F2110 ..22F21 ..223.. .3..... .......")
    assert flagged_mine < unflagged_mine < pattern < chain
    assert (flagged_mine <= EASIEST, chain > 1800) == (True, True)


@pytest.mark.parametrize("target", range(EASIEST, HARDEST + 1, 300))
def test_puzzles_lie_near_the_target_and_have_a_few_safe_cells(target):
    puzzles = [finish(make(target, Random(seed))) for seed in range(5)]
    assert abs(mean(puzzle.difficulty for puzzle in puzzles) - target) <= 150
    assert len({str(puzzle.position) for puzzle in puzzles}) == len(puzzles)
    for position, _, key in puzzles:
        certain = certainty(position, Budget())
        assert key in position.grid.cells(certain.safe)
        assert certain.safe.bit_count() <= 4
        assert not position.flag_mask & ~certain.mines
        if len(position.covered) <= 16:
            safe = set(position.covered).difference(*brute_force.layouts(position))
            assert safe == set(position.grid.cells(certain.safe))


@pytest.mark.parametrize("skill", [450, 1000, 1600, 2150])
def test_the_rating_finds_the_skill_and_the_stream_follows(skill):
    difficulties, results, ratings = zip(*list(stream(skill, seed=1, count=70))[40:], strict=True)
    assert abs(mean(rating.value for rating in ratings) - skill) <= 130
    assert abs(mean(difficulties) - max(skill - 120, EASIEST)) <= 150
    assert 0.45 <= mean(results) <= 0.85


def test_a_rating_moves_the_right_way_and_stays_in_range():
    for is_solved, end in ((True, HIGHEST), (False, LOWEST)):
        rating = Rating()
        for _ in range(200):
            before, rating = rating, rating.after(rating.value, is_solved)
            assert rating.value == end or (rating.value > before.value) == is_solved
        assert rating.value == end
    settled = Rating(1200, 60**2)
    assert settled.after(1500, True).value > settled.after(900, True).value > settled.value
    assert (Rating().is_provisional, settled.is_provisional) == (True, False)
