"""The lessons, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from demine.coach.lessons.attempt import Attempt
from demine.coach.lessons.exercise import Task
from demine.rules import Action
from tests.support.audit import misfits, violations
from tests.support.fingers import phone
from tests.support.lesson_page import LessonPage


def test_a_link_opens_a_lesson_beside_the_game_and_its_stars_are_kept(game):
    game.load(".*.*. ..... ..... .....", start=(3, 2)).click(3, 2)
    game.expect_picture(before := "..... 11211 00000 00000")
    learn = LessonPage(game.visit("#lesson=1-2-1"))
    expect(learn.words).to_contain_text("two 1-2 patterns")
    learn.button("Skip to the exercises").click()

    attempt = Attempt(learn.exercise(Task.BOTH))
    unknown = min(attempt.start.covered - attempt.analysis.safe - attempt.analysis.mines)
    learn.cell(*unknown).dblclick()
    expect(learn.words).to_contain_text("That cell could be a mine.")
    expect(learn.cell(*unknown)).to_have_attribute("data-face", "exploded")
    learn.button("Try again").click()
    for number in range(5):
        learn.solve(Task.BOTH)
        if number == 1:
            game.reload().visit("#lesson=1-2-1")
            expect(learn.lesson.get_by_role("img", name="2 of 5 exercises solved")).to_be_visible()
        else:
            learn.button("Next").click()
    expect(learn.lesson.get_by_role("img", name="2 of 3 stars")).to_be_visible()

    game.reload().visit("#lesson=nothing")
    expect(learn.window.get_by_role("alert").first).to_contain_text("no lesson called 'nothing'")
    card = learn.window.locator("[data-lesson='1-2-1']")
    expect(card.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    game.expect_picture(before)


@pytest.mark.server_only
def test_a_lesson_tells_of_a_lost_connection_and_goes_on_after_it(game):
    learn = LessonPage(game.visit("#lesson=mines"))
    learn.button("Skip to the exercises").click()
    learn.expect_stage("exercise")
    game.host.stop()
    expect(learn.window).to_contain_text("The connection is lost.")
    game.host.start()
    expect(learn.window).not_to_contain_text("The connection is lost.")
    learn.solve(Task.MINES)


@pytest.mark.one_host
def test_a_lesson_is_played_by_keys_alone(tab):
    learn, keys = LessonPage(tab.visit("#lesson=safe-cells")), tab.keyboard
    for key, words in (("", "full"), ("Enter", "Press Space on the ticked cell"), ("Space", "a new number")):
        if key:
            keys.press(key)
        expect(learn.words).to_contain_text(words)
    expect(tab.live_region).to_contain_text("the 2 at row 3, column 3")
    learn.button("Skip to the exercises").press("Enter")
    learn.expect_stage("exercise")
    keys.press("h")
    expect(learn.words).to_contain_text("Look at")

    def press(_, cell):
        for key in ["Home", "PageUp", *["ArrowDown"] * cell[0], *["ArrowRight"] * cell[1], "Space"]:
            keys.press(key)

    learn.solve(Task.SAFE, press)
    expect(learn.button("Next")).to_be_focused()


@pytest.mark.one_host
def test_a_lesson_fits_a_small_phone_and_takes_taps(kept_tab, look):
    game = kept_tab({"look": look}, **phone(320, 568))
    learn = LessonPage(game.visit("#lesson=mines"))
    learn.button("Skip to the exercises").tap()
    learn.expect_stage("exercise")
    assert (misfits(game.page), violations(game.page, learn.window)) == ([], [])
    learn.button("Flag").tap()
    learn.solve(Task.MINES, lambda action, cell: action is Action.FLAG and learn.cell(*cell).tap())
    learn.button("All lessons").tap()
    expect(learn.window.locator("[data-lesson=mines]")).to_be_focused()
    assert (misfits(game.page), violations(game.page, learn.window)) == ([], [])
