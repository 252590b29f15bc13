"""The classic desktop."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from demine import LEVELS
from tests.support.fingers import phone

pytestmark = pytest.mark.one_host


def drag(game, window, to):
    window.get_by_role("heading", level=2).hover()
    game.mouse.down()
    game.mouse.move(*to, steps=2)
    game.mouse.up()


@pytest.mark.parametrize("size", [(1366, 768), (1280, 600)])
def test_the_whole_board_fits_the_screen_at_every_named_level(kept_tab, look, size):
    game = kept_tab({"look": look}, viewport={"width": size[0], "height": size[1]})
    for name, level in LEVELS.items():
        game.visit(f"#level={name}")
        expect(game.counter).to_have_text(f"{level.mines:03}")
        for corner in [(0, 0), (level.height - 1, level.width - 1)]:
            expect(game.cell(*corner)).to_be_in_viewport(ratio=0.99)


def test_the_game_arrives_centred_and_is_dragged_but_never_off_screen(game):
    box = game.visit().window.bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(1366 / 2, abs=1)
    assert box["y"] + box["height"] / 2 == pytest.approx((768 - 28) / 2, abs=1)
    drag(game, game.window, (1360, 760))
    moved = game.window.bounding_box()
    assert (moved["x"] + moved["width"], moved["y"] + moved["height"]) == (1366, 740)
    game.page.set_viewport_size({"width": 800, "height": 600})
    expect(game.window).to_be_in_viewport(ratio=1)


def test_a_window_comes_to_the_front_when_pressed(game):
    window = game.visit().open_program("Records")
    drag(game, window, game.centre(4, 4))
    top_program = "([x, y]) => document.elementFromPoint(x, y).closest('.window').dataset.program"
    assert game.page.evaluate(top_program, game.centre(5, 4)) == "best-times"
    game.window.get_by_role("heading", level=2).click()
    assert game.page.evaluate(top_program, game.centre(5, 4)) == "minesweeper"
    expect(game.page.locator(".task[aria-pressed=true]")).to_have_text("Minesweeper")


def test_minimise_maximise_and_close_keep_the_game(game):
    game.load("*..*..", start=(0, 1))
    usual, task = game.window.bounding_box(), game.page.locator(".task")
    task.click()
    expect(game.window).to_be_hidden()
    task.click()
    game.window.get_by_label("Maximise").click()
    assert game.window.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 740}
    assert game.cell(0, 0).bounding_box()["width"] > 32
    game.window.get_by_label("Restore").click()
    assert game.window.bounding_box() == usual
    game.window.get_by_label("Close").click()
    expect(task).to_have_count(0)
    game.keyboard.press("Enter")
    game.expect_state("playing")
    game.expect_picture(".1....")


def test_the_start_menu_and_the_icons_open_every_program(game):
    game.visit()
    titles = game.page.locator(".desktop-icon").all_text_contents()
    assert {"Minesweeper", "Records", "How to Play", "Settings"} <= set(titles)
    for title in titles[1:]:
        window = game.page.get_by_role("dialog", name=title)
        game.page.get_by_role("button", name="Start", exact=True).click()
        game.page.get_by_role("menuitem", name=title).click()
        window.get_by_label("Close", exact=True).click()
        icon = game.page.locator(".desktop-icon", has_text=title)
        icon.click()
        expect(icon).to_be_focused()
        expect(window).to_be_hidden()
        icon.dblclick()
        expect(game.page.locator(".task")).to_have_text(["Minesweeper", title])
        window.get_by_label("Close", exact=True).click()


def test_one_tap_opens_an_icon(new_game):
    game = new_game(**phone()).visit()
    game.choose("Game", "Exit")
    game.page.locator(".desktop-icon", has_text="Settings").tap()
    assert game.page.get_by_role("dialog", name="Settings").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 360,
        "height": 740,
    }


def test_the_taskbar_clock_is_live(new_game):
    game = new_game(locale="en-US", timezone_id="UTC")
    game.page.clock.install(time=datetime.fromisoformat("1995-08-24T11:59:00Z"))
    expect(game.visit().page.locator(".tray")).to_have_text("11:59 AM")
    game.page.clock.fast_forward(61_000)
    expect(game.page.locator(".tray")).to_have_text("12:00 PM")
