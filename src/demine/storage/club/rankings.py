"""The club's ranked wins, and each player's best in each table.

`wins` is the truth. `bests` is derived from it, so that a table is read from an index with a row a player,
however many games there are.
"""

import secrets
from uuid import uuid4

from demine.app.club.names import name_key
from demine.app.club.ranks.categories import DAILY, Category
from demine.app.club.ranks.days import day_of, start_of
from demine.app.club.ranks.ports import Listing, Member, OwnWin, Rankings, SharedRankings
from demine.app.protocol.ranks import Period, RankedWin
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.storage.club.database import Database
from demine.storage.club.player_store import PlayerStore, player_lock
from demine.storage.club.table import OWNER, Table

TABLES = [
    Table(
        "wins",
        # Pages choose the ids of games. A win has its game's, unless another player's win had that first.
        f"""id TEXT PRIMARY KEY, owner {OWNER}, game TEXT NOT NULL, level TEXT NOT NULL,
        variant TEXT NOT NULL, time_ms BIGINT NOT NULL, won_at BIGINT NOT NULL,
        struck BOOLEAN NOT NULL DEFAULT FALSE""",
        (
            "CREATE UNIQUE INDEX wins_by_game ON wins (owner, game)",
            "CREATE INDEX wins_by_time ON wins (owner, level, variant, time_ms, won_at)",
        ),
    ),
    Table(
        "bests",
        f"""owner {OWNER}, level TEXT NOT NULL, variant TEXT NOT NULL, period TEXT NOT NULL,
        since BIGINT NOT NULL, time_ms BIGINT NOT NULL, won_at BIGINT NOT NULL, win TEXT NOT NULL,
        PRIMARY KEY (owner, level, variant, period)""",
        (
            """CREATE INDEX bests_in_order
                ON bests (level, variant, period, since, time_ms, won_at, owner, win)""",
        ),
    ),
    Table("daily_tries", f"owner {OWNER} PRIMARY KEY, day TEXT NOT NULL, tries BIGINT NOT NULL"),
    Table("daily_secret", "id BIGINT PRIMARY KEY, secret TEXT NOT NULL"),
]

_IN_TABLE = "level = ? AND variant = ? AND period = ? AND since = ?"
_IS_SHOWN = "name IS NOT NULL AND NOT banned"
_LISTED = f"bests JOIN players ON players.id = owner WHERE {_IN_TABLE} AND {_IS_SHOWN}"
_ORDER = "time_ms, won_at, owner"


class SqlRankings(SharedRankings):
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, listing: Listing, offset: int, limit: int) -> list[RankedWin]:
        query = f"SELECT name, time_ms, win, won_at FROM {_LISTED} ORDER BY {_ORDER} LIMIT ? OFFSET ?"
        rows = self._database.execute(query, (*_values(listing), limit, offset))
        return [RankedWin(rank, *row) for rank, row in enumerate(rows, start=offset + 1)]

    def standing(self, listing: Listing, player: int | None) -> tuple[int, RankedWin | None]:
        best = self._database.one(
            f"""SELECT name, time_ms, win, won_at FROM bests JOIN players ON players.id = owner
            WHERE {_IN_TABLE} AND owner = ? AND NOT banned""",
            (*_values(listing), player or 0),
        )
        place = (best[1], best[3], player) if best else (0, 0, 0)
        query = f"SELECT count(*), count(CASE WHEN ({_ORDER}) < (?, ?, ?) THEN 1 END) FROM {_LISTED}"
        total, ahead = self._database.execute(query, (*place, *_values(listing)))[0]
        return total, RankedWin(ahead + 1, *best) if best else None

    def daily_secret(self) -> str:
        while not (row := self._database.one("SELECT secret FROM daily_secret")):
            insert = "INSERT INTO daily_secret VALUES (1, ?) ON CONFLICT DO NOTHING"
            self._database.send(insert, (secrets.token_hex(32),))
        return str(row[0])

    def rule_sets(self, level: str) -> list[str]:
        # DISTINCT would read every entry. This seeks in the index, from each to the next.
        query = "SELECT variant FROM bests WHERE level = ? AND variant > ? ORDER BY variant LIMIT 1"
        found = [""]
        while following := self._database.one(query, (level, found[-1])):
            found += following
        return found[1:]

    def replay(self, win_id: str) -> tuple[Summary, Packed] | None:
        query = f"""SELECT owner, game, name, time_ms FROM wins JOIN players ON players.id = owner
            WHERE wins.id = ? AND NOT struck AND {_IS_SHOWN}"""
        if (win := self._database.one(query, (win_id,))) is None:
            return None
        owner, game, name, time_ms = win
        store = PlayerStore(self._database, owner)
        summary, packed = store.summaries.get(game), store.get_packed(game)
        if summary is None or packed is None or (summary.result, summary.time_ms) != ("won", time_ms):
            return None
        return summary._replace(player=name), packed

    def member(self, name: str) -> Member | None:
        return self._member("name_key = ? AND NOT banned", name_key(name))

    def categories(self, player: int) -> list[Category]:
        query = "SELECT level, variant FROM bests WHERE owner = ? AND period = ? AND level != ?"
        return list(map(Category._make, self._database.execute(query, (player, Period.ALL.value, DAILY))))

    def strike(self, win_id: str, now_ms: int, *, is_struck: bool = True) -> bool:
        """Takes a win off the tables, or puts it back. It stays in its player's history. False if unknown."""
        if (
            win := self._database.one("SELECT owner, level, variant FROM wins WHERE id = ?", (win_id,))
        ) is None:
            return False
        owner, level, variant = win
        self._database.lock(player_lock(owner))
        self._database.send("UPDATE wins SET struck = ? WHERE id = ?", (is_struck, win_id))
        self._derive_bests(owner, Category(level, variant), now_ms)
        return True

    def _member(self, condition: str, value: object) -> Member | None:
        wins = "SELECT count(*) FROM wins WHERE owner = players.id AND NOT struck"
        query = (
            f"SELECT id, name, created_at, ({wins}), ({wins} AND level = ?) FROM players WHERE {condition}"
        )
        row = self._database.one(query, (DAILY, value))
        return Member(*row) if row else None

    def _derive_bests(self, player: int, category: Category, now_ms: int) -> None:
        own = "owner = ? AND level = ? AND variant = ?"
        self._database.send(f"DELETE FROM bests WHERE {own}", (player, *category))
        for period in category.periods:
            since = start_of(period, now_ms)
            self._database.send(
                f"""INSERT INTO bests SELECT owner, level, variant, ?, ?, time_ms, won_at, id FROM wins
                WHERE {own} AND won_at >= ? AND NOT struck ORDER BY time_ms, won_at LIMIT 1""",
                (period.value, since, player, *category, since),
            )


