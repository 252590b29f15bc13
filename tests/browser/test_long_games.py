"""Each host passes a long game to its jobs, and takes turns over it."""

from playwright.sync_api import expect

from demine.formats.save import save
from tests.browser.test_files import JOB_MS, choose_file
from tests.support.long_games import long_game


def test_a_long_replay_is_reviewed_forked_and_resumed(tab):
    record = long_game("9x9/10", 3_000, is_lost=True)
    choose_file(tab.start(), "long.rawvf", save(record, ".rawvf"))
    review = tab.page.locator("[data-program=review]")
    expect(review).to_contain_text("Key moments", timeout=JOB_MS)
    expect(review).to_contain_text("Move 3000 of 3000")
    review.get_by_role("button", name="Try again from here").click()
    record.events.pop()
    before_the_loss = " ".join(record.replay().picture())
    tab.expect_picture(before_the_loss)
    tab.reload().expect_picture(before_the_loss)
