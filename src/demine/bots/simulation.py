"""Measures a strategy on a series of games, alone or beside another."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from operator import index as as_integer
from os import PathLike
from typing import TYPE_CHECKING

from demine.advice import best_move
from demine.bots.players import Strategy
from demine.bots.result import Result
from demine.bots.series import Batch, Series
from demine.rules import Cell, DemineError, FirstClick, Level

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from demine.bots.comparison import Comparison

_CELLS_PER_BATCH = 50_000
"""A fraction of a second of the built-in bot's play."""
_SLOWER_MOVE_BY_MOVE = 20
_FEWEST_BATCHES = 64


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
    save_losses: str | PathLike[str] | None = None,
) -> Result:
    """Plays seeded games with `strategy` (by default `best_move`) and returns the wins.

    The games run on `executor` if one is given, else in `jobs` new processes (by default one a core; with 1,
    in this process). The wins do not depend on which. `progress` is called with the result of the games
    finished so far, always the first ones of the series. Lost games go into the folder `save_losses` as
    replays, and the result then counts their causes.
    """
    total = Result()
    series = [_series(level, first_click, seed, start, strategy)]
    with _played(series, games, jobs, executor, save_losses) as batches:
        for (batch,) in batches:
            total += batch.result
            if progress:
                progress(total)
    return total


def compare(
    level: Level | str = "expert",
    games: int = 1000,
    *,
    seed: int = 0,
    first_click: FirstClick | str = FirstClick.SAFE,
    start: Cell | None = None,
    strategy: Strategy | None = None,
    against: Strategy | None = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: "Callable[[Comparison], object] | None" = None,
    save_losses: str | PathLike[str] | None = None,
) -> "Comparison":
    """As `simulate`, but `against` (by default `best_move`) plays the same boards too.

    The losses that are saved are those of `strategy`.
    """
    from demine.bots.comparison import Comparison

    total = Comparison()
    series = [_series(level, first_click, seed, start, each) for each in (strategy, against)]
    with _played(series, games, jobs, executor, save_losses) as batches:
        for first, second in batches:
            both = sum(map(min, first.won, second.won))
            total += Comparison(first.result, second.result, both)
            if progress:
                progress(total)
    return total


def _series(
    level: Level | str,
    first_click: FirstClick | str,
    seed: int,
    start: Cell | None,
    strategy: Strategy | None,
) -> Series:
    series = Series.of(level, first_click, as_integer(seed))
    if start is not None:
        series = replace(series, start=series.level.grid.cell(series.level.grid.index(*start)))
    if not (strategy is None or callable(strategy)):
        raise DemineError("A strategy must be a function, not {kind}.", kind=type(strategy).__name__)
    return series if strategy is best_move else replace(series, strategy=strategy)


@contextmanager
def _played(
    series: list[Series],
    games: int,
    jobs: int | None,
    executor: "Executor | None",
    save_losses: str | PathLike[str] | None,
) -> Iterator[Iterable[list[Batch]]]:
    """Each batch of games, as each of the series played it."""
    from demine.bots.batches import check_run, results_of, split

    check_run(games, jobs, executor)
    keeps_losses = save_losses is not None
    cost = series[0].level.width * series[0].level.height
    if keeps_losses or any(each.strategy is not None for each in series):
        cost *= _SLOWER_MOVE_BY_MOVE
    size = max(1, min(_CELLS_PER_BATCH // cost, games // _FEWEST_BATCHES))
    work = partial(_play, series, keeps_losses)
    if save_losses is not None:
        from demine.bots.losses import LossFolder

        folder = LossFolder(save_losses)
    with results_of(work, split(games, size), games, jobs, executor) as batches:
        yield map(folder.saved, batches) if keeps_losses else batches


def _play(series: list[Series], keeps_losses: bool, games: range) -> list[Batch]:
    first, *others = series
    return [first.batch(games, keeps_losses), *(other.batch(games) for other in others)]
