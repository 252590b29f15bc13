"""Kills a club's processes, and restarts PostgreSQL, in mid-race: `python -m benchmarks.club_crashes`."""

from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.club_crashes import race_through_crashes
from tests.support.postgres import Cluster


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each database")
    parser.add_argument("--restarts", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        report("SQLite", race_through_crashes(Path(folder), options.kills, seed=options.seed))
    with Cluster(fsync=True) as cluster:
        counts = race_through_crashes(
            cluster.url(), options.kills, cluster=cluster, restarts=options.restarts, seed=options.seed
        )
        report("PostgreSQL", counts)


def report(database: str, counts: Counter[str]) -> None:
    figures = ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items()))
    print(f"{database}: {figures}. Nothing was lost or doubled.", flush=True)


if __name__ == "__main__":
    main()
