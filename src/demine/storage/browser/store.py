"""The store of one tab: a copy of the summaries in memory, and the records in IndexedDB.

Python cannot wait for IndexedDB, so this store never touches it. Before each message its caller passes in
other tabs' changes (`merge`), and afterwards stores this tab's (`unsaved`). A read of anything that is not
loaded raises `NotFetched`. The caller then fetches it (`supply` for records and reviews, `load` for
summaries) and runs the message again.
"""

import json
import sqlite3
import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any, NamedTuple

from demine.app.ports import FetchFailed, Store
from demine.app.protocol.codec import Json, encode
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.rules import DemineError
from demine.storage import schema
from demine.storage.browser.summaries import NotFetched, TabSummaries
from demine.storage.rankings import RANKINGS
from demine.storage.stored_json import read_object

# A stored summary begins with this number, so that one with other fields is recognised and rebuilt.
SUMMARY_SHAPE = zlib.crc32(" ".join(Summary._fields).encode())

_READ_AHEAD_GROWTH = 8
_KEY_QUERIES = [f"SELECT {each.key} FROM summaries WHERE id = ? AND {each.condition}" for each in RANKINGS]


class _Change(NamedTuple):
    """How a game differs from what IndexedDB holds. With neither field, it has been deleted."""

    document: str | None = None
    """Replaces the record and its journal. It is compressed, and in Base64 to travel as JSON."""
    journal: tuple[tuple[int, str], ...] = ()
    """Later events, by their number."""


_DELETED = _Change()


