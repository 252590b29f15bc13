"""Long work. A host runs each `JobWorker` in a process or web worker of its own, and cancels by ending it.

Each kind of job is the module of that name here. Its `new_work()` gives the function that answers one job's
requests, which may keep state from one to the next.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

from demine.app.protocol import Json, encode
from demine.rules import DemineError

Progress: TypeAlias = Callable[[float], None]
Work: TypeAlias = Callable[[Json, Progress], Json]

_RESULT_START = '{"result":'


class JobWorker:
    """Answers each request with any number of `progress` replies, then one `result` or `error`."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._work: Work | None = None

    def handle(self, text: str) -> None:
        order = json.loads(text)
        work = self._work = self._work or import_module(f"{__name__}.{order['kind']}").new_work()
        try:
            result = work(order["request"], self._report)
        except DemineError as error:
            self._send(encode({"error": str(error)}))
        else:
            self._send(encode({"result": result}))

    def _report(self, fraction: float) -> None:
        self._send(encode({"progress": fraction}))


def is_progress(reply: str) -> bool:
    """Tells a host without its having to parse a long result."""
    return reply.startswith('{"progress"')


def read_reply(reply: str, *, keeps_result_encoded: bool) -> Json:
    if keeps_result_encoded and reply.startswith(_RESULT_START):
        return {"result": reply[len(_RESULT_START) : -1]}
    return dict(json.loads(reply))
