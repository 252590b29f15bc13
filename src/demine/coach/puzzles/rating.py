"""A player's puzzle rating: Glicko, with each puzzle as an opponent whose rating is its difficulty."""

from math import log, sqrt
from random import Random
from typing import NamedTuple

LOWEST, HIGHEST = 100, 3000

_SLOPE = log(10) / 400
_FIRST_VARIANCE = 350**2
_DRIFT = 11.0
"""How far a player's skill may move between two puzzles. It keeps a settled rating moving."""
_LONG_RUN = 4
_DRIFT_IN_A_RUN = 45.0
"""A long run of equal results suggests that the rating is far off, so it moves faster."""
_SETTLED_VARIANCE = 120**2
_EASIER_BY = 140
"""Puzzles lie this far below the rating on average, so that about two in three are solved."""
_SPREAD = 200


class Rating(NamedTuple):
    value: int = 800
    variance: int = _FIRST_VARIANCE
    run: int = 0
    """How many puzzles in a row were solved or, below zero, missed."""

    @property
    def is_provisional(self) -> bool:
        return self.variance > _SETTLED_VARIANCE

    def after(self, difficulty: int, is_solved: bool) -> "Rating":
        run = max(self.run, 0) + 1 if is_solved else min(self.run, 0) - 1
        drift = _DRIFT_IN_A_RUN if abs(run) > _LONG_RUN else _DRIFT
        expected = chance_to_solve(self.value, difficulty)
        before = min(self.variance + drift**2, _FIRST_VARIANCE)
        variance = 1 / (1 / before + _SLOPE**2 * expected * (1 - expected))
        value = self.value + round(_SLOPE * variance * (is_solved - expected))
        return Rating(min(max(value, LOWEST), HIGHEST), round(variance), run)

    def next_target(self, rng: Random) -> float:
        """The difficulty that the next puzzle should have. A run shifts it, the more the less is known."""
        lean = sqrt(self.variance) * min(max(self.run / _LONG_RUN, -1), 1)
        return self.value + lean - _EASIER_BY + _SPREAD * (rng.random() - 0.5)


def chance_to_solve(rating: float, difficulty: float) -> float:
    return float(1 / (1 + 10 ** ((difficulty - rating) / 400)))
