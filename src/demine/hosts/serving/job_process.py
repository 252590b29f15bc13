"""A process that runs one worker at a time."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from demine.app.jobs import Worker, is_progress

_BACKGROUND_NICENESS = 10


class JobProcess:
    """Threads do all that blocks: the start, and each end of the pipe. Callbacks come on the event loop."""

    def __init__(
        self,
        on_reply: Callable[[int, str], None],
        on_exit: Callable[["JobProcess"], None],
        is_background: bool,
        start_method: str = "spawn",
        niceness: int = 0,
    ) -> None:
        self._niceness = niceness
        self.is_background = is_background
        self._context: Any = multiprocessing.get_context(start_method)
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

    def lower_priority(self) -> None:
        """For good, as only root can raise it again. Does nothing before the process has started."""
        if self._process and self._process.pid:
            self.is_background = True
            _set_niceness(self._process.pid, _BACKGROUND_NICENESS)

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
        process = self._context.Process(target=_work, args=(child_end,), daemon=True)
        with child_end:
            process.start()
        self._process = process
        if self.is_background:
            self.lower_priority()
        elif self._niceness and process.pid:
            _set_niceness(process.pid, self._niceness)
        return pipe

    def _write(self, pipe: Connection) -> None:
        with suppress(OSError):
            for request in iter(self._requests.get, None):
                pipe.send(request)

    def _hear(self, reply: str) -> None:
        self.unanswered -= not is_progress(reply)
        self._on_reply(self.job, reply)


def _set_niceness(pid: int, niceness: int) -> None:
    # Windows has no such call.
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, niceness)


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
