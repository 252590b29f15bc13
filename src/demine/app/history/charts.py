"""The numbers behind the history's charts. However many games there are, they come to a few dozen."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import count, pairwise
from statistics import fmean, median

from demine.app.ports import Win
from demine.app.protocol.history import ChartPoint, Distribution, Trend, TrendPoint
from demine.app.records.summary import Summary

TREND_GAMES = 500

_MOST_POINTS = 60
_MOST_BARS = 16
_SLOWEST_SHARE = 0.02
_RUNS = (5, 10, 25, 50)
_FEWEST_RUNS = 4


def trend(games: list[Summary], mistakes: Mapping[str, int]) -> Trend | None:
    """Moving means over games that were won or lost, oldest first. `mistakes` is by the id of a game."""
    if not games:
        return None
    run = max((run for run in _RUNS if run * _FEWEST_RUNS <= len(games)), default=_RUNS[0])
    # The first means are of fewer games, and swing widely. They are shown only until there are enough others.
    ends = range(len(games), run - 1 if len(games) >= 2 * run else 0, -1)
    points = []
    for end in reversed(ends[:: 1 + len(ends) // (_MOST_POINTS + 1)]):
        latest = games[max(end - run, 0) : end]
        counts = [mistakes[game.id] for game in latest if game.id in mistakes]
        points.append(
            TrendPoint(
                games=end,
                date=latest[-1].started_at,
                win_rate=fmean(game.result == "won" for game in latest),
                cleared=fmean(map(_cleared, latest)),
                mistakes=fmean(counts) if counts else None,
            )
        )
    has_won = any(game.result == "won" for game in games)
    return Trend(run, points, None if has_won else max(map(_cleared, games)))


def _cleared(game: Summary) -> float:
    """By 3BV, so that a lucky opening counts as one click. Flags can win with cells still covered."""
    return 1 if game.result == "won" else (game.solved_bbbv or 0) / (game.bbbv or 1)


def progress(wins: list[Win]) -> list[ChartPoint]:
    """A point for each run of wins, which are oldest first. With few wins, each is its own run."""
    runs = min(len(wins), _MOST_POINTS)
    points: list[ChartPoint] = []
    for start, end in pairwise(len(wins) * run // max(runs, 1) for run in range(runs + 1)):
        times = [win.time_ms for win in wins[start:end]]
        speeds = [1000 * win.solved_bbbv / win.time_ms for win in wins[start:end] if win.time_ms]
        points.append(
            ChartPoint(
                wins=end,
                date=wins[end - 1].started_at,
                time_ms=round(median(times)),
                best_ms=min([*times, *(point.best_ms for point in points[-1:])]),
                speed=median(speeds) if speeds else None,
            )
        )
    return points


def distribution(wins: list[Win]) -> Distribution | None:
    """Bars of a round width. The last also takes the slowest few, lest they squeeze all the rest."""
    times = sorted(win.time_ms for win in wins)
    if not times:
        return None
    fastest, slow = times[0], times[-1 - int(len(times) * _SLOWEST_SHARE)]
    widths = (digit * 10**power for power in count(2) for digit in (1, 2, 5))
    width = next(width for width in widths if slow // width - fastest // width < _MOST_BARS)
    starts = range(fastest // width * width, slow + 1, width)
    edges = [*(bisect_left(times, start) for start in starts), len(times)]
    return Distribution(
        from_ms=starts[0],
        width_ms=width,
        counts=[after - before for before, after in pairwise(edges)],
        is_open_ended=times[-1] >= starts[-1] + width,
        median_ms=round(median(times)),
    )
