"""How soon the next puzzle shows, on both hosts: `python -m benchmarks.puzzles [PUZZLES]`.

It is timed in Chromium, from the click on New puzzle to the painted board, half a second after the last
result, in which the next is made. The player solves every puzzle, so the rating climbs through the whole
range. Making a puzzle is also timed alone, in CPU time.
"""

import os
import re
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from benchmarks.coach import summary, timed
from benchmarks.site import visit, write_site
from demine.app.turns import finish
from demine.coach.puzzles.making import EASIEST, HARDEST, make
from tests.support.game_page import GamePage
from tests.support.puzzle_page import PuzzlePage
from tests.support.server import Server
from tests.support.site import Site

PUZZLES = 60
HARD = 1800

TIME_CLICK = """async (button) => {
    const start = performance.now();
    button.click();
    while (button.closest(".exercise").dataset.state !== "task") await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
}"""


def report(host: str, target_ms: int, game: GamePage, count: int) -> None:
    start = perf_counter()
    page, time = PuzzlePage(game), None
    page.position()
    print(f"{host}, from the menu to the first puzzle: {perf_counter() - start:.1f} s")
    times: dict[bool, list[float]] = {False: [], True: []}
    for _ in range(count + 1):
        for cell in page.cells(safe=True):
            cell.click()
        expect(page.button("New puzzle")).to_be_focused()
        difficulty = re.findall(r"Difficulty (\d+)", page.window.inner_text())[0]
        if time is not None:
            times[int(difficulty) >= HARD].append(time)
        page.outlast_a_double_click()
        time = page.button("New puzzle").evaluate(TIME_CLICK)
    for is_hard, measured in times.items():
        if len(measured) > 1:
            kind = f"puzzles {'from' if is_hard else 'below'} {HARD}"
            print(f"{host}, {kind} (target: {target_ms} ms): {summary(measured)}")


def report_making(count: int) -> None:
    for target in range(EASIEST, HARDEST + 1, 600):
        times = [timed(partial(finish, make(target, Random(seed))))[1] for seed in range(count)]
        print(f"Making a puzzle of {target}: {summary(times)}")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else PUZZLES
    expect.set_options(timeout=60_000)
    report_making(count)
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        with Server(scratch / "data") as server, visit(playwright, scratch / "local", server) as game:
            report("Local server", 100, game, count)
        with Site(write_site(scratch / "site")) as site, visit(playwright, scratch / "remote", site) as game:
            report("Static site", 300, game, count)
    if hasattr(os, "getloadavg"):
        print(f"Load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
