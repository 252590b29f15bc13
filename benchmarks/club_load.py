"""A club under load: `python -m benchmarks.club_load [--only PART]... [--seconds N] [--players N]`.

Linux only. docs/performance.md has the method.
"""

import argparse
import asyncio
import json
import multiprocessing
import resource
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from websockets.exceptions import WebSocketException

from tests.support.club import ClubPage, ClubServer, Visitor
from tests.support.postgres import Cluster, programs

MOVES_A_SECOND = 3
TARGET_MS = 50
WARM_UP_SECONDS = 2
IDLE_CONNECTIONS = 2000
TARGET_MB = 400
FLOODING_PAGES = 4
STEP_UP = 1.4
MOST_STEPS = 6
PARTS = ["sqlite", "flood", "postgres", "idle"]


class Club(NamedTuple):
    servers: list[ClubServer]
    database_pid: int | None

    def cpu_seconds(self) -> tuple[float, float]:
        """Of the club's processes without their jobs, and of PostgreSQL's."""
        own = [psutil.Process(server.process.pid) for server in self.servers]
        main = psutil.Process(self.database_pid) if self.database_pid else None
        of_database = sum(sum(each.cpu_times()[:4]) for each in [main, *main.children()]) if main else 0
        return sum(sum(each.cpu_times()[:2]) for each in own), of_database

    def megabytes(self) -> float:
        return sum(psutil.Process(server.process.pid).memory_info().rss for server in self.servers) / 1e6


class Result(NamedTuple):
    players: int
    delays_ms: list[float]
    club_ms: float
    """Of CPU time for each move, as is the next."""
    database_ms: float

    @property
    def slowest_percent(self) -> float:
        return quantiles(self.delays_ms, n=100)[-1]


@contextmanager
def club_on(database: str) -> Iterator[Club]:
    """The load generator stands in for a proxy, so that each player has an address of their own."""
    with ExitStack() as stack:
        if database == "sqlite":
            places, pid = [Path(stack.enter_context(TemporaryDirectory()))], None
        else:
            cluster = stack.enter_context(Cluster(fsync=True))
            places = [cluster.empty_database()] * 2
            pid = int((cluster.folder / "data/postmaster.pid").read_text().split()[0])
        yield Club(
            [stack.enter_context(ClubServer(each, "--trusted-proxy", "127.0.0.1")) for each in places], pid
        )


def new_player(server: ClubServer, number: int) -> Visitor:
    visitor = server.visitor(**{"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"})
    assert visitor.call("POST", "/api/players").status == 201
    return visitor


async def add_pages(club: Club, pages: list[ClubPage], total: int) -> None:
    for number in range(len(pages), total):
        pages.append(new_player(club.servers[number % len(club.servers)], number).page())
        await pages[-1].connect()


async def play(page: ClubPage, rng: Random, begin: float, end: float, delays_ms: list[float]) -> None:
    """Expert, mostly by flags and chords. A delay counts from when the move was due, even if it left late."""
    due = begin - WARM_UP_SECONDS + rng.random() / MOVES_A_SECOND
    state = "ready"
    while max(due, time.perf_counter()) < end:
        await asyncio.sleep(due - time.perf_counter())
        intent = rng.choices(["flag", "chord", "open"], [4, 4, 1])[0] if state == "playing" else "open"
        reply = await page.ask("move", intent=intent, row=rng.randrange(16), col=rng.randrange(30))
        assert reply["type"] == "update", reply
        if time.perf_counter() >= begin:
            delays_ms.append(1000 * (time.perf_counter() - due))
        if (state := reply["status"]["state"]) in ("won", "lost"):
            await page.new("expert")
        due += rng.uniform(0.5, 1.5) / MOVES_A_SECOND


async def measure(club: Club, pages: list[ClubPage], seconds: float) -> Result:
    delays_ms: list[float] = []
    begin = time.perf_counter() + WARM_UP_SECONDS
    playing = asyncio.gather(
        *(
            play(page, Random(f"{len(pages)} {seed}"), begin, begin + seconds, delays_ms)
            for seed, page in enumerate(pages)
        )
    )
    await asyncio.sleep(WARM_UP_SECONDS)
    before = club.cpu_seconds()
    await playing
    costs = [
        1000 * (now - then) / len(delays_ms) for now, then in zip(club.cpu_seconds(), before, strict=True)
    ]
    return Result(len(pages), delays_ms, *costs)


