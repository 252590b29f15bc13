"""The numbers behind the history's charts. However many wins there are, they come to a few dozen."""

from bisect import bisect_left
from itertools import count, pairwise
from statistics import median

from demine.app.ports import Win
from demine.app.protocol.history import ChartPoint, Distribution

_MOST_POINTS = 60
_MOST_BARS = 16
_SLOWEST_SHARE = 0.02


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
