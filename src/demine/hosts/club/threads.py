"""Where the calls that block are made."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from demine.hosts.club.batches import Batches
from demine.storage.club.database import Database

T = TypeVar("T")


class Threads:
    """Each kind of work has its own, so that a crowd signing in or an export is never ahead of a click."""

    def __init__(self, database: Database, *, is_remote: bool) -> None:
        self._database = database
        # SQLite has one writer, and more threads would only pass Python's lock around.
        self._play = ThreadPoolExecutor(6 if is_remote else 1, "play")
        self._batches = None if is_remote else Batches(self._play)
        self._web = ThreadPoolExecutor(3, "web")
        self._hashing = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 2), "hashing")

    def play(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """For a controller, which makes its own transactions."""
        if self._batches:
            return self._batches.call(work)
        return asyncio.get_running_loop().run_in_executor(self._play, work)

    def read(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """In a transaction."""
        return self._transact(work, write=False)

    def write(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._transact(work, write=True)

    def hash(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._hashing, work)

    def close(self) -> None:
        for executor in (self._play, self._web, self._hashing):
            executor.shutdown(cancel_futures=True)

    def _transact(self, work: Callable[[], T], *, write: bool) -> "asyncio.Future[T]":
        run = partial(self._database.run, work, write=write)
        return asyncio.get_running_loop().run_in_executor(self._web, run)
