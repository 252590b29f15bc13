"""Shares a series of games out among workers, and adds up their results."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from operator import index as as_integer
from typing import TYPE_CHECKING

from demine.advice import best_move
from demine.bots.players import Strategy
from demine.bots.result import Result
from demine.bots.series import Series
from demine.rules import Cell, DemineError, FirstClick, Level

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_CELLS_PER_BATCH = 50_000
"""A fraction of a second of the built-in bot's play."""
_FEWEST_BATCHES = 64
_MOST_WAITING = 2_000


def simulate(
    level: Level | str = "expert",
    games: int = 1000,
    *,
    seed: int = 0,
    first_click: FirstClick | str = FirstClick.SAFE,
    start: Cell | None = None,
    strategy: Strategy | None = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Plays seeded games with `strategy` (by default `best_move`) and returns the wins.

    The games run on `executor` if one is given, else in `jobs` new processes (by default one a core; with 1,
    in this process). The wins do not depend on which. `progress` is called with the result of the games
    finished so far, always the first ones of the series.
    """
    series = Series.of(level, first_click, as_integer(seed))
    if as_integer(games) < 1:
        raise DemineError("The number of games must be at least 1, not {games}.", games=games)
    if jobs is not None and executor is not None:
        raise DemineError("Give a number of jobs or an executor, not both.")
    if jobs is not None and as_integer(jobs) < 1:
        raise DemineError("The number of jobs must be at least 1, not {jobs}.", jobs=jobs)
    if start is not None:
        series = replace(series, start=series.level.grid.cell(series.level.grid.index(*start)))
    if strategy is not best_move:
        series = replace(series, strategy=strategy)

    total = Result()
    waiting: deque[Future[Result]] = deque()
    with ExitStack() as stack:
        if executor is not None:
            # A pool of our own is ended instead: with cancelled work in it, Python 3.11 prints a traceback.
            stack.callback(_cancel, waiting)
        elif jobs != 1:
            from demine.bots.pool import process_pool

            executor = stack.enter_context(process_pool(series, jobs, most=games))
        for result in _results(series, games, executor, waiting):
            total += result
            if progress:
                progress(total)
    return total


def _results(
    series: Series, games: int, executor: "Executor | None", waiting: "deque[Future[Result]]"
) -> Iterator[Result]:
    """In the order of the series: taking what finishes first would favour quick losses in a stopped run."""
    cells = series.level.width * series.level.height * (1 if series.strategy is None else 20)
    size = max(1, min(_CELLS_PER_BATCH // cells, games // _FEWEST_BATCHES))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if executor is None:
        yield from map(series.play, batches)
        return
    for batch in batches:
        waiting.append(executor.submit(series.play, batch))
        while waiting and (len(waiting) >= _MOST_WAITING or waiting[0].done()):
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _cancel(waiting: "deque[Future[Result]]") -> None:
    for future in waiting:
        future.cancel()
