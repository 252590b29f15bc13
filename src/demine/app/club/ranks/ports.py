"""What the app needs of the rankings that players share."""

from typing import NamedTuple, Protocol

from demine.app.club.ranks.categories import Category
from demine.app.protocol.ranks import Period, RankedWin
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary


class Listing(NamedTuple):
    """One table: each player's best in a category, in the period that `now_ms` lies in."""

    category: Category
    period: Period
    now_ms: int


class OwnWin(NamedTuple):
    id: str
    """As in `RankedWin.game`."""
    is_struck: bool


class Member(NamedTuple):
    id: int
    name: str | None
    joined_at: int
    wins: int
    daily_wins: int


class SharedRankings(Protocol):
    """What is the same for everyone. Struck games, banned players and nameless ones are left out."""

    def entries(self, listing: Listing, offset: int, limit: int) -> list[RankedWin]:
        """The fastest first. Of two equal times, the earlier stands first."""

    def standing(self, listing: Listing, player: int | None) -> tuple[int, RankedWin | None]:
        """How many entries there are, and this player's. A nameless player is told where they would stand."""

    def rule_sets(self, level: str) -> list[str]:
        """Those in which somebody has a ranked win."""

    def replay(self, win_id: str) -> tuple[Summary, Packed] | None:
        """The summary names the player. The caller keeps the game's secret."""

    def member(self, name: str) -> Member | None: ...

    def categories(self, player: int) -> list[Category]:
        """Those of the levels in which the player has a ranked win."""


class Rankings(SharedRankings, Protocol):
    """For one player."""

    def me(self) -> Member: ...

    def add(self, category: Category, game: Summary, now_ms: int) -> None: ...

    def own_win(self, game_id: str) -> OwnWin | None: ...

    def forget_deleted(self, now_ms: int) -> None:
        """Drops the wins that are no longer in the player's history. Their next best take their places."""

    def daily_secret(self) -> str:
        """The club's own, made when it is first needed."""

    def count_try(self, day: str) -> None: ...

    def tries(self, day: str) -> int:
        """How often the player has begun that day's board on its day. Only the latest day is kept."""
