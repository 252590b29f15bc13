"""One player's games, settings and progress at a club. No statement here can reach another player's."""

import time
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from demine.app.ports import Store
from demine.app.protocol.codec import Json, encode
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.storage.club.database import Database
from demine.storage.club.read_ahead import Habit
from demine.storage.club.table import OWNER, Table
from demine.storage.queries import SummaryQueries
from demine.storage.rankings import BEST, DAILY, HAS_ENDED, IS_UNFINISHED
from demine.storage.stored_json import read_object

OF_A_GAME = "FOREIGN KEY (owner, game) REFERENCES games ON DELETE CASCADE"
"""Pages choose the ids of games, and histories are imported, so an id is unique only with its owner."""

TABLES = [
    Table(
        "games",
        f"""owner {OWNER}, id TEXT NOT NULL, started_at BIGINT NOT NULL, level TEXT NOT NULL,
        size TEXT NOT NULL, rule_set TEXT NOT NULL, origin TEXT NOT NULL, result TEXT NOT NULL,
        time_ms BIGINT NOT NULL, events BIGINT NOT NULL, ranked BOOLEAN NOT NULL, assisted BOOLEAN NOT NULL,
        paused BOOLEAN NOT NULL, daily TEXT, player TEXT, bbbv BIGINT, solved_bbbv BIGINT,
        left_clicks BIGINT, right_clicks BIGINT, chords BIGINT, no_flag BOOLEAN, PRIMARY KEY (owner, id)""",
        (
            # All are partial. Without statistics, PostgreSQL would else use any of them to find one game.
            f"CREATE INDEX games_by_date ON games (owner, started_at) WHERE {HAS_ENDED}",
            f"""CREATE INDEX games_by_category ON games (owner, size, rule_set, started_at, result, ranked)
                WHERE {HAS_ENDED}""",
            f"CREATE INDEX games_unfinished ON games (owner, started_at) WHERE {IS_UNFINISHED}",
            f"CREATE INDEX games_daily ON games (owner, daily) WHERE {DAILY.condition}",
            f"""CREATE INDEX games_best
                ON games (owner, size, rule_set, time_ms, started_at, result, ranked)
                WHERE {BEST.condition}""",
            f"""CREATE INDEX games_by_bbbv ON games (
                owner, size, rule_set, bbbv, time_ms, started_at, id,
                solved_bbbv, left_clicks, right_clicks, chords, no_flag, result, ranked
            ) WHERE {BEST.condition}""",
        ),
    ),
    Table(
        "records",
        f"""owner BIGINT NOT NULL, game TEXT NOT NULL, document BYTEA NOT NULL,
        PRIMARY KEY (owner, game), {OF_A_GAME}""",
    ),
    Table(
        "journal",
        f"""owner BIGINT NOT NULL, game TEXT NOT NULL, number BIGINT NOT NULL, event TEXT NOT NULL,
        PRIMARY KEY (owner, game, number), {OF_A_GAME}""",
    ),
    Table(
        "reviews",
        f"""owner BIGINT NOT NULL, game TEXT NOT NULL, review TEXT NOT NULL,
        PRIMARY KEY (owner, game), {OF_A_GAME}""",
    ),
    Table("settings", f"owner {OWNER}, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (owner, name)"),
    Table("progress", f"owner {OWNER}, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (owner, name)"),
    Table(
        "clients",
        f"""owner {OWNER}, id TEXT NOT NULL, last_applied BIGINT NOT NULL, used_at BIGINT NOT NULL,
        PRIMARY KEY (owner, id)""",
    ),
    Table("usage", f"owner {OWNER} PRIMARY KEY, games BIGINT NOT NULL, bytes BIGINT NOT NULL"),
]

_PUT_SUMMARY = f"""INSERT INTO games (owner, {", ".join(Summary._fields)})
    VALUES (?{", ?" * len(Summary._fields)}) ON CONFLICT (owner, id)
    DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in Summary._fields[1:])}"""
_LINES_COUNTED_TOGETHER = 50
_BYTES_IN_A_LINE = 100
_SIZE_OF_LINES = f"""SELECT coalesce(sum(length(event) / {_BYTES_IN_A_LINE}
    + CASE WHEN number % {_LINES_COUNTED_TOGETHER} = 0 THEN {_LINES_COUNTED_TOGETHER} ELSE 0 END), 0)
    * {_BYTES_IN_A_LINE} FROM journal WHERE owner = ?"""
"""The same sum as `journal_size`."""
_SIZE_OF_DOCUMENTS = "coalesce(sum(length(document)), 0)"


class Usage(NamedTuple):
    games: int
    bytes: int
    """Of their compressed records, and their journals."""


def journal_size(lines: Sequence[tuple[int, str]]) -> int:
    """Ordinary lines are counted many at a time, so that most moves need not write the usage."""
    return _BYTES_IN_A_LINE * sum(
        len(event) // _BYTES_IN_A_LINE + _LINES_COUNTED_TOGETHER * (number % _LINES_COUNTED_TOGETHER == 0)
        for number, event in lines
    )


def player_lock(player: int) -> str:
    """The name that every transaction holds while it changes this player's data."""
    return f"player:{player}"


class PlayerSummaries(SummaryQueries):
    def __init__(self, database: Database, player: int) -> None:
        self._database, self._player = database, player
        self._concatenate = database.concatenate

    def _rows(self, query: str, *values: object) -> list[Any]:
        # Both databases fold this into the query, and so use the indexes.
        scope = "WITH summaries AS NOT MATERIALIZED (SELECT * FROM games WHERE owner = ?)"
        return self._database.execute(f"{scope} {query}", (self._player, *values))


