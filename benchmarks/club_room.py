"""How soon a move is shown to the other 49 in a full room: `python -m benchmarks.club_room`."""

import asyncio
import json
import os
import time
from argparse import ArgumentParser, Namespace
from bisect import bisect_left
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from demine.rules import Cell, Layout
from demine.storage.club.database import Database, open_database
from tests.support.club import ClubServer
from tests.support.club_app import race_layout
from tests.support.postgres import Cluster

MOVES_A_SECOND = 3


class Page:
    """It notes when each message comes, and reads them only after the race."""

    def __init__(self, page: Any) -> None:
        self.page = page
        self.member = 0
        self.heard: list[tuple[float, str]] = []
        self.sent: dict[int, float] = {}
        """When each move was, by its number."""

    async def listen(self) -> None:
        async for text in self.page.socket:
            self.heard.append((time.monotonic(), text))

    async def race(self, cells: list[Cell], starts: float) -> None:
        for count, (row, col) in enumerate(cells):
            await asyncio.sleep(starts + count / MOVES_A_SECOND - time.monotonic())
            move = self.page.message("move", intent="open", row=row, col=col)
            self.sent[move["n"]] = time.monotonic()
            await self.page.socket.send(json.dumps(move))

    def progress(self) -> dict[int, list[tuple[int, float]]]:
        """For each racer, the shares cleared that this page was told of, and when."""
        seen = defaultdict(list)
        for at, text in self.heard:
            news = json.loads(text)
            if news["type"] == "room_changed" and news["room"]["round"]:
                news["racers"] = [(it["id"], it["cleared"], 0) for it in news["room"]["round"]["racers"]]
            for racer, cleared, _ in news.get("racers", ()):
                seen[racer].append((cleared, at))
        return seen

    def replies(self) -> list[float]:
        answers = [(at, json.loads(text)) for at, text in self.heard]
        waits = [at - self.sent[it["n"]] for at, it in answers if it["type"] == "update"]
        assert len(waits) == len(self.sent), "A move was not answered."
        return waits


async def measure(servers: list[ClubServer], database: Database, options: Namespace) -> str:
    names = [*(f"Racer {number}" for number in range(options.racers)), *[None] * options.watchers]
    pages = [Page(server.player(name).page()) for name, server in zip(names, cycle(servers))]
    racers, host = pages[: options.racers], pages[0].page
    for each in pages:
        await each.page.connect()
    code = (await host.ask("rooms.open_room", changes={"level": "expert"}))["room"]["code"]
    for each in pages:
        each.member = (await each.page.ask("rooms.join_room", code=code))["you"]
    started = (await host.ask("rooms.start_round", code=code))["room"]
    await asyncio.sleep((started["round"]["starts_at"] - started["now"]) / 1000)
    began = time.monotonic()
    snapshots = await asyncio.gather(*(each.page.ask("rooms.enter_race", code=code) for each in racers))
    entering = time.monotonic() - began
    layout = race_layout(database, code)
    to_open, cells = lone_cells(layout, snapshots[0]["faces"])
    cells = cells[: options.seconds * MOVES_A_SECOND]
    for each, snapshot in zip(racers, snapshots, strict=True):
        each.page.game = snapshot["status"]["game"]

    listening = [asyncio.create_task(each.listen()) for each in pages]
    rng, began, cpu = Random(1), time.monotonic(), cpu_seconds(servers)
    await asyncio.gather(*(each.race(cells, began + rng.random() / MOVES_A_SECOND) for each in racers))
    seconds, cpu = time.monotonic() - began, cpu_seconds(servers) - cpu
    await asyncio.sleep(options.settle)
    for task in listening:
        task.cancel()

    seen, shown = {each.member: each.progress() for each in pages}, []
    for racer in racers:
        others = [told[racer.member] for member, told in seen.items() if member != racer.member]
        for opened, sent_at in enumerate(racer.sent.values(), start=1):
            cleared = 1000 * opened // to_open
            shown.append(max(told[bisect_left(told, (cleared,))][1] for told in others) - sent_at)
    received = sum(len(text) for each in pages for _, text in each.heard) / len(pages) / seconds
    return (
        f"{len(shown):,} moves. Shown to the last other page: {spread(shown)}. "
        f"Replies: {spread([wait for each in racers for wait in each.replies()])}. "
        f"All had their boards in {1000 * entering:.0f} ms. A page received {received / 1000:.1f} KB/s. "
        f"The club's processes used {cpu / seconds:.0%} of a core."
    )


def lone_cells(layout: Layout, faces: str) -> tuple[int, list[Cell]]:
    """How many safe cells are covered, and those of them that open no other."""
    covered = [divmod(index, layout.width) for index, face in enumerate(faces) if face == "."]
    safe = [cell for cell in covered if cell not in layout.mine_cells]
    return len(safe), [cell for cell in safe if layout.number(*cell)]


def cpu_seconds(servers: list[ClubServer]) -> float:
    stats = (
        Path(f"/proc/{each.process.pid}/stat").read_text().rpartition(")")[2].split() for each in servers
    )
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * each for each in seconds)
    high = ordered[len(ordered) * 99 // 100]
    return f"median {median(ordered):.0f} ms, 99th percentile {high:.0f} ms, most {ordered[-1]:.0f} ms"


def report(name: str, place: Path | str, processes: int, options: Namespace) -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(ClubServer(place)) for _ in range(processes)]
        database = stack.enter_context(closing(open_database(place)))
        print(f"{name}: {asyncio.run(measure(servers, database, options))}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=50)
    parser.add_argument("--watchers", type=int, default=10)
    parser.add_argument("--seconds", type=int, default=20, help="of racing, on each database")
    parser.add_argument("--settle", type=float, default=2, help="seconds to wait for the last news")
    parser.add_argument("--only", choices=["sqlite", "postgres"])
    options = parser.parse_args()
    if options.only != "postgres":
        with TemporaryDirectory() as folder:
            report("SQLite", Path(folder), 1, options)
    if options.only != "sqlite":
        with Cluster(fsync=True) as cluster:
            report("PostgreSQL, two processes", cluster.url(), 2, options)


if __name__ == "__main__":
    main()
