"""Many players at once on loopback, and memory over many games: `python -m benchmarks.load`. Linux only."""

import asyncio
import re
import time
from collections.abc import Callable, Coroutine
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.server import Server
from tests.support.socket_page import SocketPage

PLAYERS = 50
MOVES_A_SECOND = 10
SECONDS = 60
GAMES = 10_000

Chore = Callable[[SocketPage], Coroutine[None, None, None]]


def has_ended(answer: dict) -> bool:
    return answer["type"] == "update" and answer["status"]["state"] in ("won", "lost")


async def play(server: Server, rng: Random, delays: list[float]) -> None:
    """Expert, mostly by flags and chords, so that a game lasts some dozens of moves."""
    page = SocketPage(server)
    await page.connect()
    begin = time.perf_counter() + rng.random()
    for tick in range(SECONDS * MOVES_A_SECOND):
        await asyncio.sleep(begin + tick / MOVES_A_SECOND - time.perf_counter())
        intent = rng.choices(["flag", "chord", "open"], [4, 4, 1])[0]
        started = time.perf_counter()
        reply = await page.ask(
            "move", intent=intent, row=rng.randrange(16), col=rng.randrange(30), time_ms=100 * tick
        )
        delays.append(1000 * (time.perf_counter() - started))
        if has_ended(reply):
            await page.new("expert")
    await page.socket.close()


async def keep_reviewing(page: SocketPage) -> None:
    await page.new("100x100/1000")
    for cell in count():
        if has_ended(await page.ask("move", intent="open", row=cell * 7 % 100, col=cell * 13 % 100)):
            break
    while True:
        assert (await page.ask("coach.get_review"))["type"] == "review"


async def keep_dealing(page: SocketPage) -> None:
    """The rule options are shared, so the other players get no-guess boards too."""
    assert (await page.ask("set_options", options={"no_guess": True}))["type"] != "failure"
    while True:
        await page.new("255x255/22000")
        assert (await page.ask("move", intent="open", row=127, col=127))["type"] in ("update", "no_board")


async def keep_life_running(page: SocketPage) -> None:
    box = {"left": 0, "top": 0, "width": 256, "height": 256}
    order = {"do": "random", "seed": 1} | box
    await page.ask("life.run", order={"do": "begin"})
    while True:
        assert (await page.ask("life.run", order=order, view=box | {"halvings": 0}))["frame"]
        order = {"do": "advance", "steps": 1}
        await asyncio.sleep(1 / 60)


async def report_load(server: Server, label: str, chores: list[Chore]) -> None:
    delays: list[float] = []
    async with asyncio.TaskGroup() as tasks:
        pages = [SocketPage(server) for _ in chores]
        running = []
        for page, chore in zip(pages, chores, strict=True):
            await page.connect()
            running.append(tasks.create_task(chore(page)))
        await asyncio.gather(*(play(server, Random(seed), delays) for seed in range(PLAYERS)))
        for task in running:
            task.cancel()
    for page in pages:
        await page.socket.close()
    slowest_percent = quantiles(delays, n=100)[-1]
    print(
        f"{label}: {len(delays):,} moves, median {median(delays):.1f} ms, 99% within {slowest_percent:.1f} ms"
    )


async def report_memory(server: Server) -> None:
    page, readings = SocketPage(server), []
    await page.connect()
    for game in range(1, GAMES + 1):
        await page.new("beginner")
        for cell in count():
            if has_ended(await page.ask("move", intent="open", row=cell // 9, col=cell % 9)):
                break
        if game % (GAMES // 5) == 0:
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            readings.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024)
    await page.socket.close()
    print(f"Memory after each fifth of {GAMES:,} games:", ", ".join(f"{each:.1f} MB" for each in readings))


def main() -> None:
    busy = [keep_reviewing, keep_dealing, keep_life_running]
    for report in (
        lambda server: report_load(server, f"{PLAYERS} players", []),
        lambda server: report_load(server, "With reviews, dense deals and Life", busy),
        report_memory,
    ):
        with TemporaryDirectory() as folder, Server(Path(folder)) as server:
            asyncio.run(report(server))


if __name__ == "__main__":
    main()
