"""The result of a run of games."""

from dataclasses import dataclass, field
from math import sqrt

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations."""


@dataclass(frozen=True, slots=True)
class Result:
    """Results add up with `+`, and are equal if their games and wins are."""

    games: int = 0
    wins: int = 0
    cpu_seconds: float = field(default=0.0, compare=False)
    mistakes: int = field(default=0, compare=False)
    bad_luck: int = field(default=0, compare=False)
    """The losses of each cause, which are judged only where they are saved."""

    @property
    def win_rate(self) -> float:
        """From 0 to 1; 0 if no game was played."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the true win rate."""
        games, wins = self.games, self.wins
        if not games:
            return 0.0, 1.0
        middle = (wins + Z**2 / 2) / (games + Z**2)
        margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
        return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0

    @property
    def ms_per_game(self) -> float:
        """CPU time, dealing included."""
        return 1000 * self.cpu_seconds / self.games if self.games else 0.0

    def __add__(self, other: "Result") -> "Result":
        return Result(
            self.games + other.games,
            self.wins + other.wins,
            self.cpu_seconds + other.cpu_seconds,
            self.mistakes + other.mistakes,
            self.bad_luck + other.bad_luck,
        )

    def __str__(self) -> str:
        low, high = self.interval
        won = (
            f"Won {self.wins:,} of 1 game"
            if self.games == 1
            else f"Won {self.wins:,} of {self.games:,} games"
        )
        return (
            f"{won}: {self.win_rate:.2%} "
            f"(95% interval {low:.2%} to {high:.2%}), {self.ms_per_game:.2f} ms of CPU a game"
        )
