"""Which wins are compared with each other, and which are ranked at all."""

from typing import NamedTuple, Self

from demine.app.club.ranks.days import end_of
from demine.app.history.level_names import level_name
from demine.app.protocol.ranks import NoRank, Period
from demine.app.records.rule_sets import rule_set
from demine.app.records.summary import Summary
from demine.rules import LEVELS, Options
from demine.rules.levels import COMPETITION_BEGINNER
from demine.rules.options import COMPETITION, TRAINING
from demine.rules.record import Origin

DAILY = "daily"
LEAST_BBBV = {
    "beginner": 2,
    "intermediate": 30,
    "expert": 100,
    "easy": 2,
    "medium": 30,
    "hard": 100,
    "huge": 100,
    "evil": 100,
}
"""The levels that have tables. The first three are the world ranking's limits, and the rest copy those."""


class Category(NamedTuple):
    level: str
    """A level's name, or `DAILY`."""
    variant: str
    """A rule set, or the daily board's date."""

    @classmethod
    def of(cls, level: str, rules: str) -> Self | None:
        """For a game's level and rule set, unless that level has no table."""
        is_small_beginner = level == COMPETITION_BEGINNER.name and rules == COMPETITION.key
        name = "beginner" if is_small_beginner else level_name(level)
        return cls(name, rules) if name in LEAST_BBBV else None

    @classmethod
    def of_game(cls, game: Summary) -> Self | None:
        return cls(DAILY, game.daily) if game.daily else cls.of(game.level, game.rule_set)

    @property
    def periods(self) -> tuple[Period, ...]:
        """The longest first."""
        return (Period.ALL,) if self.level == DAILY else (Period.ALL, Period.WEEK, Period.TODAY)


def default_rules(level: str) -> str:
    return rule_set(LEVELS[level], LEVELS[level].rules(Options()))


def why_unranked(win: Summary) -> NoRank | None:
    """All that the game itself can tell. That it was played here, and at the first try, is the referee's."""
    category = Category.of_game(win)
    checks: dict[NoRank, object] = {
        "imported": win.origin == Origin.IMPORTED,
        "level": category is None,
        "late": win.daily and win.started_at + win.time_ms >= end_of(win.daily),
        "known": win.origin != Origin.PLAYED and not win.daily,
        "assisted": win.assisted,
        "training": TRAINING.key in win.rule_set.split(),
        "paused": win.paused,
        "low_bbbv": category and (win.bbbv or 0) < LEAST_BBBV.get(category.level, 0),
    }
    # A summary does not say that it is a fork's, except by being unranked for no other reason.
    otherwise: NoRank | None = None if win.ranked or win.daily else "known"
    return next((reason for reason, applies in checks.items() if applies), otherwise)
