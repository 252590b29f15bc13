"""Rescues games from a database that is damaged, or is no longer the history."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from demine.app.records.summary import Summary
from demine.rules import DemineError
from demine.storage import schema
from demine.storage.file.documents import read_packed
from demine.storage.file.failures import is_damage
from demine.storage.queries import SqlSummaries

_GUESSED_ROWS = 1_000


def salvage(damaged: sqlite3.Connection) -> sqlite3.Connection:
    """A temporary database of all that can be read. A game that has lost its moves keeps its summary."""
    repaired = sqlite3.connect("", isolation_level=None)
    # A backup into a database in WAL mode needs pages of the same size.
    repaired.execute(f"PRAGMA page_size = {damaged.execute('PRAGMA page_size').fetchone()[0]}")
    with repaired:
        repaired.execute("BEGIN")
        schema.migrate(repaired)
        # Reviews are left behind, since they can be worked out again.
        for table in ("records", "settings", "clients", *_later_tables(damaged)):
            repaired.executemany(
                f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", _readable_rows(damaged, table)
            )
        with suppress(sqlite3.DatabaseError):
            repaired.executemany(
                "INSERT OR IGNORE INTO journal VALUES (?, ?, ?)", damaged.execute("SELECT * FROM journal")
            )
        summaries = SqlSummaries(repaired)
        for summary in map(Summary._make, _readable_rows(damaged, "summaries")):
            # An unfinished game may have lost some of its journal, so its summary is rebuilt.
            if summary.is_sound and summary.has_ended:
                summaries.put(summary)
        lacking = "SELECT id FROM records WHERE id NOT IN (SELECT id FROM summaries)"
        for (game_id,) in repaired.execute(lacking).fetchall():
            _rebuild_summary(repaired, game_id)
    return repaired


def count_lost(damaged: sqlite3.Connection, repaired: sqlite3.Connection) -> int:
    """The games that have lost both their moves and their summary, as far as an index still lists them."""
    saved, counts = repaired.execute("SELECT count(*) FROM summaries").fetchone()[0], [0]
    for table in ("summaries", "records"):
        with suppress(sqlite3.DatabaseError):
            counts.append(damaged.execute(f"SELECT count(*) FROM {table}").fetchone()[0] - saved)
    return max(counts)


def copy_unfinished(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copies the unfinished games, so that play can go on in the new file."""
    for summary in SqlSummaries(source).unfinished():
        if (known := SqlSummaries(target).get(summary.id)) and known.has_ended:
            continue
        SqlSummaries(target).put(summary)
        record = source.execute("SELECT * FROM records WHERE id = ?", (summary.id,))
        target.executemany("INSERT OR REPLACE INTO records VALUES (?, ?)", record)
        target.execute("DELETE FROM journal WHERE game = ?", (summary.id,))
        journal = source.execute("SELECT * FROM journal WHERE game = ?", (summary.id,))
        target.executemany("INSERT INTO journal VALUES (?, ?, ?)", journal)


def _later_tables(database: sqlite3.Connection) -> list[str]:
    """Those to rescue that a database of version 1 lacks."""
    return ["progress"] if database.execute("PRAGMA user_version").fetchone()[0] > 1 else []


def _rebuild_summary(database: sqlite3.Connection, game_id: str) -> None:
    with suppress(DemineError):
        packed = read_packed(database, game_id)
        record = packed.unpack() if packed else None
        if record and record.id == game_id and (summary := Summary.of(record, record.replay())).is_sound:
            SqlSummaries(database).put(summary)


def _readable_rows(database: sqlite3.Connection, table: str) -> Iterator[Any]:
    """A scan ends at the first damaged page, and a garbled row misleads it. So each is sought by number."""
    for number in _row_numbers(database, table):
        try:
            yield from database.execute(f"SELECT * FROM {table} WHERE rowid = ?", (number,)).fetchall()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise


def _row_numbers(database: sqlite3.Connection, table: str) -> list[int]:
    """Those that the table or its index knows of. One damaged page cannot hide a number in both."""
    numbers = set()
    for source in ("NOT INDEXED", f"INDEXED BY sqlite_autoindex_{table}_1"):
        with suppress(sqlite3.DatabaseError):
            for (number,) in database.execute(f"SELECT rowid FROM {table} {source}"):
                numbers.add(number)
    # Rows are numbered from 1 with few gaps, so this finds most of those that both have lost.
    return sorted(numbers.union(range(1, len(numbers) + _GUESSED_ROWS)))