class PlayerRankings(SqlRankings, Rankings):
    """Its changes rely on the player's lock, which their store's transaction holds."""

    def __init__(self, database: Database, player: int) -> None:
        super().__init__(database)
        self._player = player

    def me(self) -> Member:
        return self._member("id = ?", self._player) or Member(self._player, None, 0, 0, 0)

    def add(self, category: Category, game: Summary, now_ms: int) -> None:
        insert = "INSERT INTO wins VALUES (?, ?, ?, ?, ?, ?, ?, FALSE) ON CONFLICT DO NOTHING"
        # The second is dropped if the first was taken, as it has the same owner and game.
        for win_id in (game.id, str(uuid4())):
            self._database.send(insert, (win_id, self._player, game.id, *category, game.time_ms, now_ms))
        self._derive_bests(self._player, category, now_ms)

    def own_win(self, game_id: str) -> OwnWin | None:
        query = "SELECT id, struck FROM wins WHERE owner = ? AND game = ?"
        row = self._database.one(query, (self._player, game_id))
        return OwnWin(row[0], bool(row[1])) if row else None

    def forget_deleted(self, now_ms: int) -> None:
        delete = """DELETE FROM wins WHERE owner = ?
            AND NOT EXISTS (SELECT 1 FROM games WHERE games.owner = wins.owner AND games.id = wins.game)
            RETURNING level, variant"""
        for row in set(self._database.execute(delete, (self._player,))):
            self._derive_bests(self._player, Category(*row), now_ms)

    def take_over(self, guest: int, now_ms: int) -> None:
        """For a guest who signs in, once their games are copied. Tries at today's board always come along.

        Wins do only if the guest has no name, and so no place in the tables.
        """
        today, execute = day_of(now_ms), self._database.execute
        had_tried = self.tries(today) > 0
        for _ in range(min(PlayerRankings(self._database, guest).tries(today), 2)):
            self.count_try(today)
        moved = execute(
            """UPDATE wins SET owner = ? WHERE owner = ? AND (level != ? OR variant = ?)
            AND EXISTS (SELECT 1 FROM players WHERE players.id = owner AND name IS NULL)
            AND NOT EXISTS (SELECT 1 FROM wins AS own WHERE own.owner = ? AND own.game = wins.game)
            AND EXISTS (
                SELECT 1 FROM records AS copy JOIN records AS original USING (game, document)
                WHERE game = wins.game AND copy.owner = ? AND original.owner = wins.owner
            ) RETURNING level, variant""",
            (self._player, guest, DAILY, "" if had_tried else today, self._player, self._player),
        )
        for category in map(Category._make, set(moved)):
            for player in (guest, self._player):
                self._derive_bests(player, category, now_ms)

    def exported(self) -> list[dict[str, object]]:
        columns = ("id", "game", "level", "variant", "time_ms", "won_at", "struck")
        query = f"SELECT {', '.join(columns)} FROM wins WHERE owner = ? ORDER BY won_at"
        rows = self._database.execute(query, (self._player,))
        return [dict(zip(columns, row, strict=True)) | {"struck": bool(row[-1])} for row in rows]

    def count_try(self, day: str) -> None:
        self._database.send(
            """INSERT INTO daily_tries VALUES (?, ?, 1) ON CONFLICT (owner) DO UPDATE SET day = excluded.day,
            tries = CASE WHEN daily_tries.day < excluded.day THEN 1 ELSE daily_tries.tries + 1 END""",
            (self._player, day),
        )

    def tries(self, day: str) -> int:
        query = "SELECT tries FROM daily_tries WHERE owner = ? AND day = ?"
        row = self._database.one(query, (self._player, day))
        return int(row[0]) if row else 0


def _values(listing: Listing) -> tuple[object, ...]:
    return *listing.category, listing.period.value, start_of(listing.period, listing.now_ms)
