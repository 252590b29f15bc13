"""The named queries, in SQL over the table of summaries. Every adapter answers with these."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import chain
from typing import Any

from demine.app.ports import Filter, Sort, Summaries, Tally, Win
from demine.app.records.summary import IMPORTED, Summary
from demine.solver.dealing.daily import parse_date
from demine.storage.rankings import BEST, DAILY, HAS_ENDED, IS_UNFINISHED, RECENT, UNFINISHED, Ranking

ALL_ROWS = 2**32 - 1
"""The largest limit that IndexedDB takes."""

_COLUMNS = ", ".join(Summary._fields)
_INSERT = f"INSERT OR REPLACE INTO summaries ({_COLUMNS}) VALUES ({', '.join('?' * len(Summary._fields))})"
_ORDERS = {
    Sort.DATE: "started_at",
    Sort.TIME: "time_ms",
    Sort.BBBV: "bbbv",
    Sort.SPEED: "1.0 * solved_bbbv / time_ms",
    Sort.EFFICIENCY: "1.0 * solved_bbbv / (left_clicks + right_clicks + chords)",
}


class DamagedSummary(sqlite3.DatabaseError):
    """A row holds impossible values. It can be rebuilt from the game's record."""

    def __init__(self) -> None:
        super().__init__("A game's summary is damaged.")


