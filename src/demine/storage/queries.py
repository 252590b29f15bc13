"""The named queries, in SQL over the table of summaries. Every adapter answers with these."""

import sqlite3
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from itertools import chain
from typing import Any

from demine.app.ports import BbbvBest, BestWins, Filter, Sort, Summaries, Tally, Win
from demine.app.records.summary import IMPORTED, Summary
from demine.rules import DemineError, parse_level
from demine.solver.dealing.daily import parse_date
from demine.storage.rankings import BEST, DAILY, HAS_ENDED, IS_UNFINISHED, RECENT, UNFINISHED, Ranking

ALL_ROWS = 2**32 - 1
"""The largest limit that IndexedDB takes."""

_COLUMNS = ", ".join(Summary._fields)
_INSERT = f"INSERT OR REPLACE INTO summaries ({_COLUMNS}) VALUES ({', '.join('?' * len(Summary._fields))})"
_SPEED = "CAST(solved_bbbv AS DOUBLE PRECISION) / nullif(time_ms, 0)"
_EFFICIENCY = "CAST(solved_bbbv AS DOUBLE PRECISION) / nullif(left_clicks + right_clicks + chords, 0)"
_NO_FLAG_TIME = "CASE WHEN no_flag THEN time_ms END"
_ORDERS = {
    Sort.DATE: "started_at",
    Sort.TIME: "time_ms",
    Sort.BBBV: "bbbv",
    Sort.SPEED: _SPEED,
    Sort.EFFICIENCY: _EFFICIENCY,
}
_RANKED_WINS = f"size = ? AND rule_set = ? AND {BEST.condition}"
_RANKED_GAMES = f"size = ? AND rule_set = ? AND ranked AND {HAS_ENDED}"
_IN_TURN = "ORDER BY started_at, result"


class DamagedSummary(sqlite3.DatabaseError):
    """A row holds impossible values. It can be rebuilt from the game's record."""

    def __init__(self) -> None:
        super().__init__("A game's summary is damaged.")


class SummaryQueries(Summaries):
    """A subclass runs them, on a table or view that is named `summaries`."""

    _concatenate = "group_concat"
    """PostgreSQL's name for it is string_agg, which SQLite knows only from 3.44."""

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
        next_pair = f"(size, rule_set) >= (?, ?) AND {HAS_ENDED} ORDER BY size, rule_set LIMIT 1"
        found = [("", "")]
        while following := self._select(next_pair, found[-1][0], found[-1][1] + "\x01"):
            category = following[0].size, following[0].rule_set
            if category <= found[-1]:
                raise DamagedSummary
            found.append(category)
        return found[1:]

    def levels_played(self, size: str, rule_set: str) -> list[str]:
        condition, values = _condition(Filter(size, rule_set))
        rows = self._rows(f"SELECT DISTINCT level FROM summaries WHERE {condition} ORDER BY level", *values)
        try:
            if all(parse_level(level).size == size for (level,) in rows):
                return [level for (level,) in rows]
        except (DemineError, AttributeError, TypeError):
            pass
        raise DamagedSummary

    def tally(self, size: str, rule_set: str) -> Tally:
        condition, values = _condition(Filter(size, rule_set))
        results = self._results(condition, *values)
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

    def best_wins(self, size: str, rule_set: str) -> BestWins:
        # One pass finds the best figures at each 3BV. A holder is then sought only where its figure is.
        fastest = f"""SELECT id FROM summaries WHERE {_RANKED_WINS} AND bbbv = wins.bbbv
            ORDER BY time_ms, started_at, id LIMIT 1"""
        query = f"""SELECT bbbv, count(*), min(time_ms), ({fastest}), count({_NO_FLAG_TIME}),
                max({_SPEED}), max({_EFFICIENCY}), min({_NO_FLAG_TIME})
            FROM summaries AS wins WHERE {_RANKED_WINS} AND bbbv IS NOT NULL GROUP BY bbbv ORDER BY bbbv"""
        rows = self._rows(query, size, rule_set, size, rule_set)
        if any(tuple(map(type, row[:4])) != (int, int, int, str) for row in rows):
            raise DamagedSummary

        def holder(column: int, figure: str, best_of: Callable[[list[Any]], object]) -> Summary | None:
            if not (figures := [row[column] for row in rows if isinstance(row[column], int | float)]):
                return None
            best = best_of(figures)
            among = ", ".join(str(row[0]) for row in rows if row[column] == best)
            # The + 0 keeps SQLite from reading every game in the order of the dates.
            earliest = f"""SELECT id FROM summaries WHERE {_RANKED_WINS} AND bbbv IN ({among})
                AND {figure} = ? ORDER BY started_at + 0, id LIMIT 1"""
            return next(iter(self._select(f"id = ({earliest})", size, rule_set, best)), None)

        return BestWins(
            by_bbbv=[BbbvBest(*row[:4]) for row in rows],
            speed=holder(5, _SPEED, max),
            efficiency=holder(6, _EFFICIENCY, max),
            no_flag=holder(7, _NO_FLAG_TIME, min),
            no_flag_wins=sum(row[4] for row in rows),
        )

    def place(self, win: Summary) -> int:
        query = f"SELECT count(*) FROM summaries WHERE {_RANKED_WINS} AND (time_ms, started_at) < (?, ?)"
        return int(self._rows(query, win.size, win.rule_set, win.time_ms, win.started_at)[0][0]) + 1

    def ranked_results(self, size: str, rule_set: str) -> str:
        return self._results(_RANKED_GAMES, size, rule_set)

    def ranked_game(self, size: str, rule_set: str, index: int) -> Summary:
        found = self._select(f"{_RANKED_GAMES} {_IN_TURN} LIMIT 1 OFFSET ?", size, rule_set, index)
        if not found:
            raise DamagedSummary
        return found[0]

    def _results(self, condition: str, *values: object) -> str:
        # A row for each game would take three times as long as this one string of w, l and a.
        in_order = f"SELECT result FROM summaries WHERE {condition} {_IN_TURN}"
        query = f"SELECT {self._concatenate}(substr(result, 1, 1), '') FROM ({in_order}) AS games"
        return self._rows(query, *values)[0][0] or ""

    def _top(self, ranking: Ranking, count: int, *group: str) -> list[Summary]:
        return self._with_top(ranking, count)._select(ranking.selection, *group, count)

    def _with_top(self, ranking: Ranking, count: int = ALL_ROWS) -> "SummaryQueries":
        """Summaries that hold at least the first `count` games of each of the ranking's groups."""
        return self

    def _select(self, condition: str, *values: object) -> list[Summary]:
        rows = self._rows(f"SELECT {_COLUMNS} FROM summaries WHERE {condition}", *values)
        found = [Summary(*row) for row in rows]
        if not all(summary.is_sound for summary in found):
            raise DamagedSummary
        return found

    @abstractmethod
    def _rows(self, query: str, *values: object) -> list[Any]: ...


class SqlSummaries(SummaryQueries):
    """The one player's summaries of a SQLite database."""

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

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()


def _condition(wanted: Filter) -> tuple[str, list[str]]:
    values = {column: value for column, value in wanted._asdict().items() if value is not None}
    return " AND ".join([HAS_ENDED, *(f"{column} = ?" for column in values)]), list(values.values())
