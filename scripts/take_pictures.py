"""Plays part of a seeded game in each look, and saves what the screen shows under docs/pictures."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

import demine
from demine.coach import hint
from demine.formats import mines_id
from tests.support import chromium
from tests.support.game_page import GamePage, remember
from tests.support.server import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
START = (8, 7)


def play_for_a_while(page: GamePage, level: str, seed: int, openings: int) -> None:
    """Opens proven cells, nearest to the start first, and flags the mines that are proven by then."""
    layout = demine.generate(level, no_guess=True, start=START, seed=seed)
    game = demine.Game(layout)
    game.open(*START)
    page.page.clock.install()
    page.visit("#board=" + mines_id.write(layout))
    for _ in range(openings):
        cell = hint(game.position, near=START).cell
        game.open(*cell)
        page.click(*cell)
    for cell, chance in demine.probabilities(game.position).items():
        if chance == 1:
            page.right_click(*cell)
    page.page.clock.fast_forward(40_000)
    page.mouse.move(0, 0)


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for look, level, seed, openings in (("classic", "intermediate", 4, 22), ("modern", "expert", 7, 60)):
            context = browser.new_context(viewport={"width": 1280, "height": 800})
            remember(context, look=look, helpOffered=True)
            page = GamePage(context.new_page(), server)
            play_for_a_while(page, level, seed, openings)
            if look == "classic":
                page.open_program("How to Play")
                page.window.get_by_role("heading", level=2).click()
            else:
                for wording in ("There is a safe cell", "Look at"):
                    page.keyboard.press("h")
                    expect(page.window.locator(".balloon")).to_contain_text(wording)
                page.keyboard.press("h")
                page.keyboard.press("h")
            page.page.wait_for_load_state("networkidle")
            page.page.screenshot(path=PICTURES / f"{look}.png")


if __name__ == "__main__":
    main()
