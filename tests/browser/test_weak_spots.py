"""The Weak spots page, from a lost game to its mistake coming back."""

import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from demine.storage.file.store import FILE_NAME
from tests.app.test_coach import ONE_TWO_ONE
from tests.support.audit import looks, misfits, violations
from tests.support.fingers import phone
from tests.support.site import Site, in_database

JOB_MS = 60_000


def miss(game):
    game.load(ONE_TWO_ONE, start=(2, 2)).click(0, 1)
    game.expect_state("lost")


def open_weak_spots(game):
    game.choose("Help", "Learn…")
    game.page.get_by_role("tab", name="Weak spots").click()
    return game.page.locator(".weak-spots")


def expect_reviews(game, count):
    def stored():
        if isinstance(game.host, Site):
            return in_database(game.page, "return result(state.count(IDBKeyRange.lowerBound(['review'])))")
        with closing(sqlite3.connect(game.host.data_dir / FILE_NAME)) as database:
            return database.execute("SELECT count(*) FROM reviews").fetchone()[0]

    deadline = time.monotonic() + 3 * JOB_MS / 1000
    while stored() != count:
        assert time.monotonic() < deadline
        game.page.wait_for_timeout(50)


def test_misses_are_reviewed_during_a_rest_and_shown_and_come_back(game):
    game.page.clock.install()
    for _ in range(3):
        miss(game)
    game.page.clock.run_for(11_000)
    expect_reviews(game, 3)
    history = game.open_program("History")
    for left in (2, 1):
        history.locator("tbody").get_by_role("button", name="Delete").first.click()
        game.page.get_by_role("button", name="Delete", exact=True).click()
        expect(history.locator("tbody tr")).to_have_count(left)
    expect_reviews(game, 1)
    page = open_weak_spots(game.reload())
    expect(page.locator(".spot")).to_contain_text("You missed it once this week.")
    page.get_by_role("button", name="Moments").click()
    page.get_by_role("button", name="Opened a mine").click()
    review = game.page.get_by_role("dialog", name="Review")
    expect(review.locator(".proof")).to_be_visible(timeout=JOB_MS)
    expect(review).to_contain_text("Move 2 of 2: Open row 1, column 2")
    review.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Try again").dblclick()
    expect(page).to_contain_text("Flag the two cells that must be mines.")
    for count, col in enumerate((1, 3), start=1):
        page.locator(f"[data-row='0'][data-col='{col}']").click(button="right")
        expect(page.locator(".exercise [data-face=flag]")).to_have_count(count)
    expect(page).to_contain_text("This one comes back tomorrow.")
    page.get_by_role("button", name="Done").press("Enter")
    expect(page).to_contain_text("The next one comes back tomorrow.")
    expect(open_weak_spots(game.reload())).to_contain_text("The next one comes back tomorrow.")


@pytest.mark.one_host
def test_on_a_small_phone_each_state_fits_and_a_slip_brings_the_mistake_back_soon(new_game):
    game = new_game(**phone(320, 568)).visit()

    def faults():
        return [fault for _ in looks(game) for fault in misfits(game.page) + violations(game.page, page)]

    page = open_weak_spots(game)
    expect(page).to_contain_text("No games to learn from yet")
    assert faults() == []
    page.get_by_role("button", name="Play").press("Enter")
    game.load(ONE_TWO_ONE, start=(2, 2)).activate([(0, 1)])
    game.expect_state("lost")
    open_weak_spots(game).get_by_role("button", name="Moments").tap(timeout=JOB_MS)
    assert faults() == []
    page.get_by_role("button", name="Try again").press("Enter")
    page.get_by_role("button", name="Hint").tap()
    expect(page).to_contain_text("This one comes back in 10 minutes.")
    assert faults() == []
    page.get_by_role("button", name="Next").press("Enter")
    words = page.locator(".exercise-words")
    expect(words).to_contain_text("Step 2")
    assert [words.evaluate("(it) => it.scrollHeight - it.clientHeight") for _ in looks(game)] == [0, 0]
    for count, col in enumerate((1, 3), start=1):
        page.locator(f"[data-row='0'][data-col='{col}']").click(button="right")
        expect(page.locator(".exercise [data-face=flag]")).to_have_count(count)
    page.get_by_role("button", name="Stop").press("Enter")
    expect(page).to_contain_text("No mistake is waiting")
    page.get_by_role("button", name="Practise").press("Enter")
    expect(game.page.locator(".lesson")).to_have_attribute("data-stage", "exercise", timeout=JOB_MS)
    expect(game.page.locator(".lesson")).to_contain_text("1-2-1")
    game.page.get_by_role("button", name="Back to Weak spots").press("Enter")
    expect(page).to_be_visible()
    game.page.get_by_role("tab", name="Puzzles").press("Enter")
    expect(game.page.locator(".puzzle-stream")).to_contain_text("Done today 1", timeout=JOB_MS)
