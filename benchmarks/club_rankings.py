"""A page of a club's rankings, among a million games: `python -m benchmarks.club_rankings`.

It is the worst case: every game is a ranked win at one level, and every player has won today. A real
`demine club` answers, over HTTP on loopback, to the player who stands last.
"""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from demine.app.club.ranks.categories import Category
from demine.app.club.ranks.days import DAY_MS, start_of
from demine.app.club.ranks.tables import PAGE_SIZE
from demine.app.protocol.ranks import Period
from demine.storage.club.database import Database, open_database
from tests.support.club import ClubServer
from tests.support.postgres import Cluster

TARGET_MS = 50
REQUESTS = 20
CATEGORY = Category("expert", "opening")
_NUMBERS = (
    "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--players", type=int, default=10_000)
    sizes = parser.parse_args()
    print(f"{sizes.games:,} games, {sizes.players:,} players.")
    print(f"The median and the slowest of {REQUESTS} requests. The target is {TARGET_MS} ms.")
    with TemporaryDirectory() as folder, Cluster() as cluster:
        for name, place in (("SQLite", Path(folder)), ("PostgreSQL", cluster.url())):
            with ClubServer(place) as server, closing(open_database(place)) as database:
                asker = server.player("Last")
                last = asker.call("GET", "/api/me/prefs").body["player"]
                database.run(partial(fill, database, sizes.games, sizes.players, last), write=True)
                if name == "PostgreSQL":
                    # What its autovacuum does within a minute.
                    cluster.execute("ANALYZE players, bests")
                print(name)
                for period in Period:
                    for which, page in (("first", 1), ("last", -(-sizes.players // PAGE_SIZE))):
                        ask = partial(asker.call, "GET", f"/api/rankings/expert?period={period}&page={page}")
                        table = ask().body
                        assert table["entries"]
                        assert table["total"] == table["own"]["rank"] == sizes.players
                        print(f"  {period:>5}, {which:>5} page, with one's own place: {timed(ask)}")


def fill(database: Database, games: int, players: int, last: int) -> None:
    """Each player has one win today, and the others on the days before."""
    now = time.time_ns() // 1_000_000
    database.send(
        f"""INSERT INTO players (id, name, name_key, created_at, seen_at) {_NUMBERS}
        SELECT n * 2654435761 % 4294967311, 'Player ' || n, 'player ' || n, ?, ? FROM numbers""",
        (players - 1, now, now),
    )
    database.send(
        f"""INSERT INTO wins {_NUMBERS}
        SELECT id || '-' || n, id, CAST(n AS TEXT), ?, ?,
            CASE WHEN id = ? THEN 999000 ELSE 40000 + (id % 7919 * 131 + n * n * (id % 997)) % 300000 END,
            ? - (n - 1) * ?, FALSE
        FROM players CROSS JOIN numbers ORDER BY 1""",
        (games // players, *CATEGORY, last, start_of(Period.TODAY, now), DAY_MS),
    )
    for period in Period:
        database.send(
            """INSERT INTO bests SELECT owner, level, variant, ?, ?, time_ms, won_at, id
            FROM wins WHERE id IN (
                SELECT (
                    SELECT id FROM wins WHERE owner = players.id AND level = ? AND variant = ? AND won_at >= ?
                    ORDER BY time_ms, won_at LIMIT 1
                ) FROM players
            )""",
            (period.value, start_of(period, now), *CATEGORY, start_of(period, now)),
        )


def timed(ask: Callable[[], object]) -> str:
    times = []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        ask()
        times.append(1000 * (time.perf_counter() - began))
    return f"{statistics.median(times):5.1f} ms, {max(times):5.1f} ms"


if __name__ == "__main__":
    main()
