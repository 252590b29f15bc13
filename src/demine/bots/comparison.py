"""Two strategies' results on the same boards."""

from dataclasses import dataclass, field
from math import sqrt

from demine.bots.result import Result, Z


@dataclass(frozen=True, slots=True)
class Comparison:
    """Comparisons add up with `+`."""

    strategy: Result = field(default_factory=Result)
    against: Result = field(default_factory=Result)
    both_won: int = 0

    @property
    def games(self) -> int:
        return self.strategy.games

    @property
    def only_strategy(self) -> int:
        """The boards that `strategy` won and `against` lost."""
        return self.strategy.wins - self.both_won

    @property
    def only_against(self) -> int:
        return self.against.wins - self.both_won

    @property
    def difference(self) -> float:
        """The win rate of `strategy` minus that of `against`."""
        return (self.only_strategy - self.only_against) / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's 95% interval for the true difference. Boards that ended alike add no noise."""
        games = self.games + 2
        ahead, behind = (self.only_strategy + 1) / games, (self.only_against + 1) / games
        margin = Z * sqrt((ahead + behind - (ahead - behind) ** 2) / games)
        return max(-1.0, ahead - behind - margin), min(1.0, ahead - behind + margin)

    def __add__(self, other: "Comparison") -> "Comparison":
        return Comparison(
            self.strategy + other.strategy, self.against + other.against, self.both_won + other.both_won
        )

    def __str__(self) -> str:
        return self.report("the first", "the second")

    def report(self, name: str, other: str) -> str:
        """The comparison in words, with these names for the two strategies."""
        low, high = (100 * end for end in self.interval)
        verdict = (
            "These games do not show which is better."
            if low <= 0 <= high
            else f"The better one is {name if low > 0 else other}."
        )
        return (
            f"{name}: {self.strategy}\n{other}: {self.against}\n"
            f"Boards won by one alone: {self.only_strategy:,} by {name}, {self.only_against:,} by {other}\n"
            f"Difference: {100 * self.difference:+.2f} points (95% interval {low:+.2f} to {high:+.2f})\n"
            f"{verdict}"
        )