class PlayerStore(Store):
    """It is cheap to make. Any other use of the database inside its transaction is part of that."""

    def __init__(self, database: Database, player: int) -> None:
        self._database, self._player = database, player
        self._summaries = PlayerSummaries(database, player)
        self._habit = Habit()

    @property
    def summaries(self) -> PlayerSummaries:
        return self._summaries

    def transaction(self, *, write: bool) -> AbstractContextManager[None]:
        return self._database.transaction(write=write, lock=player_lock(self._player), habit=self._habit)

    def usage(self) -> Usage:
        """From a running count, so it costs the same however many games there are."""
        rows = self._rows("SELECT games, bytes FROM usage WHERE owner = ?")
        return Usage(*rows[0]) if rows else Usage(0, 0)

    def get_packed(self, game_id: str) -> Packed | None:
        if not (found := self._rows("SELECT document FROM records WHERE owner = ? AND game = ?", game_id)):
            return None
        journal = self._rows(
            "SELECT event FROM journal WHERE owner = ? AND game = ? ORDER BY number", game_id
        )
        return Packed(found[0][0], [event for (event,) in journal])

    def put_packed(self, document: bytes, summary: Summary) -> None:
        self._count_instead(summary.id, Usage(1, len(document)))
        self._send(_PUT_SUMMARY, *summary)
        self._send(
            """INSERT INTO records VALUES (?, ?, ?)
            ON CONFLICT (owner, game) DO UPDATE SET document = excluded.document""",
            summary.id,
            document,
        )
        self._send("DELETE FROM journal WHERE owner = ? AND game = ?", summary.id)

    def append_packed(self, game_id: str, lines: Sequence[tuple[int, str]], time_ms: int) -> None:
        for line in lines:
            self._send("INSERT INTO journal VALUES (?, ?, ?, ?)", game_id, *line)
        if size := journal_size(lines):
            self._database.send("UPDATE usage SET bytes = bytes + ? WHERE owner = ?", (size, self._player))
        self._database.send(
            "UPDATE games SET time_ms = ?, events = ? WHERE owner = ? AND id = ?",
            (time_ms, lines[-1][0] + 1, self._player, game_id),
        )

    def delete(self, game_id: str) -> None:
        self._count_instead(game_id, Usage(0, 0))
        self._send("DELETE FROM games WHERE owner = ? AND id = ?", game_id)

    def clear(self) -> None:
        self._send(f"DELETE FROM games WHERE owner = ? AND {HAS_ENDED}")
        self._send(
            f"""UPDATE usage SET (games, bytes) = (
                SELECT count(*), ({_SIZE_OF_LINES}) + {_SIZE_OF_DOCUMENTS} FROM records WHERE owner = ?
            ) WHERE owner = ?""",
            self._player,
            self._player,
        )

    def reviews(self, game_ids: Collection[str]) -> dict[str, Json]:
        if not game_ids:
            return {}
        query = (
            f"SELECT game, review FROM reviews WHERE owner = ? AND game IN (?{', ?' * (len(game_ids) - 1)})"
        )
        found = {game: read_object(review) for game, review in self._rows(query, *game_ids)}
        return {game: review for game in game_ids if (review := found.get(game)) is not None}

    def put_review(self, game_id: str, review: Json) -> None:
        self._database.send(
            """INSERT INTO reviews SELECT owner, id, ? FROM games WHERE owner = ? AND id = ?
            ON CONFLICT (owner, game) DO UPDATE SET review = excluded.review""",
            (encode(review), self._player, game_id),
        )

    def progress(self, kind: str) -> Json:
        return self._object("progress", kind) or {}

    def put_progress(self, kind: str, table: Json) -> None:
        self._put_object("progress", kind, table)

    def setting(self, name: str) -> Json | None:
        return self._object("settings", name)

    def put_setting(self, name: str, value: Json) -> None:
        self._put_object("settings", name, value)

    def last_applied(self, client: str) -> int:
        rows = self._rows("SELECT last_applied FROM clients WHERE owner = ? AND id = ?", client)
        return int(rows[0][0]) if rows else 0

    def put_last_applied(self, client: str, number: int) -> None:
        self._database.send(
            """INSERT INTO clients VALUES (?, ?, ?, ?) ON CONFLICT (owner, id)
            DO UPDATE SET last_applied = excluded.last_applied, used_at = excluded.used_at""",
            (self._player, client, number, time.time_ns() // 1_000_000),
            only_changes="clients",
        )

    def _count_instead(self, game_id: str, new: Usage) -> None:
        """Counts this in place of what the game takes up now."""
        self._send(
            f"""INSERT INTO usage
            SELECT ?, ? - count(*), ? - ({_SIZE_OF_LINES} AND game = ?) - {_SIZE_OF_DOCUMENTS}
            FROM records WHERE owner = ? AND game = ? ON CONFLICT (owner)
            DO UPDATE SET games = usage.games + excluded.games, bytes = usage.bytes + excluded.bytes""",
            *new,
            *(self._player, game_id) * 2,
        )

    def _object(self, table: str, name: str) -> Json | None:
        rows = self._rows(f"SELECT value FROM {table} WHERE owner = ? AND name = ?", name)
        return read_object(rows[0][0]) if rows else None

    def _put_object(self, table: str, name: str, value: Json) -> None:
        upsert = "ON CONFLICT (owner, name) DO UPDATE SET value = excluded.value"
        self._send(f"INSERT INTO {table} VALUES (?, ?, ?) {upsert}", name, encode(value))

    def _rows(self, sql: str, *values: object) -> list[Any]:
        """The first placeholder is the player, here and in `_send`."""
        return self._database.execute(sql, (self._player, *values))

    def _send(self, sql: str, *values: object) -> None:
        self._database.send(sql, (self._player, *values))
