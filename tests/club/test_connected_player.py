"""What becomes of a request when the database fails, or its player has asked for too much."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from types import SimpleNamespace
from uuid import uuid4

import pytest

from demine.app.protocol import PROTOCOL_VERSION
from demine.hosts.club import batches, connected_player
from demine.hosts.club.connected_player import ConnectedPlayer
from demine.hosts.club.connection import Closing, Connection
from demine.hosts.club.quotas import Limits
from demine.hosts.club.services import Services
from demine.storage.club.database import Interrupted, open_database
from tests.support.databases import add_player
from tests.support.socket_page import run


class Tab:
    def __init__(self, player):
        self.player, self.heard = player, []
        self.ids = {"client": str(uuid4()), "game": str(uuid4())}
        self._connections = count()

    async def send(self, message):
        self.heard.append(message.get("code") or json.loads(message["text"]))

    async def ask(self, n, kind, **fields):
        await self.player.receive(self.connection, json.dumps({"type": kind, "n": n} | self.ids | fields))
        await self.connection.delivery
        return self.heard[-1]

    async def greet(self):
        self.connection = Connection(next(self._connections), self, "")
        await self.player.connect(self.connection)
        return await self.ask(0, "hello", protocol=PROTOCOL_VERSION, level="expert")

    def flag(self, n):
        return self.ask(n, "move", intent="flag", row=0, col=n, time_ms=0)


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setattr("multiprocessing.set_forkserver_preload", lambda modules: None)
    with closing(open_database(tmp_path)) as database:
        made = Services(database, Limits(), is_shared=False)
        with closing(made.threads):
            yield made


def new_tab(services):
    return Tab(ConnectedPlayer(add_player(services.database), services))


def test_a_click_applies_once_whether_the_database_fails_before_or_at_its_commit(services, monkeypatch):
    begin, faults, threads = services.database._begin, [], set()

    @contextmanager
    def faulty(*, write):
        fault = faults.pop() if faults else None
        threads.add(threading.current_thread())
        if fault == "before":
            raise Interrupted("Away.")
        with begin(write=write) as connection:
            yield connection
        if fault == "after":
            raise Interrupted("Away.")

    async def scenario():
        await tab.greet()
        faults.extend(["before"] * 3)
        assert (await tab.flag(1))["status"]["mines_left"] == 98
        faults.append("after")
        assert await tab.flag(2) == Closing.TRY_AGAIN
        assert (await tab.greet())["status"]["mines_left"] == 97
        assert (await tab.flag(2))["cause"] == "lost"
        assert (await tab.flag(3))["status"]["mines_left"] == 96

        monkeypatch.setattr(connected_player, "_SECONDS_TO_AWAIT_THE_DATABASE", -1)
        faults.append("before")
        assert await tab.flag(4) == Closing.TRY_AGAIN
        await tab.greet()
        assert (await tab.flag(4))["status"]["mines_left"] == 95
        assert threading.current_thread() not in threads

    tab = new_tab(services)
    monkeypatch.setattr(services.database, "_begin", faulty)
    monkeypatch.setattr(connected_player, "_RETRY_SECONDS", 0)
    run(scenario())


def test_costly_requests_make_their_own_player_wait_and_nobody_else(services, monkeypatch):
    async def scenario():
        greedy, other = new_tab(services), new_tab(services)
        await other.greet()
        clock.thread_time = count(step=1000).__next__
        await greedy.greet()
        clock.thread_time = float
        waiting = asyncio.create_task(greedy.flag(1))
        for n in range(1, 4):
            assert (await other.flag(n))["type"] == "update"
        assert not waiting.done()
        assert greedy.player.seconds_until_rested > 1000

    clock = SimpleNamespace(**vars(connected_player.time) | {"thread_time": float})
    monkeypatch.setattr(connected_player, "time", clock)
    run(scenario())


def test_a_call_that_blocks_does_not_hold_up_the_event_loop():
    async def scenario(thread):
        calls, release = batches.Batches(thread), threading.Event()
        results = [
            calls.call(lambda: release.wait(60)),
            calls.call(lambda: 1 / 0),
            calls.call(lambda: "last"),
        ]
        await asyncio.sleep(0)
        release.set()
        was_released, error, last = await asyncio.gather(*results, return_exceptions=True)
        assert (was_released, type(error), last) == (True, ZeroDivisionError, "last")

    with ThreadPoolExecutor(1) as thread:
        run(scenario(thread))
