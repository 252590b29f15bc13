"""A simulated player in the stream of puzzles."""

from random import Random

from demine.app.turns import finish
from demine.coach.puzzles.making import make
from demine.coach.puzzles.rating import Rating


def stream(skill, seed, count, rating=None):
    """Each puzzle's difficulty, whether it was solved, and the rating after it.

    The player has even chances at a puzzle as hard as their skill, and ten times the odds at 400 less.
    """
    rng, rating = Random(seed), rating or Rating()
    for _ in range(count):
        difficulty = finish(make(rating.next_target(rng), rng)).difficulty
        is_solved = rng.random() < 1 / (1 + 10 ** ((difficulty - skill) / 400))
        rating = rating.after(difficulty, is_solved)
        yield difficulty, is_solved, rating
