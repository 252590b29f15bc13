"""What the app needs from storage: one player's games, settings and progress, through named queries."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import NamedTuple, Protocol

from demine.app.protocol.codec import Json
from demine.app.records.packing import DAMAGED, DamagedRecord, Packed, journal_lines
from demine.app.records.summary import Summary
from demine.app.turns import Steps
from demine.rules import DemineError
from demine.rules.record import Record


class StoreError(DemineError):
    """The store could not be read or written. Nothing in it has changed."""


class FetchFailed(StoreError):
    """A game could not be fetched this time. It may well be undamaged."""


class Repaired(StoreError):
    """The transaction found damage, which has since been repaired. It can be tried again."""


class Sort(StrEnum):
    DATE = "date"
    TIME = "time"
    BBBV = "bbbv"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class Filter(NamedTuple):
    """Chooses among the games that have ended. None lets every value through."""

    size: str | None = None
    rule_set: str | None = None
    result: str | None = None


class Tally(NamedTuple):
    won: int
    lost: int
    abandoned: int
    streak: int
    """Wins in a row, up to the newest game. An abandoned game ends a streak."""
    best_streak: int


class Win(NamedTuple):
    started_at: int
    time_ms: int
    solved_bbbv: int


class BbbvBest(NamedTuple):
    """The fastest of the `wins` on boards of one 3BV."""

    bbbv: int
    wins: int
    time_ms: int
    game: str


class BestWins(NamedTuple):
    """Of two equal wins, the earlier is the best."""

    by_bbbv: list[BbbvBest]
    """From the lowest 3BV."""
    speed: Summary | None
    efficiency: Summary | None
    no_flag: Summary | None
    """The fastest of the `no_flag_wins`."""
    no_flag_wins: int


class Summaries(Protocol):
    def get(self, game_id: str) -> Summary | None: ...

    def latest_unfinished(self, held: Collection[str]) -> str | None:
        """The id of the newest unfinished game that is not among those held."""

    def unfinished(self) -> list[Summary]:
        """Newest first."""

    def best(self, size: str, rule_set: str, count: int = 1) -> list[Summary]:
        """The fastest ranked wins. Of two equal times, the earlier stands first."""

    def won_categories(self) -> list[tuple[str, str]]:
        """Each (size, rule set) that has a ranked win."""

    def recently_played(self, count: int) -> list[str]:
        """The ids of the player's own newest games that have ended."""

    def daily_streak(self, today: str) -> int:
        """How many dates in a row have a daily win that was not late, ending today or else yesterday."""

    def daily_wins(self, first: str, last: str) -> list[Summary]:
        """The won daily games of these dates and those between, late ones too. The fastest come first."""

    def count(self, wanted: Filter) -> int: ...

    def games(
        self, wanted: Filter, sort: Sort, *, descending: bool, limit: int, offset: int = 0
    ) -> list[Summary]:
        """Games that lack the figure come last, and of equal ones the newer first."""

    def games_after(self, started_at: int, game_id: str, limit: int) -> list[Summary]:
        """The next ended games by date. Unlike an offset, this place holds while games come and go."""

    def categories(self) -> list[tuple[str, str]]:
        """Each (size, rule set) in which a game has ended."""

    def levels_played(self, size: str, rule_set: str) -> list[str]: ...

    def tally(self, size: str, rule_set: str) -> Tally: ...

    def comparable_wins(self, size: str, rule_set: str) -> list[Win]:
        """Oldest first: the ranked wins or, among imported games, all wins."""

    def best_wins(self, size: str, rule_set: str) -> BestWins:
        """Among the ranked wins."""

    def place(self, win: Summary) -> int:
        """Where a ranked win stands in the order of `best`, from 1."""

    def ranked_results(self, size: str, rule_set: str) -> str:
        """A letter for each ranked game that has ended, oldest first: w, l or a."""

    def ranked_game(self, size: str, rule_set: str, index: int) -> Summary:
        """The game of one letter of `ranked_results`."""


class Store(Protocol):
    """An adapter subclasses this, and so gets the methods that have a body."""

    @property
    def summaries(self) -> Summaries: ...

    def transaction(self, *, write: bool) -> AbstractContextManager[None]:
        """Every other call is made inside one. Its writes are all kept, or on an exception all dropped."""

    def get_packed(self, game_id: str) -> Packed | None:
        """The game as it is stored, at a cost that hardly grows with its length."""

    def put_packed(self, document: bytes, summary: Summary) -> None: ...

    def append_packed(self, game_id: str, lines: Sequence[tuple[int, str]], time_ms: int) -> None:
        """Adds at least one numbered line to a game's journal, and brings its summary up to the last."""

    def delete(self, game_id: str) -> None:
        """Its review goes too."""

    def clear(self) -> None:
        """Deletes every game but the unfinished ones, and their reviews. Progress stays."""

    def reviews(self, game_ids: Collection[str]) -> dict[str, Json]:
        """What is kept of these games' reviews. One that is missing or damaged is left out."""

    def put_review(self, game_id: str, review: Json) -> None:
        """Does nothing if there is no such game."""

    def progress(self, kind: str) -> Json:
        """A kind's table, which is empty if there is none. Use it through `app/progress/kinds.py`."""

    def put_progress(self, kind: str, table: Json) -> None: ...

    def setting(self, name: str) -> Json | None: ...

    def put_setting(self, name: str, value: Json) -> None: ...

    def last_applied(self, client: str) -> int:
        """The number of this page's last stored command, or 0."""

    def put_last_applied(self, client: str, number: int) -> None: ...

    def get(self, game_id: str) -> Record | None:
        packed = self.get_packed(game_id)
        return _checked(packed.unpack(), game_id) if packed else None

    def get_in_steps(self, game_id: str, *, with_pointer: bool = True) -> Steps[Record | None]:
        """`get`, for a game that may be long."""
        if (packed := self.get_packed(game_id)) is None:
            return None
        return _checked((yield from packed.unpack_in_steps(with_pointer=with_pointer)), game_id)

    def put(self, record: Record, summary: Summary) -> None:
        self.put_packed(Packed.of(record).document, summary)

    def append(self, record: Record, first_new: int) -> None:
        """A cheaper `put` for a stored game that has only gained the events from `first_new` on."""
        if lines := journal_lines(record, first_new):
            self.append_packed(record.id, lines, record.time_ms)


def _checked(record: Record, game_id: str) -> Record:
    # A damaged index can lead to another game's row.
    if record.id != game_id:
        raise DamagedRecord(DAMAGED)
    return record
