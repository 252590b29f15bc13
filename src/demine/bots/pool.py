"""The worker processes that a simulation uses unless it is given an executor."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from demine.rules import DemineError

_MOST_ON_WINDOWS = 61
_ADVICE = DemineError(
    "In a script, define the strategy at the top level of a file, and start the games under "
    '`if __name__ == "__main__":`; or use one job.'
)


@contextmanager
def process_pool(work: object, jobs: int | None, most: int) -> Iterator[Executor | None]:
    """None where one worker would do. Leaving early ends the workers at once."""
    workers = min(jobs or _cores(), most, _MOST_ON_WINDOWS if sys.platform == "win32" else most)
    if workers == 1:
        yield None
        return
    try:
        pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise DemineError(
            "The strategy cannot be sent to other processes. {advice}", advice=_ADVICE
        ) from None
    context = _Context()
    with ProcessPoolExecutor(workers, context, _become_worker) as pool:
        try:
            yield pool
        except BrokenProcessPool as error:
            raise DemineError(
                "A worker process crashed, ran out of memory or could not start. {advice}", advice=_ADVICE
            ) from error
        except BaseException:
            for worker in context.workers:
                if worker.pid:
                    worker.terminate()
            raise


class _Worker(SpawnProcess):
    def start(self) -> None:
        """Ctrl+C reaches every process of a terminal. Blocking it protects the worker while it starts."""
        if sys.platform == "win32":
            super().start()
            return
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Context(SpawnContext):
    """Remembers its processes, which a pool has no public way to end before Python 3.14."""

    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, *arguments: Any, **keywords: Any) -> _Worker:  # type: ignore[override]  # noqa: N802
        self.workers.append(_Worker(*arguments, **keywords))
        return self.workers[-1]


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
