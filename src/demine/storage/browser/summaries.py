"""A tab's summaries, which are loaded from IndexedDB as queries need them.

A query first checks that the rows it depends on are loaded, and raises `NotFetched` if not. Those that play
makes depend on the top of a ranking. Any other depends on all rows.
"""

import sqlite3
from collections.abc import Collection
from typing import Any

from demine.app.protocol.codec import Json
from demine.app.records.summary import Summary
from demine.storage.queries import ALL_ROWS, SqlSummaries
from demine.storage.rankings import BEST, Ranking

IDLE_SLICE = 200
"""This many rows load in less than a frame."""
_URGENT_SLICE = 4000
_FEWEST_OF_A_GROUP = 5
_MOST_LOOKUPS = 4


class NotFetched(BaseException):
    """Something in IndexedDB is needed. It is no `Exception`, so that no handler takes it for a failure."""

    def __init__(self, **need: object) -> None:
        self.need = need


class TabSummaries(SqlSummaries):
    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(database)
        self.loaded = SqlSummaries(database)
        """Answers from the rows that are loaded, without asking for more."""
        self.held_elsewhere: frozenset[str] = frozenset()
        """The games that other tabs are playing."""
        self.has_all_rows = False
        self.is_storage_down = False
        """IndexedDB cannot be read, so this message is answered from what is loaded."""
        self._sliced_up_to = ""
        self._loaded_depths: dict[str, int] = {}
        self._looked_up: set[str] = set()
        self._lookups = 0

    def delete(self, game_id: str) -> None:
        # An ended game leaves a gap in rankings of which only the top is loaded.
        if (game := self.get(game_id)) and game.has_ended:
            self.need_slice(_URGENT_SLICE)
        super().delete(game_id)

    def get(self, game_id: str) -> Summary | None:
        game = self.loaded.get(game_id)
        if game is None and self._may_lack_rows and game_id not in self._looked_up:
            # Each lookup runs the message again, which is too slow for an import of many games.
            if self._lookups >= _MOST_LOOKUPS:
                self.need_slice(_URGENT_SLICE)
            self._lookups += 1
            raise NotFetched(id=game_id)
        return game

    def latest_unfinished(self, held: Collection[str]) -> str | None:
        return super().latest_unfinished(self.held_elsewhere.union(held))

    def prepare_for_play(self) -> None:
        """Asks for the best times, and for a first slice, which is all of a short history."""
        if not self._sliced_up_to:
            self.need_slice(IDLE_SLICE)
        self._with_top(BEST, 1)

    def need_slice(self, count: int) -> None:
        """Asks for the next rows in order of id, unless there are no more."""
        if self._may_lack_rows:
            raise NotFetched(after=self._sliced_up_to, count=count)

    def note_loaded(self, need: Json, ids: Collection[str]) -> None:
        """These rows were the answer to that need."""
        if "id" in need:
            self._looked_up.add(need["id"])
        elif "ranking" in need:
            self._loaded_depths[need["ranking"]] = need["count"]
        else:
            self._sliced_up_to = max(ids, default=self._sliced_up_to)
            self.has_all_rows = len(ids) < need["count"]

    def note_deletions(self) -> None:
        """Another tab has deleted games, so others may have risen to the top of a ranking."""
        self._loaded_depths = {}

    def end_message(self) -> None:
        self._lookups, self.is_storage_down = 0, False

    @property
    def _may_lack_rows(self) -> bool:
        return not (self.has_all_rows or self.is_storage_down)

    def _with_top(self, ranking: Ranking, count: int = ALL_ROWS) -> SqlSummaries:
        if self._may_lack_rows and self._loaded_depths.get(ranking.name, 0) < count:
            raise NotFetched(ranking=ranking.name, count=max(count, _FEWEST_OF_A_GROUP))
        return self.loaded

    def _rows(self, query: str, *values: object) -> list[Any]:
        """Every other query comes through here, so a new one is right without a change to this class."""
        self.need_slice(_URGENT_SLICE)
        return super()._rows(query, *values)
