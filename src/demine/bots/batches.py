"""Shares batches of games out among workers, and hands back their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from operator import index as as_integer
from typing import TYPE_CHECKING, TypeVar

from demine.rules import DemineError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")

_MOST_WAITING = 2_000


def check_run(games: int, jobs: int | None, executor: "Executor | None") -> None:
    if as_integer(games) < 1:
        raise DemineError("The number of games must be at least 1, not {games}.", games=games)
    if jobs is not None and executor is not None:
        raise DemineError("Give a number of jobs or an executor, not both.")
    if jobs is not None and as_integer(jobs) < 1:
        raise DemineError("The number of jobs must be at least 1, not {jobs}.", jobs=jobs)


def split(games: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, games)) for first in range(0, games, size))


@contextmanager
def results_of(
    work: Callable[[range], T],
    batches: Iterable[range],
    count: int,
    jobs: int | None,
    executor: "Executor | None",
) -> Iterator[Iterator[T]]:
    """There are at most `count` batches. Leaving early cancels those that are left."""
    waiting: deque[Future[T]] = deque()
    with ExitStack() as stack:
        if executor is not None:
            # A pool of our own is ended instead: with cancelled work in it, Python 3.11 prints a traceback.
            stack.callback(_cancel, waiting)
        elif jobs != 1 and count > 1:
            from demine.bots.pool import process_pool

            executor = stack.enter_context(process_pool(work, jobs, most=count))
        yield map(work, batches) if executor is None else _in_order(work, batches, executor, waiting)


def _in_order(
    work: Callable[[range], T], batches: Iterable[range], executor: "Executor", waiting: "deque[Future[T]]"
) -> Iterator[T]:
    """Taking what finishes first would favour quick losses in a stopped run."""
    for batch in batches:
        waiting.append(executor.submit(work, batch))
        while waiting and (len(waiting) >= _MOST_WAITING or waiting[0].done()):
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _cancel(waiting: "deque[Future[T]]") -> None:
    for future in waiting:
        future.cancel()
