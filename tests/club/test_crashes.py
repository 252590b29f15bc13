"""The short form of `benchmarks/club_crashes.py`."""

from tests.support.club_crashes import race_through_crashes
from tests.support.postgres import Cluster, programs, require


def test_kills_in_mid_race_lose_and_double_nothing_on_sqlite(tmp_path):
    counts = race_through_crashes(tmp_path, kills=2, racers=2)
    assert (counts["kills"], counts["results"] >= 2) == (2, True)


def test_nor_do_a_kill_and_a_crash_of_postgresql():
    require(programs(), "PostgreSQL")
    with Cluster() as cluster:
        counts = race_through_crashes(cluster.url(), kills=1, cluster=cluster, restarts=1, racers=2)
    assert (counts["kills"], counts["restarts"]) == (1, 1)
