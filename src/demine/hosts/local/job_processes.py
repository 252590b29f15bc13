"""Runs each job in a process of its own, so that it can never hold up a click and can always be ended.

All but a background job keep the server's priority, or any busy program would starve a hint.
"""

import asyncio
from collections.abc import Callable

from demine.hosts.serving.job_process import JobProcess

_MOST_SPARES = 3
_SPARE_SECONDS = 60
"""After this long without work, a process gives its memory back."""


class Jobs:
    """Starting a process costs more than most jobs, so one whose job has ended waits a while for the next."""

    def __init__(self, on_reply: Callable[[int, str], None], on_death: Callable[[int], None]) -> None:
        self._on_reply = on_reply
        self._on_death = on_death
        self._running: dict[int, JobProcess] = {}
        self._spares: dict[JobProcess, asyncio.TimerHandle] = {}

    def ask(self, job: int, text: str, *, is_background: bool = False) -> None:
        if job not in self._running:
            spare = None if is_background else self._take_spare()
            self._running[job] = spare or JobProcess(self._on_reply, self._discard, is_background)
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

    def _take_spare(self) -> JobProcess | None:
        if not self._spares:
            return None
        process, timer = self._spares.popitem()
        timer.cancel()
        return process

    def _discard(self, process: JobProcess) -> None:
        process.end()
        if timer := self._spares.pop(process, None):
            timer.cancel()
        if self._running.get(process.job) is process:
            del self._running[process.job]
            self._on_death(process.job)
