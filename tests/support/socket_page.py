"""A page, played by a script over a real WebSocket."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from uuid import uuid4

from websockets.asyncio.client import connect

from demine.app.protocol import PROTOCOL_VERSION
from demine.app.routing import request_class

_LONGEST_SECONDS = 600
"""An answer that never comes fails its test, and does not hang the run."""


def run(coroutine):
    """In a thread of its own, as a browser test on this worker may have left an event loop running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, _LONGEST_SECONDS)).result()


def is_applied(answer):
    """Whether a move has been made: now, or before its first answer was lost."""
    return answer["type"] == "update" or answer.get("cause") == "lost"


class SocketPage:
    def __init__(self, server):
        self.server = server
        self.client = str(uuid4())
        self.game = str(uuid4())
        self.socket = None
        self._numbers = count(1)

    async def open(self):
        origin = f"http://127.0.0.1:{self.server.port}"
        self.socket = await connect(
            f"ws://127.0.0.1:{self.server.port}/socket", origin=origin, proxy=None, max_size=None
        )

    async def connect(self, level="expert"):
        """Also after a restart, when it asks for its game again."""
        await self.open()
        return await self.send(self.message("hello", protocol=PROTOCOL_VERSION, level=level) | {"n": 0})

    def message(self, kind, **fields):
        """It is about the page's game, at time 0, if the request has such fields."""
        taken = request_class(kind).__dataclass_fields__
        usual = {name: value for name, value in {"game": self.game, "time_ms": 0}.items() if name in taken}
        return {"type": kind, "client": self.client, "n": next(self._numbers)} | usual | fields

    async def send(self, message):
        """The answer, whether it comes at once or from a job."""
        await self.socket.send(json.dumps(message))
        return await self.until(lambda heard: heard.get("n") == message["n"] and heard["type"] != "progress")

    async def until(self, is_wanted):
        while not is_wanted(heard := json.loads(await self.socket.recv())):
            pass
        return heard

    async def ask(self, kind, **fields):
        return await self.send(self.message(kind, **fields))

    async def new(self, level):
        self.game = str(uuid4())
        return await self.ask("new", level=level)
