"""Strict mode, the small aids, the calendar and the gallery, as a player meets them."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

import demine
from tests.support.audit import looks, misfits, themes, violations
from tests.support.fingers import phone

BOARD = "**..*. ...... ...... .....*"
CONTRAST = """(cell) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    const light = (colour) => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        const bytes = [...canvas.getImageData(0, 0, 1, 1).data];
        const [r, g, b] = bytes.map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const {color, backgroundColor} = getComputedStyle(cell);
    const ratio = light(color) / light(backgroundColor);
    return Math.max(ratio, 1 / ratio);
}"""


def expect_outline(game, first, last):
    """Around the cells from one corner to the other."""
    frame = game.window.locator(".neighbours div")
    expect(frame).to_be_visible()
    box, start, end = frame.bounding_box(), game.cell(*first).bounding_box(), game.cell(*last).bounding_box()
    corners = box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]
    wanted = start["x"], start["y"], end["x"] + end["width"], end["y"] + end["height"]
    assert corners == pytest.approx(wanted, abs=0.5)


@pytest.mark.one_host
def test_easy_flags_and_the_aids_to_reading(game):
    game.visit()
    finished, frame = game.grid.locator("[data-finished]"), game.window.locator(".neighbours div")
    settings = game.open_program("Settings")
    for label in ("Dim finished numbers", "Outline the neighbours of a number"):
        settings.get_by_label(label).check()
    settings.get_by_role("tab", name="Rules").click()
    settings.get_by_label("Easy flags").check()
    settings.get_by_role("button", name="Close").click()
    game.load(BOARD, start=(3, 0))
    expect(frame).to_be_attached()
    game.point_at(1, 2)
    expect_outline(game, (0, 1), (2, 3))
    game.point_at(0, 2)
    expect(frame).to_be_hidden()
    expect(finished).to_have_count(0)

    game.activate([(1, 0)])
    expect(game.cell(1, 0)).to_have_accessible_name("Row 2, column 1: 2, finished")
    expect(game.live_region).to_contain_text("2 cells flagged. 2 mines left.")
    expect(finished).to_have_count(1)
    game.mouse.move(0, 0)
    game.keyboard.press("ArrowLeft")
    expect_outline(game, (0, 0), (2, 1))
    expect(game.cell(1, 0)).to_have_css("background-image", re.compile("digits-finished"))
    assert [theme for theme in themes(game) if game.cell(1, 0).evaluate(CONTRAST) < 4.5] == []
    game.right_click(0, 1)
    expect(finished).to_have_count(0)


def test_a_past_board_is_chosen_by_keys_and_played_strictly(new_game):
    game = new_game({"helpOffered": True})
    game.page.clock.set_system_time(datetime(2027, 3, 2, 12))
    game.visit()
    game.change_setting("Rules", "Strict")
    game.choose("Game", "More Levels", "Past Daily Boards…")
    calendar = game.page.get_by_role("dialog", name="Daily Boards")

    def expect_focus(key, name):
        game.keyboard.press(key)
        expect(calendar.get_by_role("gridcell", name=name)).to_be_focused()

    expect(calendar.locator("[aria-current=date]")).to_be_focused()
    expect_focus("ArrowDown", "2 March 2027: not won yet.")
    expect(calendar.get_by_role("gridcell", name="not open yet", disabled=True)).to_have_count(29)
    expect_focus("ArrowUp", "23 February 2027")
    game.keyboard.press("Enter")
    expect(game.window).to_contain_text("Daily: 23 Feb 2027")
    expect(game.message).to_contain_text("Strict: any guess loses.")

    twin = game.records()[-1].replay()
    odds = demine.probabilities(twin.position)
    game.activate([next(cell for cell in odds if odds[cell] and cell not in twin.layout.mine_cells)])
    expect(game.message).to_contain_text("That was a guess, and strict mode allows none.")

    game.choose("Game", "More Levels", "Past Daily Boards…")
    calendar.get_by_role("gridcell", name="23 February").click()
    game.expect_state("playing")
    clicks = []
    while not twin.is_over:
        safe = [cell for cell, chance in demine.probabilities(twin.position).items() if chance == 0]
        clicks += [cell for cell in safe if twin.open(*cell)]
    game.activate(clicks)
    game.message.get_by_role("button", name="Calendar").click()
    expect(calendar.get_by_role("gridcell", name="23 February 2027: won later.")).to_be_focused()
    expect(calendar).to_contain_text("Win today’s board to start one.")
    assert {look: found for look in looks(game) if (found := violations(game.page, calendar))} == {}


@pytest.mark.one_host
def test_a_strict_daily_board_still_tells_the_streak(new_game):
    game = new_game({"helpOffered": True})
    game.visit().choose("Game", "More Levels", "Daily Board")
    game.expect_state("playing")
    game.activate(game.winning_clicks())
    game.expect_state("won")
    game.change_setting("Rules", "Strict")
    game.choose("Game", "More Levels", "Daily Board")
    expect(game.message).to_contain_text("Strict: any guess loses. Streak: 1.")


@pytest.mark.one_host
def test_on_a_phone_a_touch_outlines_and_a_hint_leads_to_its_pattern(kept_tab):
    game = kept_tab({"outlineNeighbours": True}, **phone())
    game.load("..*.. .*.*. ..... ..... .....", start=(4, 0))
    expect(game.window.locator(".neighbours div")).to_be_attached()
    game.cell(2, 2).tap()
    expect_outline(game, (1, 1), (3, 3))
    game.keyboard.press("h")
    game.window.get_by_role("button", name="Where?").click()
    game.window.get_by_role("link", name="Lesson: The 1-1 pattern").click()
    learn = game.page.get_by_role("dialog", name="Learn")
    learn.get_by_role("button", name="All lessons").click()
    learn.get_by_role("tab", name="Patterns").click()
    expect(learn.get_by_role("link", name="Learn it: Safe hole")).to_have_attribute("href", "#lesson=holes")
    for _ in looks(game):
        assert violations(game.page, learn) + misfits(game.page) == []
