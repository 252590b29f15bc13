"""Runs each job in a process of its own, so that it can never hold up a click and can always be ended.

All but a background job keep the server's priority, or any busy program would starve a hint.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue

from demine.app.jobs import Worker, is_progress

_MOST_SPARES = 3
_BACKGROUND_NICENESS = 10
_SPARE_SECONDS = 60
"""After this long without work, a process gives its memory back."""


class Jobs:
    """Starting a process costs more than most jobs, so one whose job has ended waits a while for the next."""

    def __init__(self, on_reply: Callable[[int, str], None], on_death: Callable[[int], None]) -> None:
        self._on_reply = on_reply
        self._on_death = on_death
        self._running: dict[int, _Process] = {}
        self._spares: dict[_Process, asyncio.TimerHandle] = {}

    def ask(self, job: int, text: str, *, is_background: bool = False) -> None:
        if job not in self._running:
            spare = None if is_background else self._take_spare()
            self._running[job] = spare or _Process(self._on_reply, self._discard, is_background)
        self._running[job].ask(job, text)

    def end(self, job: int) -> None:
        """A process that is busy can only be stopped by ending it."""
        process = self._running.pop(job, None)
        if process is None:
            return
        if process.unanswered or process.is_background or len(self._spares) >= _MOST_SPARES:
            process.end()
        else:
            self._spares[process] = asyncio.get_running_loop().call_later(
                _SPARE_SECONDS, self._discard, process
            )

    def _take_spare(self) -> "_Process | None":
        if not self._spares:
            return None
        process, timer = self._spares.popitem()
        timer.cancel()
        return process

    def _discard(self, process: "_Process") -> None:
        process.end()
        if timer := self._spares.pop(process, None):
            timer.cancel()
        if self._running.get(process.job) is process:
            del self._running[process.job]
            self._on_death(process.job)


class _Process:
    """Threads do all that blocks: the start, and each end of the pipe. Callbacks come on the event loop."""

    def __init__(
        self, on_reply: Callable[[int, str], None], on_exit: Callable[["_Process"], None], is_background: bool
    ) -> None:
        self.is_background = is_background
        self.job = -1
        self.unanswered = 0
        self._loop = asyncio.get_running_loop()
        self._on_reply = on_reply
        self._on_exit = on_exit
        self._requests: SimpleQueue[tuple[int, str] | None] = SimpleQueue()
        self._process: multiprocessing.process.BaseProcess | None = None
        self._is_ended = False
        threading.Thread(target=self._run, daemon=True).start()

    def ask(self, job: int, text: str) -> None:
        self.job = job
        self.unanswered += 1
        self._requests.put((job, text))

    def end(self) -> None:
        self._is_ended = True
        self._requests.put(None)
        if self._process:
            self._process.kill()

    def _run(self) -> None:
        # RuntimeError: the loop has closed, as the server is stopping.
        with suppress(RuntimeError):
            # EOFError: the process has ended. OSError: the system could not start one.
            with suppress(EOFError, OSError):
                pipe = self._start()
                threading.Thread(target=self._write, args=(pipe,), daemon=True).start()
                while not self._is_ended:
                    self._loop.call_soon_threadsafe(self._hear, pipe.recv_bytes().decode())
            if self._process:
                self._process.kill()
                self._process.join()
            self._loop.call_soon_threadsafe(self._on_exit, self)

    def _start(self) -> Connection:
        pipe, child_end = multiprocessing.Pipe()
        process = multiprocessing.get_context("spawn").Process(target=_work, args=(child_end,), daemon=True)
        with child_end:
            process.start()
        self._process = process
        # Windows has no such call.
        if self.is_background and process.pid and hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _BACKGROUND_NICENESS)
        return pipe

    def _write(self, pipe: Connection) -> None:
        with suppress(OSError):
            for request in iter(self._requests.get, None):
                pipe.send(request)

    def _hear(self, reply: str) -> None:
        self.unanswered -= not is_progress(reply)
        self._on_reply(self.job, reply)


def _work(pipe: Connection) -> None:
    """The main loop of a job's process. It ends when the server closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    workers: dict[int, Worker] = {}
    with suppress(EOFError, OSError):
        while True:
            job, text = pipe.recv()
            if job not in workers:
                workers = {job: Worker(lambda reply: pipe.send_bytes(reply.encode()))}
            workers[job].handle(text)