class BrowserStore(Store):
    def __init__(self) -> None:
        self._database = sqlite3.connect(":memory:", isolation_level=None)
        schema.migrate(self._database)
        self._summaries = TabSummaries(self._database)
        self._changes: dict[str, _Change] = {}
        self._settings: dict[str, Json] = {}
        self._changed_settings: dict[str, Json] = {}
        # Progress and reviews stay JSON text until they are read.
        self._progress: dict[str, str] = {}
        self._changed_progress: dict[str, str] = {}
        self._changed_reviews: dict[str, str | None] = {}
        self._fetched_reviews: dict[str, str | None] = {}
        self._rebuilt: dict[str, Json] = {}
        # A page and its worker end together, so these need not outlive the worker.
        self._last_applied: dict[str, int] = {}
        self._fetched: dict[str, list[str] | None] = {}

    @property
    def summaries(self) -> TabSummaries:
        return self._summaries

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        written: list[dict[str, Any]] = [
            *(self._changes, self._changed_settings, self._last_applied),
            *(self._changed_progress, self._changed_reviews),
        ]
        before = list(map(dict, written))
        try:
            with self._database:
                self._database.execute("BEGIN")
                yield
        except BaseException:
            for table, copy in zip(written, before, strict=True):
                table.clear()
                table.update(copy)
            raise

    def get_packed(self, game_id: str) -> Packed | None:
        if self.summaries.get(game_id) is None:
            return None
        change = self._changes.get(game_id, _Change())
        if change.document is None and game_id not in self._fetched:
            raise NotFetched(records=self._with_neighbours(game_id))
        stored = self._fetched[game_id] if change.document is None else [change.document]
        return _packed(stored and [*stored, *(event for _, event in change.journal)])

    def put_packed(self, document: bytes, summary: Summary) -> None:
        self._changes[summary.id] = _Change(b64encode(document).decode())
        self.summaries.put(summary)

    def append_packed(self, game_id: str, lines: Sequence[tuple[int, str]], time_ms: int) -> None:
        # This loads the summary. A change without one would be saved as a deletion.
        self.summaries.get(game_id)
        document, journal = self._changes.get(game_id, _Change())
        self._changes[game_id] = _Change(document, (*journal, *lines))
        self.summaries.note_progress(game_id, time_ms, events=lines[-1][0] + 1)

    def delete(self, game_id: str) -> None:
        if self.summaries.get(game_id) is not None:
            self.summaries.delete(game_id)
            self._changes[game_id], self._changed_reviews[game_id] = _DELETED, None

    def clear(self) -> None:
        before = self._ids()
        self.summaries.clear()
        deleted = before - self._ids()
        self._changes |= dict.fromkeys(deleted, _DELETED)
        self._changed_reviews |= dict.fromkeys(deleted)

    def reviews(self, game_ids: Collection[str]) -> dict[str, Json]:
        texts = self._fetched_reviews | self._changed_reviews
        if missing := [game_id for game_id in game_ids if game_id not in texts]:
            # A tab of the first release deletes a game without its review, so these games are looked for too.
            doubtful = [game_id for game_id in missing if not self.summaries.loaded.get(game_id)]
            raise NotFetched(reviews=missing, doubtful=doubtful)
        return {each: review for each in game_ids if (review := read_object(texts[each])) is not None}

    def put_review(self, game_id: str, review: Json) -> None:
        if self.summaries.get(game_id) is not None:
            self._changed_reviews[game_id] = encode(review)

    def progress(self, kind: str) -> Json:
        return read_object(self._changed_progress.get(kind, self._progress.get(kind))) or {}

    def put_progress(self, kind: str, table: Json) -> None:
        self._changed_progress[kind] = encode(table)

    def setting(self, name: str) -> Json | None:
        return deepcopy(self._changed_settings.get(name, self._settings.get(name)))

    def put_setting(self, name: str, value: Json) -> None:
        self._changed_settings[name] = json.loads(encode(value))

    def last_applied(self, client: str) -> int:
        return self._last_applied.get(client, 0)

    def put_last_applied(self, client: str, number: int) -> None:
        self._last_applied[client] = number

    def merge(self, news: Json) -> None:
        """Takes in `settings`, `progress`, the changed `summaries`, and after a deletion the `ids` left.

        What another tab has stored wins over what this one has failed to store, but progress is merged.
        """
        rows = news["summaries"]
        for game_id in self._rebuilt.keys() & rows.keys():
            del self._rebuilt[game_id]
        self._take_in(rows)
        self._settings = news["settings"]
        self._merge_progress(news["progress"])
        for game_id in self._changes.keys() & rows.keys():
            del self._changes[game_id]
        if news["ids"] is not None:
            self._forget_all_but(set(news["ids"]))

    def load(self, need: Json, rows: Json) -> None:
        """Takes in the summaries that `NotFetched` asked for. They are older than any unsaved change."""
        self._take_in({game_id: row for game_id, row in rows.items() if game_id not in self._changes})
        self.summaries.note_loaded(need, rows.keys())

    def supply(self, fetched: dict[str, list[str] | None]) -> None:
        """Each game's document followed by its journal, or None if it could not be read."""
        self._fetched |= fetched

    def supply_reviews(self, fetched: dict[str, str | None]) -> None:
        self._fetched_reviews |= fetched

    def drop_fetched(self) -> None:
        """Call it after each message: by the next, another tab may have changed these."""
        self._fetched, self._fetched_reviews = {}, {}
        self.summaries.end_message()

    def unsaved(self) -> Json | None:
        """What IndexedDB lacks. It stays here, and can be read, until `mark_saved`."""
        rest = {
            "settings": self._changed_settings,
            "progress": self._changed_progress,
            "reviews": self._changed_reviews,
            "rebuilt": self._rebuilt,
        }
        if not (self._changes or any(rest.values())):
            return None
        games = {
            game_id: change._asdict() | self._entry(summary)
            for game_id, change in self._changes.items()
            if (summary := self.summaries.loaded.get(game_id))
        }
        return {"games": games, "deleted": [each for each in self._changes if each not in games], **rest}

    def mark_saved(self) -> None:
        self._settings |= self._changed_settings
        self._progress |= self._changed_progress
        self._changes, self._changed_settings, self._rebuilt = {}, {}, {}
        self._changed_progress, self._changed_reviews = {}, {}

    def _merge_progress(self, stored: dict[str, str]) -> None:
        for kind in self._changed_progress:
            if stored.get(kind) != self._progress.get(kind):
                # Imported here, since only a failed save leads to it.
                from demine.app.progress.transfer import merged_tables

                theirs = read_object(stored.get(kind)) or {}
                self.put_progress(kind, merged_tables(kind, self.progress(kind), theirs))
        self._progress = stored

    def _entry(self, summary: Summary) -> Json:
        """A summary as IndexedDB stores it, with its key in each ranking that holds it."""
        ranks = [list(key) for query in _KEY_QUERIES for key in self._database.execute(query, (summary.id,))]
        return {"summary": encode([SUMMARY_SHAPE, *summary]), "ranks": ranks}

    def _ids(self) -> set[str]:
        return {game_id for (game_id,) in self._database.execute("SELECT id FROM summaries")}

    def _with_neighbours(self, game_id: str) -> list[str]:
        """This game and those nearest in date, more each time, so that an export needs few reruns."""
        if not self._fetched:
            return [game_id]
        nearest = {game_id}
        for side, order in ((">=", "ASC"), ("<", "DESC")):
            rows = self._database.execute(
                f"""SELECT id FROM summaries
                WHERE started_at {side} (SELECT started_at FROM summaries WHERE id = ?)
                ORDER BY started_at {order} LIMIT ?""",
                (game_id, len(self._fetched) * _READ_AHEAD_GROWTH),
            )
            nearest.update(each for (each,) in rows)
        return list(nearest - self._fetched.keys())

    def _take_in(self, rows: Json) -> None:
        usable = {game_id: row[1:] for game_id, row in rows.items() if _is_usable(row)}
        outdated = [game_id for game_id in rows if game_id not in usable]
        if missing := [game_id for game_id in outdated if game_id not in self._fetched]:
            raise NotFetched(records=missing)
        with self.transaction(write=True):
            self.summaries.put_all(usable.values())
            for game_id in outdated:
                self._rebuild_summary(game_id)

    def _rebuild_summary(self, game_id: str) -> None:
        # A game that this version cannot read stays stored, as another version may read it.
        with suppress(DemineError):
            record = _packed(self._fetched[game_id]).unpack()
            summary = Summary.of(record, record.replay())
            if summary.is_sound:
                self.summaries.put(summary)
                self._rebuilt[game_id] = self._entry(summary)

    def _forget_all_but(self, stored: set[str]) -> None:
        self.summaries.note_deletions()
        with self.transaction(write=True):
            for game_id in self._ids() - stored:
                self._rebuilt.pop(game_id, None)
                if self._changes.get(game_id, _Change()).document is None:
                    self._changes.pop(game_id, None)
                    self._changed_reviews.pop(game_id, None)
                    self.summaries.loaded.delete(game_id)


def _is_usable(row: Any) -> bool:
    """False for a summary of another version, and for a damaged one."""
    try:
        return bool(row[0] == SUMMARY_SHAPE) and Summary._make(row[1:]).is_sound
    except (LookupError, TypeError):
        return False


def _packed(texts: list[str] | None) -> Packed:
    if not texts:
        raise FetchFailed("The saved game could not be read from this browser's storage.")
    return Packed(b64decode(texts[0]), texts[1:])
