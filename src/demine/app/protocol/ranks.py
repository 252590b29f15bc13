"""A club's rankings and profiles."""

from enum import StrEnum
from typing import Literal, TypeAlias

from demine.app.protocol import Data, Message, Query
from demine.app.protocol.codec import Count, Uuid
from demine.app.protocol.rooms import PastRace

NoRank: TypeAlias = Literal[
    "level", "imported", "known", "assisted", "training", "paused", "low_bbbv", "late", "not_first", "struck"
]
"""Why a win is on no table. `late` and `not_first` are for the daily board."""


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"


class RuleSet(Data):
    key: str
    label: str


class RankedWin(Data):
    """A player's best in one table."""

    rank: int
    player: str | None
    """None only for the player's own, while they have no name. It is then where they would stand."""
    time_ms: int
    game: str
    """The id by which anyone opens its replay."""
    won_at: int


class RankingTable(Message):
    level: str
    """A level's name, or `daily`."""
    levels: list[str]
    rules: str
    rule_sets: list[RuleSet]
    """Those to choose from at this level."""
    period: Period
    day: str | None
    """The date of a daily board."""
    today: str
    next_day_at: int
    total: int
    page: int
    page_size: int
    entries: list[RankedWin]
    own: RankedWin | None


class Placing(Data):
    """The table to tell of after a win: the longest period in which it is the player's best, or today's."""

    level: str
    rules: str
    period: Period
    day: str | None
    rank: int
    total: int
    is_best: bool
    """If not, `rank` is that of a faster win of the player's."""
    needs_name: bool


class RankVerdict(Message):
    unranked: NoRank | None
    least_bbbv: int | None
    placing: Placing | None


class ProfileRecord(Data):
    level: str
    rules: RuleSet
    is_default: bool
    """Whether these are the level's default rules."""
    best: RankedWin
    total: int


class Profile(Message):
    name: str | None
    is_own: bool
    joined_at: int
    wins: int
    """The ranked ones, of which `daily_wins` were on daily boards."""
    daily_wins: int
    records: list[ProfileRecord]
    races: list[PastRace]
    """The latest few."""


class Tries(Message):
    day: str
    count: int


class GetTable(Query[RankingTable]):
    level: str | None = None
    """By default, the level and rules of the page's game."""
    rules: str | None = None
    period: Period = Period.ALL
    day: str | None = None
    page: Count = 0


class GetVerdict(Query[RankVerdict]):
    """On a game that the player has won."""

    game: Uuid


class GetTries(Query[Tries]):
    """How often the player has begun today's board."""


class GetProfile(Query[Profile]):
    name: str | None = None
    """By default, the player's own."""
