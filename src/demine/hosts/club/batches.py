"""Runs short calls on one thread, many at each hand-over.

SQLite lets go of Python's lock at every statement, and the event loop at every socket. If both are at work,
they pass it to and fro dozens of times for a move, which costs more than the move. So the loop stands aside
while a batch runs, unless that takes too long.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
_Outcome: TypeAlias = tuple["asyncio.Future[Any]", Any, Exception | None]

_SECONDS_IN_A_BATCH = 0.005
"""Of CPU time. No further call is begun after that."""
_LONGEST_WAIT_SECONDS = 0.1
"""Longer than any click. Past it, the thread most likely waits for a lock or the disk."""


class Batches:
    def __init__(self, thread: Executor) -> None:
        self._thread = thread
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._is_busy = False

    def call(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        self._waiting.append((work, result))
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._hand_over)
        return result

    def _hand_over(self) -> None:
        running = self._thread.submit(self._run)
        try:
            self._deliver(running.result(_LONGEST_WAIT_SECONDS))
        except TimeoutError:
            asyncio.wrap_future(running).add_done_callback(lambda done: self._deliver(done.result()))

    def _run(self) -> list[_Outcome]:
        outcomes: list[_Outcome] = []
        end = time.thread_time() + _SECONDS_IN_A_BATCH
        while self._waiting and (not outcomes or time.thread_time() < end):
            work, result = self._waiting.popleft()
            try:
                outcomes.append((result, work(), None))
            except Exception as error:
                outcomes.append((result, None, error))
        return outcomes

    def _deliver(self, outcomes: list[_Outcome]) -> None:
        for result, value, error in outcomes:
            if result.cancelled():
                continue
            if error:
                result.set_exception(error)
            else:
                result.set_result(value)
        self._is_busy = bool(self._waiting)
        if self._is_busy:
            # A timer runs after what the answers set going, so they are sent first.
            asyncio.get_running_loop().call_later(0, self._hand_over)
