"""What a stored move and a stored game cost a club: `python -m benchmarks.club_store`.

One player's real controller, with no socket. It reads PostgreSQL's CPU time from Linux's /proc.
"""

import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.storage.club import copying
from demine.storage.club.database import open_database
from demine.storage.club.pipeline import PipelinedConnection
from tests.support.club_app import ClubApp
from tests.support.histories import game_id, played_game, with_path
from tests.support.postgres import Cluster
from tests.support.ranked_play import begin

MOVES = 800
GAMES_OF_A_PLAYER = 100


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="in the club that is backed up")
    games = parser.parse_args().games
    with TemporaryDirectory() as folder, Cluster(fsync=True) as cluster:
        for name, place, server in (("SQLite", Path(folder), None), ("PostgreSQL", cluster.url(), cluster)):
            print(name)
            with closing(open_database(place)) as database:
                club = ClubApp(database)
                alone = club.page("Ada")
                print("  A move alone:", cost_of_a_move(alone, begin(alone, "expert").layout, server))
                code, racer = club.room("Bo", level="expert")
                print("  A move in a race:", cost_of_a_move(racer, club.start(code, racer), server))
                add_games(club, games)
                size = asked(server, "pg_database_size('postgres')") or database.path.stat().st_size
                backup = Path(folder) / "backup"
                saving = seconds(copying.back_up, database, backup)
                restoring = seconds(copying.restore, backup, place, may_replace=True)
                print(f"  {games:,} games: {size / 1e6:.0f} MB, backup {saving}, restore {restoring}")


def cost_of_a_move(page, layout, cluster) -> str:
    """Flags, so that the game lasts. The first moves prepare the statements."""
    cell = min(layout.mine_cells)

    def play(moves):
        for _ in range(moves):
            assert page.move("flag", *cell)["type"] == "update"

    def meters():
        log = asked(cluster, "(pg_current_wal_insert_lsn() - '0/0')::bigint")
        return time.process_time(), server_seconds(cluster), log

    play(20)
    with patch.object(
        PipelinedConnection, "run", autospec=True, side_effect=PipelinedConnection.run
    ) as trips:
        play(1)
    before = meters()
    play(MOVES)
    python, server, log = ((new - old) / MOVES for old, new in zip(before, meters(), strict=True))
    cost = f"{1000 * python:.2f} ms of CPU"
    if cluster:
        cost += f", {1000 * server:.2f} ms of PostgreSQL's"
        cost += f", {trips.call_count} round trips, {log:.0f} bytes of log"
    return cost


def add_games(club, count) -> None:
    """Won at Intermediate, with the pointer's path."""
    rng, record = Random(1), with_path(played_game("intermediate", seed=1))
    document, summary = Packed.of(record).document, Summary.of(record, record.replay())
    for _ in range(count // GAMES_OF_A_PLAYER):
        store = club.player().store
        with store.transaction(write=True):
            for _ in range(GAMES_OF_A_PLAYER):
                store.put_packed(document, summary._replace(id=game_id(rng)))


def server_seconds(cluster) -> float:
    backends = (
        cluster.execute("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()") if cluster else []
    )
    files = (Path(f"/proc/{pid}/schedstat") for (pid,) in backends)
    return sum(int(file.read_text().split()[0]) for file in files if file.exists()) / 1e9


def asked(cluster, expression) -> int:
    return cluster.execute(f"SELECT {expression}")[0][0] if cluster else 0


def seconds(work, *arguments, **options) -> str:
    began = time.perf_counter()
    work(*arguments, **options)
    return f"{time.perf_counter() - began:.1f} s"


if __name__ == "__main__":
    main()
