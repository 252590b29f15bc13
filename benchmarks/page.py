"""The page on the local server: its size, the largest board, and memory. `python -m benchmarks.page`."""

import re
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.game_page import GamePage, remember
from tests.support.server import Server

SCROLL_FRAMES = 240
SCROLL_PIXELS_A_FRAME = 12
CLICKS = 40
GAMES_WITH_COUNTERS = 3

SCROLL = """async ([frames, pixels]) => {
    const scroller = document.querySelector(".scroller");
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < frames; frame++) {
        const way = frame < frames / 2 ? 1 : -1;
        scroller.scrollBy(way * pixels, way * pixels);
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""

WATCH_CLICKS = """() => {
    window.delays = [];
    let release = 0;
    addEventListener("mouseup", (event) => { release = event.timeStamp; }, true);
    // A task queued in a frame's callback runs once that frame has been painted.
    const note = () => delays.push(performance.now() - release);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(note)))
        .observe(document.querySelector("[role=grid]"), {subtree: true, attributeFilter: ["data-face"]});
}"""


def click_to_paint(game: GamePage, cells: list[tuple[int, int]], press_ms: float = 0) -> list[float]:
    before = game.page.evaluate("() => delays.length")
    for made, cell in enumerate(cells, start=before + 1):
        game.mouse.click(*game.centre(*cell), delay=press_ms)
        game.page.wait_for_function("(count) => delays.length >= count", arg=made)
    return game.page.evaluate("() => delays")[before:]


def spread(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def report_look(game: GamePage) -> None:
    game.visit().page.evaluate(WATCH_CLICKS)
    game.page.wait_for_load_state("networkidle")
    sizes = game.transfers()
    print(f"  first visit: {sum(sizes) / 1000:.1f} KB in {len(sizes)} files")

    game.visit("#level=255x255/1").expect_state("ready")
    print(f"  255x255/1, first click to paint: {click_to_paint(game, [(127, 127)])[0]:.0f} ms")

    game.visit("#level=255x255/13000").expect_state("ready")
    click_to_paint(game, [(127, 127)])
    in_view = [(row, col) for row, col in game.winning_clicks() if abs(row - 127) < 8 and abs(col - 127) < 14]
    print(f"  255x255/13000, click to paint: {spread(click_to_paint(game, in_view[:CLICKS]))}")
    gaps = game.page.evaluate(SCROLL, [SCROLL_FRAMES, SCROLL_PIXELS_A_FRAME])
    print(f"  255x255/13000, time between frames while scrolling: {spread(gaps)}")


def report_counters(game: GamePage) -> None:
    """Games with and without them take turns. Clicks come at any moment, and last as long as a finger's."""
    delays: dict[bool, list[float]] = {False: [], True: []}
    rng = Random(1)
    for shows in [False, True] * GAMES_WITH_COUNTERS:
        game.set_prefs(showsCounters=shows)
        game.visit("#level=expert").expect_state("ready")
        game.page.wait_for_load_state("networkidle")
        click_to_paint(game, [(8, 15)])
        for cell in game.winning_clicks()[:CLICKS]:
            game.page.wait_for_timeout(rng.uniform(50, 150))
            delays[shows] += click_to_paint(game, [cell], press_ms=rng.uniform(40, 100))
    game.set_prefs(showsCounters=False)
    print(f"  Expert, click to paint: {spread(delays[False])}")
    print(f"  Expert with the counters: {spread(delays[True])}")


def peak_megabytes(process_id: int) -> float:
    """Linux only."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process_id}/status").read_text())[0]) / 1024


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for look in ("classic", "modern"):
            context = browser.new_context(viewport={"width": 1366, "height": 768})
            remember(context, look=look)
            print(look.title())
            game = GamePage(context.new_page(), server)
            report_look(game)
            report_counters(game)
            game.visit("#level=expert").win((8, 15))
            context.close()
        print(f"Server's peak memory after all that: {peak_megabytes(server.process.pid):.0f} MB")


if __name__ == "__main__":
    main()
