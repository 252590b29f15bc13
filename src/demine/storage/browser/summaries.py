"""A tab's summaries, which come from IndexedDB bit by bit and yet give only whole answers.

Each question first checks that the rows it depends on are loaded, and otherwise ends the message with
`NotFetched`. Those that play asks depend on a few rows. Every other depends on them all.
"""

import sqlite3
from collections.abc import Collection
from enum import StrEnum

from demine.app.protocol.codec import Json
from demine.app.records.summary import Summary
from demine.rules.record import Origin, Record
from demine.storage.queries import SqlSummaries

QUIET_SLICE = 200
"""So few rows load in less than a frame."""
_URGENT_SLICE = 4000
_PLACES = 5
_EVERY_ROW = 2**32 - 1
_MOST_LOOKUPS = 4


class NotFetched(BaseException):
    """Something in IndexedDB is needed. It is no `Exception`, so that no handler takes it for a failure."""

    def __init__(self, **need: object) -> None:
        self.need = need


class Ranking(StrEnum):
    """An order in which IndexedDB can find games without reading the rest. These names are stored."""

    UNFINISHED = "unfinished"
    BEST = "best"
    DAILY = "daily"
    RECENT = "recent"


def ranks(game: Summary) -> list[list[str | int]]:
    """Where a game stands: each place is a ranking, a group within it, and what that group is sorted by.

    A ranking must hold all that the query of `SqlSummaries` that relies on it would select.
    """
    places: list[list[str | int]] = []
    if not game.has_ended:
        places.append([Ranking.UNFINISHED, "", -game.started_at])
    elif game.origin != Origin.IMPORTED.value:
        places.append([Ranking.RECENT, "", -game.started_at])
    if game.result == "won" and game.ranked:
        places.append([Ranking.BEST, f"{game.size} {game.rule_set}", game.time_ms, game.started_at])
    if game.result == "won" and game.daily is not None:
        places.append([Ranking.DAILY, "", game.daily])
    return places


class TabSummaries(SqlSummaries):
    def __init__(self, database: sqlite3.Connection) -> None:
        self.loaded = SqlSummaries(database)
        """Answers from the rows that happen to be here."""
        self.held_elsewhere: frozenset[str] = frozenset()
        """The games that other tabs are playing."""
        self.is_whole = False
        self.is_cut_off = False
        """IndexedDB cannot be read, so this message must make do with what is loaded."""
        self._memory = database
        self._sliced_up_to = ""
        self._depths: dict[str, int] = {}
        self._looked_up: set[str] = set()
        self._lookups = 0

    @property
    def _database(self) -> sqlite3.Connection:  # type: ignore[override]
        """Every inherited query comes through here, so a new one is right without a word in this class."""
        self.need_slice(_URGENT_SLICE)
        return self._memory

    def put(self, summary: Summary) -> None:
        self.loaded.put(summary)

    def note_progress(self, record: Record) -> None:
        self.loaded.note_progress(record)

    def delete(self, game_id: str) -> None:
        # An ended game leaves a gap in rankings of which only the top is loaded.
        if (game := self.get(game_id)) and game.has_ended:
            self.need_slice(_URGENT_SLICE)
        self.loaded.delete(game_id)

    def get(self, game_id: str) -> Summary | None:
        game = self.loaded.get(game_id)
        if game is None and self._may_lack_rows and game_id not in self._looked_up:
            # Each lookup runs the message again, which an import of many games could not afford.
            if self._lookups >= _MOST_LOOKUPS:
                self.need_slice(_URGENT_SLICE)
            self._lookups += 1
            raise NotFetched(id=game_id)
        return game

    def latest_unfinished(self, held: Collection[str]) -> str | None:
        self._need_top(Ranking.UNFINISHED, _EVERY_ROW)
        return self.loaded.latest_unfinished(self.held_elsewhere.union(held))

    def unfinished(self) -> list[Summary]:
        self._need_top(Ranking.UNFINISHED, _EVERY_ROW)
        return self.loaded.unfinished()

    def best(self, size: str, rule_set: str, count: int = 1) -> list[Summary]:
        self._need_top(Ranking.BEST, max(count, _PLACES))
        return self.loaded.best(size, rule_set, count)

    def won_categories(self) -> list[tuple[str, str]]:
        self._need_top(Ranking.BEST, _PLACES)
        return self.loaded.won_categories()

    def recently_played(self, count: int) -> list[str]:
        self._need_top(Ranking.RECENT, count)
        return self.loaded.recently_played(count)

    def daily_streak(self, today: str) -> int:
        self._need_top(Ranking.DAILY, _EVERY_ROW)
        return self.loaded.daily_streak(today)

    def prepare_for_play(self) -> None:
        """A short history is whole after this."""
        if not self._sliced_up_to:
            self.need_slice(QUIET_SLICE)
        self._need_top(Ranking.BEST, _PLACES)

    def need_slice(self, count: int) -> None:
        """Asks for the next rows in order of id, unless there are no more."""
        if self._may_lack_rows:
            raise NotFetched(after=self._sliced_up_to, count=count)

    def note_loaded(self, need: Json, ids: Collection[str]) -> None:
        """These rows were the answer to that need."""
        if "id" in need:
            self._looked_up.add(need["id"])
        elif "ranking" in need:
            self._depths[need["ranking"]] = need["count"]
        else:
            self._sliced_up_to = max(ids, default=self._sliced_up_to)
            self.is_whole = len(ids) < need["count"]

    def note_losses(self) -> None:
        """Another tab has deleted games, so others may have risen to the top."""
        self._depths = {}

    def end_message(self) -> None:
        self._lookups, self.is_cut_off = 0, False

    @property
    def _may_lack_rows(self) -> bool:
        return not (self.is_whole or self.is_cut_off)

    def _need_top(self, ranking: Ranking, count: int) -> None:
        """That many rows from each of its groups."""
        if self._may_lack_rows and self._depths.get(ranking, 0) < count:
            raise NotFetched(ranking=ranking, count=count)
