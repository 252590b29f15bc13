"""The store as one SQLite file.

A game is one compressed JSON document. While it is being played, its newest events are rows of a journal,
so that saving a move costs the same however long the game is.
"""

import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from demine.app.ports import Repaired, Store
from demine.app.protocol.codec import Json, encode
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.storage.file import wal
from demine.storage.file.database_file import DatabaseFile, is_writable
from demine.storage.file.documents import read_packed
from demine.storage.file.failures import explained
from demine.storage.queries import SqlSummaries
from demine.storage.stored_json import read_object

FILE_NAME = "demine.sqlite3"

T = TypeVar("T")


class SqliteStore(Store):
    def __init__(self, folder: Path, *, only_reads: bool = False) -> None:
        self.path = folder / FILE_NAME
        self.file = DatabaseFile(self.path, only_reads=only_reads)

    @property
    def _database(self) -> sqlite3.Connection:
        return self.file.connection

    @property
    def summaries(self) -> SqlSummaries:
        return SqlSummaries(self._database)

    def owns_file(self, path: Path) -> bool:
        """Whether that is the database, or one of the files that SQLite keeps beside it."""
        return path.resolve() in (self.path.resolve(), *wal.side_files(self.path))

    def close(self) -> None:
        self.file.close()

    def transaction(self, *, write: bool) -> AbstractContextManager[None]:
        return self.file.transaction(write=write)

    def run(self, work: Callable[["SqliteStore"], T], *, write: bool) -> T:
        """Does the work in a transaction, and again if that led to a repair."""
        with suppress(Repaired), self.transaction(write=write):
            return work(self)
        with self.transaction(write=write):
            return work(self)

    def get_packed(self, game_id: str) -> Packed | None:
        return read_packed(self._database, game_id)

    def put_packed(self, document: bytes, summary: Summary) -> None:
        self._database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (summary.id, document))
        self._database.execute("DELETE FROM journal WHERE game = ?", (summary.id,))
        self.summaries.put(summary)

    def append_packed(self, game_id: str, lines: Sequence[tuple[int, str]], time_ms: int) -> None:
        rows = [(game_id, *line) for line in lines]
        self._database.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)
        self.summaries.note_progress(game_id, time_ms, events=lines[-1][0] + 1)

    def delete(self, game_id: str) -> None:
        self._database.execute("DELETE FROM records WHERE id = ?", (game_id,))
        self._database.execute("DELETE FROM journal WHERE game = ?", (game_id,))
        self._database.execute("DELETE FROM reviews WHERE game = ?", (game_id,))
        self.summaries.delete(game_id)

    def clear(self) -> None:
        self.summaries.clear()
        self._database.execute("DELETE FROM records WHERE id NOT IN (SELECT id FROM summaries)")
        self._database.execute("DELETE FROM reviews WHERE game NOT IN (SELECT id FROM summaries)")

    def reviews(self, game_ids: Collection[str]) -> dict[str, Json]:
        found = {each: self._object("SELECT review FROM reviews WHERE game = ?", each) for each in game_ids}
        return {game_id: review for game_id, review in found.items() if review is not None}

    def put_review(self, game_id: str, review: Json) -> None:
        self._database.execute("DELETE FROM reviews WHERE game = ?", (game_id,))
        query = "INSERT INTO reviews SELECT id, ? FROM summaries WHERE id = ?"
        self._database.execute(query, (encode(review), game_id))

    def progress(self, kind: str) -> Json:
        return self._object("SELECT entries FROM progress WHERE kind = ?", kind) or {}

    def put_progress(self, kind: str, table: Json) -> None:
        # An upsert would need SQLite 3.24.
        self._database.execute("DELETE FROM progress WHERE kind = ?", (kind,))
        self._database.execute("INSERT INTO progress VALUES (?, ?)", (kind, encode(table)))

    def setting(self, name: str) -> Json | None:
        return self._object("SELECT value FROM settings WHERE name = ?", name)

    def put_setting(self, name: str, value: Json) -> None:
        self._database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, encode(value)))

    def last_applied(self, client: str) -> int:
        row = self._database.execute("SELECT last_applied FROM clients WHERE id = ?", (client,)).fetchone()
        return 0 if row is None else int(row[0])

    def put_last_applied(self, client: str, number: int) -> None:
        self._database.execute("INSERT OR REPLACE INTO clients VALUES (?, ?)", (client, number))

    def _object(self, query: str, key: str) -> Json | None:
        row = self._database.execute(query, (key,)).fetchone()
        return read_object(row and row[0])


@contextmanager
def reading(folder: Path) -> Iterator[SqliteStore]:
    """The history in that folder, even if it is read-only. If there is none, an empty one is used."""
    path = folder / FILE_NAME
    with ExitStack() as stack:
        with explained(path):
            if not (path.exists() and is_writable(path)):
                # SQLite cannot read a log without writing beside it.
                folder = Path(stack.enter_context(TemporaryDirectory()))
                for source, name in ((path, FILE_NAME), (wal.side_files(path)[0], f"{FILE_NAME}-wal")):
                    if source.exists():
                        shutil.copyfile(source, folder / name)
        store = stack.enter_context(closing(SqliteStore(folder, only_reads=True)))
        store.path = path
        yield store
