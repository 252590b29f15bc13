"""The questions that the history asks of the summaries. It holds the games that have ended."""

from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from demine.app.store.summaries import ENDED, IMPORTED, DamagedSummary, Summaries, Summary


class Sort(StrEnum):
    DATE = "date"
    TIME = "time"
    BBBV = "bbbv"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class Filter(NamedTuple):
    """None lets every value through."""

    size: str | None = None
    rule_set: str | None = None
    result: str | None = None

    def condition(self) -> tuple[str, list[str]]:
        wanted = {column: value for column, value in self._asdict().items() if value is not None}
        return " AND ".join([ENDED, *(f"{column} = ?" for column in wanted)]), list(wanted.values())


class Tally(NamedTuple):
    won: int
    lost: int
    abandoned: int
    streak: int
    """Wins in a row, up to the newest game. An abandoned game ends a streak."""
    best_streak: int

    @property
    def win_rate(self) -> float | None:
        """Of the games played to the end."""
        return self.won / (self.won + self.lost) if self.won or self.lost else None


class Win(NamedTuple):
    started_at: int
    time_ms: int
    solved_bbbv: int


_ORDERS = {
    Sort.DATE: "started_at",
    Sort.TIME: "time_ms",
    Sort.BBBV: "bbbv",
    Sort.SPEED: "1.0 * solved_bbbv / time_ms",
    Sort.EFFICIENCY: "1.0 * solved_bbbv / (left_clicks + right_clicks + chords)",
}


def count(summaries: Summaries, wanted: Filter) -> int:
    if wanted == Filter():
        # Neither of these counts has to look at each game.
        unfinished = "SELECT count(*) FROM summaries WHERE result IN ('ready', 'playing')"
        return int(summaries.rows(f"SELECT (SELECT count(*) FROM summaries) - ({unfinished})")[0][0])
    condition, values = wanted.condition()
    return int(summaries.rows(f"SELECT count(*) FROM summaries WHERE {condition}", *values)[0][0])


def games(
    summaries: Summaries, wanted: Filter, sort: Sort, *, descending: bool, limit: int, offset: int = 0
) -> list[Summary]:
    """Games that lack the figure come last, and of equal ones the newer first."""
    condition, values = wanted.condition()
    figure = _ORDERS[sort]
    order = f"{figure} DESC" if descending else figure
    if sort is not Sort.DATE:
        # NULLS LAST would need SQLite 3.30.
        order = f"({figure}) IS NULL, {order}, started_at DESC"
    return summaries.select(f"{condition} ORDER BY {order}, id LIMIT ? OFFSET ?", *values, limit, offset)


def games_after(summaries: Summaries, started_at: int, game_id: str, limit: int) -> list[Summary]:
    """The next games in order of date. Unlike an offset, this place holds while games come and go."""
    condition = f"{ENDED} AND started_at >= ? AND (started_at > ? OR id > ?) ORDER BY started_at, id LIMIT ?"
    return summaries.select(condition, started_at, started_at, game_id, limit)


def categories(summaries: Summaries) -> list[tuple[str, str]]:
    """Each (size, rule set) in which a game has ended."""
    # DISTINCT would read every game. This leaps through the index, from each pair to just past it.
    leap = f"(size, rule_set) >= (?, ? || char(1)) AND {ENDED} ORDER BY size, rule_set LIMIT 1"
    found = [("", "")]
    while following := summaries.select(leap, *found[-1]):
        category = following[0].size, following[0].rule_set
        if category <= found[-1]:
            raise DamagedSummary
        found.append(category)
    return found[1:]


def levels_played(summaries: Summaries, size: str, rule_set: str) -> list[str]:
    condition, values = Filter(size, rule_set).condition()
    return [game.level for game in summaries.select(f"{condition} GROUP BY level", *values)]


def tally(summaries: Summaries, size: str, rule_set: str) -> Tally:
    condition, values = Filter(size, rule_set).condition()
    # A row for each game would take three times as long as this one string of w, l and a.
    in_order = f"SELECT result FROM summaries WHERE {condition} ORDER BY started_at"
    letters = summaries.rows(f"SELECT group_concat(substr(result, 1, 1), '') FROM ({in_order})", *values)
    results = letters[0][0] or ""
    streaks = results.replace("a", "l").split("l")
    won, lost, abandoned = map(results.count, "wla")
    return Tally(won, lost, abandoned, len(streaks[-1]), len(max(streaks)))


def comparable_wins(summaries: Summaries, size: str, rule_set: str) -> list[Win]:
    """Oldest first: the ranked wins or, among imported games, all wins."""
    condition, values = Filter(size, rule_set, "won").condition()
    ranked = "" if rule_set == IMPORTED else "AND ranked"
    query = f"SELECT {', '.join(Win._fields)} FROM summaries WHERE {condition} {ranked} ORDER BY started_at"
    rows = summaries.rows(query, *values)
    if set(map(type, chain.from_iterable(rows))) - {int}:
        raise DamagedSummary
    return list(map(Win._make, rows))