class SqlSummaries(Summaries):
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def put(self, summary: Summary) -> None:
        self.put_all([summary])

    def put_all(self, rows: Iterable[Sequence[object]]) -> None:
        self._database.executemany(_INSERT, rows)

    def note_progress(self, game_id: str, time_ms: int, events: int) -> None:
        query = "UPDATE summaries SET time_ms = ?, events = ? WHERE id = ?"
        self._database.execute(query, (time_ms, events, game_id))

    def delete(self, game_id: str) -> None:
        self._database.execute("DELETE FROM summaries WHERE id = ?", (game_id,))

    def clear(self) -> None:
        self._rows(f"DELETE FROM summaries WHERE {HAS_ENDED}")

    def get(self, game_id: str) -> Summary | None:
        return next(iter(self._select("id = ?", game_id)), None)

    def latest_unfinished(self, held: Collection[str]) -> str | None:
        newest = self._with_top(UNFINISHED)._select(UNFINISHED.selection, len(held) + 1)
        return next((summary.id for summary in newest if summary.id not in held), None)

    def unfinished(self) -> list[Summary]:
        return self._top(UNFINISHED, ALL_ROWS)

    def best(self, size: str, rule_set: str, count: int = 1) -> list[Summary]:
        return self._top(BEST, count, size, rule_set)

    def won_categories(self) -> list[tuple[str, str]]:
        query = f"SELECT DISTINCT {', '.join(BEST.group)} FROM summaries WHERE {BEST.condition}"
        return self._with_top(BEST, 1)._rows(query)

    def recently_played(self, count: int) -> list[str]:
        return [summary.id for summary in self._top(RECENT, count)]

    def daily_streak(self, today: str) -> int:
        last = parse_date(today)
        days = f"SELECT DISTINCT daily FROM summaries WHERE {DAILY.condition} AND daily <= ?"
        won = self._with_top(DAILY)._rows(f"{days} AND origin != 'late' ORDER BY daily DESC", today)
        try:
            days_ago = [(last - date.fromisoformat(day)).days for (day,) in won]
        except (TypeError, ValueError):
            raise DamagedSummary from None
        newest = 0 if 0 in days_ago else 1
        return sum(days == expected for expected, days in enumerate(days_ago, start=newest))

    def daily_wins(self, first: str, last: str) -> list[Summary]:
        condition = f"{DAILY.condition} AND daily BETWEEN ? AND ? ORDER BY time_ms, id"
        return self._with_top(DAILY)._select(condition, first, last)

    def count(self, wanted: Filter) -> int:
        if wanted == Filter():
            # Neither of these counts has to look at each game.
            unfinished = f"SELECT count(*) FROM summaries WHERE {IS_UNFINISHED}"
            return int(self._rows(f"SELECT (SELECT count(*) FROM summaries) - ({unfinished})")[0][0])
        condition, values = _condition(wanted)
        return int(self._rows(f"SELECT count(*) FROM summaries WHERE {condition}", *values)[0][0])

    def games(
        self, wanted: Filter, sort: Sort, *, descending: bool, limit: int, offset: int = 0
    ) -> list[Summary]:
        condition, values = _condition(wanted)
        figure = _ORDERS[sort]
        order = f"{figure} DESC" if descending else figure
        if sort is not Sort.DATE:
            # NULLS LAST would need SQLite 3.30.
            order = f"({figure}) IS NULL, {order}, started_at DESC"
        return self._select(f"{condition} ORDER BY {order}, id LIMIT ? OFFSET ?", *values, limit, offset)

    def games_after(self, started_at: int, game_id: str, limit: int) -> list[Summary]:
        condition = (
            f"{HAS_ENDED} AND started_at >= ? AND (started_at > ? OR id > ?) ORDER BY started_at, id LIMIT ?"
        )
        return self._select(condition, started_at, started_at, game_id, limit)

    def categories(self) -> list[tuple[str, str]]:
        # DISTINCT would read every game. This seeks in the index, from each pair to just past it.
        next_pair = f"(size, rule_set) >= (?, ? || char(1)) AND {HAS_ENDED} ORDER BY size, rule_set LIMIT 1"
        found = [("", "")]
        while following := self._select(next_pair, *found[-1]):
            category = following[0].size, following[0].rule_set
            if category <= found[-1]:
                raise DamagedSummary
            found.append(category)
        return found[1:]

    def levels_played(self, size: str, rule_set: str) -> list[str]:
        condition, values = _condition(Filter(size, rule_set))
        return [game.level for game in self._select(f"{condition} GROUP BY level", *values)]

    def tally(self, size: str, rule_set: str) -> Tally:
        condition, values = _condition(Filter(size, rule_set))
        # A row for each game would take three times as long as this one string of w, l and a.
        in_order = f"SELECT result FROM summaries WHERE {condition} ORDER BY started_at"
        letters = self._rows(f"SELECT group_concat(substr(result, 1, 1), '') FROM ({in_order})", *values)
        results = letters[0][0] or ""
        streaks = results.replace("a", "l").split("l")
        won, lost, abandoned = map(results.count, "wla")
        return Tally(won, lost, abandoned, len(streaks[-1]), len(max(streaks)))

    def comparable_wins(self, size: str, rule_set: str) -> list[Win]:
        condition, values = _condition(Filter(size, rule_set, "won"))
        ranked = "" if rule_set == IMPORTED else "AND ranked"
        query = (
            f"SELECT {', '.join(Win._fields)} FROM summaries WHERE {condition} {ranked} ORDER BY started_at"
        )
        rows = self._rows(query, *values)
        if set(map(type, chain.from_iterable(rows))) - {int}:
            raise DamagedSummary
        return list(map(Win._make, rows))

    def _top(self, ranking: Ranking, count: int, *group: str) -> list[Summary]:
        return self._with_top(ranking, count)._select(ranking.selection, *group, count)

    def _with_top(self, ranking: Ranking, count: int = ALL_ROWS) -> "SqlSummaries":
        """Summaries that hold at least the first `count` games of each of the ranking's groups."""
        return self

    def _select(self, condition: str, *values: object) -> list[Summary]:
        rows = self._rows(f"SELECT {_COLUMNS} FROM summaries WHERE {condition}", *values)
        found = [Summary(*row) for row in rows]
        if not all(summary.is_sound for summary in found):
            raise DamagedSummary
        return found

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()


def _condition(wanted: Filter) -> tuple[str, list[str]]:
    values = {column: value for column, value in wanted._asdict().items() if value is not None}
    return " AND ".join([HAS_ENDED, *(f"{column} = ?" for column in values)]), list(values.values())
