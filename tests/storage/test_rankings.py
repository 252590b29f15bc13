import sqlite3
from contextlib import closing

import pytest

from demine.storage import schema
from demine.storage.rankings import BEST, DAILY, RECENT, UNFINISHED


@pytest.mark.parametrize(
    ("ranking", "index"),
    [(UNFINISHED, "unfinished"), (RECENT, "by_date"), (BEST, "ranked_wins"), (DAILY, "daily_wins")],
)
def test_a_ranking_uses_its_index(ranking, index):
    """SQLite uses a partial index only if the query spells its condition as the migration does."""
    with closing(sqlite3.connect(":memory:")) as database:
        schema.migrate(database)
        query = f"EXPLAIN QUERY PLAN SELECT * FROM summaries WHERE {ranking.selection}"
        assert f"USING INDEX {index}" in str(database.execute(query, [*ranking.group, 1]).fetchall())