def print_row(label: str, result: Result, *, has_target: bool) -> None:
    cost = f"{result.club_ms:.2f} ms" + (f" + {result.database_ms:.2f} ms" if result.database_ms else "")
    share = (result.club_ms + result.database_ms) * MOVES_A_SECOND / 10
    verdict = ("met" if result.slowest_percent < TARGET_MS else "MISSED") if has_target else ""
    figures = f"{median(result.delays_ms):.1f} ms | {result.slowest_percent:.1f} ms | {cost} | {share:.2f}%"
    print(f"| {label} | {result.players} | {figures} | {verdict} |", flush=True)


async def report_load(club: Club, label: str, players: int, options: argparse.Namespace) -> None:
    """At the target's number of players, and then with ever more, until the club is too slow."""
    pages: list[ClubPage] = []
    for step in range(options.steps + 1):
        await add_pages(club, pages, round(players * STEP_UP**step))
        result = await measure(club, pages, options.seconds / (3 if step else 1))
        is_saturated = result.slowest_percent >= TARGET_MS
        print_row(f"{label}, saturated" if step and is_saturated else label, result, has_target=not step)
        if is_saturated:
            break


async def flood_messages(page: ClubPage) -> None:
    """Never waits for an answer."""

    async def discard() -> None:
        with suppress(WebSocketException):
            async for _ in page.socket:
                pass

    await page.new("expert")
    reading = asyncio.create_task(discard())
    await page.socket.send(json.dumps(page.message("move", intent="open", row=8, col=8)))
    for kind in cycle(["coach.get_odds", "get_best_time", "coach.get_hint", "pause"]):
        await page.socket.send(json.dumps(page.message(kind)))
        await asyncio.sleep(0)
    await reading


async def flood_jobs(page: ClubPage) -> None:
    """Deals that take seconds, each dropped for the next."""
    await page.ask("set_options", options={"no_guess": True})
    while True:
        await page.new("255x255/22000")
        await page.socket.send(json.dumps(page.message("move", intent="open", row=127, col=127)))
        await page.ask("life.run", order={"do": "begin"})


def flood(visitor: Visitor) -> None:
    """In a process of its own. Each page comes straight back when the club drops it."""
    # It begins once the measuring has, so that the worst of it is counted. A fork then would stall us.
    time.sleep(WARM_UP_SECONDS)

    async def keep_on(chore) -> None:
        while True:
            with suppress(WebSocketException, OSError):
                await (page := visitor.page()).connect()
                await chore(page)
            await asyncio.sleep(0.05)

    async def all_pages() -> None:
        await asyncio.gather(*map(keep_on, [flood_messages, flood_jobs] * (FLOODING_PAGES // 2)))

    asyncio.run(all_pages())


async def report_flood(club: Club, players: int, options: argparse.Namespace) -> None:
    pages: list[ClubPage] = []
    await add_pages(club, pages, players)
    flooder = multiprocessing.get_context("fork").Process(
        target=flood, args=(new_player(club.servers[0], players),)
    )
    flooder.start()
    try:
        result = await measure(club, pages, options.seconds)
        assert flooder.is_alive()
    finally:
        flooder.kill()
    print_row("SQLite, beside one who floods", result, has_target=True)


async def report_idle(club: Club, connections: int) -> None:
    pages: list[ClubPage] = []
    await add_pages(club, pages, 1)
    before = club.megabytes()
    await add_pages(club, pages, connections)
    after = club.megabytes()
    assert (await pages[0].new("expert"))["type"] == "snapshot"
    each_kb, verdict = 1000 * (after - before) / (connections - 1), "met" if after < TARGET_MB else "MISSED"
    print(
        f"\n{connections:,} idle players, each connected: {after:.0f} MB in all, and "
        f"{each_kb:.0f} KB each: {verdict}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--seconds", type=float, default=15, help="for each row that has a target")
    parser.add_argument("--players", type=int, default=200, help="on SQLite; PostgreSQL gets half")
    parser.add_argument("--steps", type=int, default=MOST_STEPS, help="the most steps towards saturation")
    parser.add_argument("--idle", type=int, default=IDLE_CONNECTIONS)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    reports = {
        "sqlite": lambda club: report_load(club, "SQLite", options.players, options),
        "flood": lambda club: report_flood(club, options.players, options),
        "postgres": lambda club: report_load(
            club, "PostgreSQL, two processes", options.players // 2, options
        ),
        "idle": lambda club: report_idle(club, options.idle),
    }
    print("| Club | Players | Median | 99% within | CPU a move | Of a core, a player | Target |")
    print("|---|---|---|---|---|---|---|")
    for part in options.only or PARTS:
        if part == "postgres" and not programs():
            print("| PostgreSQL is not installed | | | | | | |")
            continue
        with club_on("postgres" if part == "postgres" else "sqlite") as club:
            asyncio.run(reports[part](club))


if __name__ == "__main__":
    main()
