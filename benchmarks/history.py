"""A long history beside an empty one, and the size of a stored game: `python -m benchmarks.history`.

The local server is timed from its launch, and the History and Records windows from the click to the painted
frame, in Chromium. The games are made up; those of the long history have full summaries but records cut
short. With `--site` the static site is timed instead, on return visits, and has the summaries alone.
"""

import json
import os
import sqlite3
from argparse import ArgumentParser
from base64 import b64decode
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Locator, Playwright, sync_playwright

from benchmarks.site import VISITS, report_starts, visit, write_site
from demine.storage.browser.store import BrowserStore
from demine.storage.file.store import SqliteStore
from tests.support import chromium
from tests.support.game_page import GamePage
from tests.support.histories import played_game, store_games, store_long_history, with_path
from tests.support.server import Server
from tests.support.site import Site, in_database

GAMES = 100_000
ROUNDS = 5
SETTLED_MS = 10_000
EXPERT_SECONDS = (60, 120, 200, 300)

TIME_CLICK = """async (control, wanted) => {
    const start = performance.now();
    control.click();
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
}"""
PUT_SUMMARIES = """
    for (const entry of JSON.parse(given)) summaries.put({...entry, revision: 0});
"""


def time_click(control: Locator, page_class: str, wanted: str) -> float:
    return control.evaluate(TIME_CLICK, f".{page_class} :is({wanted}, .nothing-here)")


def time_opening(game: GamePage) -> float:
    game.choose("Game")
    return time_click(game.page.locator(".menu").get_by_text("History…"), "games-page", "tr")


def time_records(game: GamePage, wanted: str = ".record-list[aria-busy=false]") -> float:
    game.choose("Game")
    time_ms = time_click(game.page.locator(".menu").get_by_text("Records…"), "rankings", wanted)
    game.page.get_by_role("dialog", name="Records").get_by_role("button", name="Close").click()
    return time_ms


def measure(browser: Browser, folder: Path) -> dict[str, float]:
    with closing(browser.new_context(viewport={"width": 1366, "height": 768})) as context:
        page = context.new_page()
        start = perf_counter()
        with Server(folder) as server:
            game = GamePage(page, server).visit()
            times = {"Launch to a playable board": 1000 * (perf_counter() - start)}
            times["Open the records"] = time_records(game)
            times["Open the history"] = time_opening(game)
            times["Levels page"] = time_click(page.get_by_role("tab", name="Levels"), "levels-page", "li")
            times["Progress page"] = time_click(
                page.get_by_role("tab", name="Progress"), "progress-page", ".chart"
            )
            return times


def report_times(scratch: Path) -> None:
    with closing(SqliteStore(scratch / "long")) as store:
        store_long_history(store, GAMES)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        rounds = [[measure(browser, scratch / name) for name in ("empty", "long")] for _ in range(ROUNDS)]
    print(f"Median of {ROUNDS}, with no games and with {GAMES:,}:")
    for name in rounds[0][0]:
        empty, long = (median(times[name] for times in column) for column in zip(*rounds, strict=True))
        print(f"  {name}: {empty:.0f} ms, {long:.0f} ms")


def long_history_entries() -> str:
    tab = BrowserStore()
    store_long_history(tab, GAMES)
    games = tab.unsaved()["games"].items()
    return json.dumps(
        [{"id": each, "summary": game["summary"], "ranks": game["ranks"]} for each, game in games]
    )


def report_site_times(scratch: Path) -> None:
    empty, long = scratch / "empty", scratch / "long"
    with Site(write_site(scratch / "site")) as site, sync_playwright() as playwright:
        for profile in (empty, long):
            with visit(playwright, profile, site) as game:
                game.win()
                if profile == long:
                    in_database(game.page, PUT_SUMMARIES, long_history_entries())
        print(f"The static site, median of {VISITS} return visits:")
        report_starts("1 game", playwright, [empty] * VISITS, site)
        report_starts(f"{GAMES:,} games", playwright, [long] * VISITS, site)
        for wait_ms in (0, SETTLED_MS):
            with visit(playwright, long, site) as game:
                game.page.wait_for_timeout(wait_ms)
                print(f"  Open the history {wait_ms // 1000} s after the start: {time_opening(game):.0f} ms")
        report_site_records(playwright, long, site)


def report_site_records(playwright: Playwright, profile: Path, site: Site) -> None:
    first, loaded = [], []
    for _ in range(ROUNDS):
        with visit(playwright, profile, site) as game:
            # The History window opens only once every game has loaded.
            time_opening(game)
            game.page.get_by_role("dialog", name="History").get_by_role("button", name="Close").click()
            loaded.append(time_records(game))
        with visit(playwright, profile, site) as game:
            first.append(time_records(game, ".record-list"))
    print(f"  Open the records at the start, to their best times: {median(first):.0f} ms")
    print(f"  Open the records once the history has loaded: {median(loaded):.0f} ms")


def report_sizes(folder: Path) -> None:
    print("A stored Expert win whose pointer never rests, in SQLite and in the site's IndexedDB:")
    with closing(SqliteStore(folder)) as store, closing(sqlite3.connect(store.path)) as database:
        for seconds in EXPERT_SECONDS:
            record = with_path(played_game("expert", time_ms=1000 * seconds))
            store_games(store, record)
            (size,) = database.execute(
                "SELECT length(document) FROM records WHERE id = ?", [record.id]
            ).fetchone()
            tab = BrowserStore()
            store_games(tab, record)
            on_site = b64decode(tab.unsaved()["games"][record.id]["document"])
            sizes = f"{size / 1000:.1f} KB, {len(on_site) / 1000:.1f} KB"
            print(f"  {seconds} s, {len(record.pointer):,} pointer events: {sizes}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--site", action="store_true", help="time the static site instead of the local server"
    )
    report = report_site_times if parser.parse_args().site else report_times
    with TemporaryDirectory() as name:
        report_sizes(Path(name) / "sizes")
        report(Path(name))
    if hasattr(os, "getloadavg"):
        print(f"Load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
