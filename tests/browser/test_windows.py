"""The size and place of windows and menus, and what the keys and Back do to them."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, phone

pytestmark = pytest.mark.one_host

SCREEN = {"x": 0, "y": 0, "width": 1366, "height": 740}
IS_UNCOVERED = """(element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const points = [top + 1, bottom - 1].map((y) => [(left + right) / 2, y]);
    return points.every((point) => !document.elementFromPoint(...point).closest('.menu:last-child'));
}"""


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(game, start, right, down):
    game.mouse.move(*start)
    game.mouse.down()
    game.mouse.move(start[0] + right, start[1] + down)
    game.mouse.up()


def changed(box, **changes):
    return box | {name: box[name] + change for name, change in changes.items()}


def test_a_maximised_window_is_filled_and_the_game_waits_behind_it(tab):
    tab.load("*..*..", start=(0, 1)).click(0, 2)
    tab.expect_face(0, 2, "1")
    for title, content in [("Life", ".life"), ("History", ".tabs"), ("Watch the Bot", ".study")]:
        tab.choose("View", "All Programs", f"{title}…")
        window = tab.page.get_by_role("dialog", name=title)
        window.get_by_label("Maximise").click()
        assert window.bounding_box() == SCREEN
        box = window.locator(content).bounding_box()
        assert box["width"] > 1340
        assert box["height"] > 690
        tab.expect_state("paused")
        expect(tab.grid).to_be_hidden()
        tab.page.locator(".task", has_text="Minesweeper").click()
        tab.expect_state("playing")
        tab.page.locator(".task", has_text=title).click()
        tab.expect_state("paused")
        window.get_by_label("Restore").click()
        window.get_by_label("Close", exact=True).click()
        tab.expect_state("playing")


def test_a_window_is_resized_and_moved_and_stays_so_over_a_reload(game):
    window = game.visit().open_program("Settings")
    usual = window.bounding_box()
    drag(game, middle(window.locator("[data-edges=w]")), -50, 9)
    drag(game, (usual["x"] + usual["width"] - 4, usual["y"] + usual["height"] - 4), 30, -100)
    assert window.bounding_box() == changed(usual, x=-50, width=80, height=-100)
    for key in ["ArrowDown", "Shift+ArrowLeft"]:
        window.get_by_label("Maximise").press(key)
    chosen = changed(usual, x=-50, y=16, width=64, height=-100)
    assert window.bounding_box() == chosen

    drag(game, middle(game.window.get_by_role("heading", level=2)), -300, -90)
    drag(game, middle(game.window.locator("[data-edges=e]")), 200, 0)
    drag(game, middle(game.window.locator("[data-edges=s]")), 0, 900)
    large = game.window.bounding_box()
    assert large["y"] + large["height"] == SCREEN["height"]
    assert game.cell(0, 0).bounding_box()["width"] > 32

    game.reload().open_program("Settings")
    assert (game.window.bounding_box(), window.bounding_box()) == (large, chosen)
    expect(window.locator(".grips")).to_be_attached()
    window.get_by_label("Maximise").press("Home")
    assert window.bounding_box() == changed(usual, x=-50, y=16)


def test_a_finger_resizes_a_window_on_a_tablet_whatever_was_stored(new_game):
    game = new_game(**phone(1024, 768))
    stored = '{"minesweeper": {"place": "top", "size 9x9": {"width": -1}}, "best-times": 7}'
    game.page.add_init_script(f"localStorage['demine.windows'] = '{stored}'")
    window = game.visit().open_program("Records")
    expect(game.window).to_be_in_viewport(ratio=1)
    usual, (x, y) = window.bounding_box(), middle(window.locator("[data-edges=s]"))
    fingers = Fingers(game.page)
    fingers.slide(((x, y), (x, y + 60)))
    fingers.lift()
    expect(window).to_have_css("height", f"{usual['height'] + 60:g}px")


def test_a_submenu_survives_a_diagonal_move_but_not_a_move_down_the_menu(tab):
    tab.load("*..").choose("Game")
    menus = tab.page.locator(".menu")
    opener = menus.get_by_role("menuitem", name="More Levels")
    opener.hover()
    tab.mouse.move(*middle(menus.nth(1).get_by_role("menuitemradio").last), steps=6)
    expect(menus.nth(1).locator(":focus")).to_have_count(1)
    opener.hover()
    tab.mouse.move(*middle(menus.get_by_text("Marks (?)", exact=True).first.locator("..")))
    assert menus.count() == 1
    tab.keyboard.press("Escape")


def test_keys_pressed_with_no_focus_do_not_reach_behind_a_dialog(tab):
    tab.load("*..").choose("Help", "About Minesweeper…")
    tab.page.evaluate("() => document.activeElement.blur()")
    for key in ["f", "Shift+Tab"]:
        tab.keyboard.press(key)
    tab.page.get_by_role("button", name="OK").click()
    tab.expect_picture("...")


def test_no_menu_covers_its_own_button(kept_tab):
    game = kept_tab(**phone()).start()
    menus = game.page.locator(".menu")
    for width, height in [(360, 640), (640, 320)]:
        game.page.set_viewport_size({"width": width, "height": height})
        for title, entry in [("Game", "More Levels"), ("View", "All Programs")]:
            button = game.window.get_by_role("menuitem", name=title, exact=True)
            button.click()
            assert button.evaluate(IS_UNCOVERED)
            opener = menus.get_by_role("menuitem", name=entry)
            opener.click()
            expect(menus.nth(1)).to_be_in_viewport(ratio=0.99)
            assert opener.evaluate(IS_UNCOVERED)
            assert button.evaluate(IS_UNCOVERED)
            button.click()
            expect(menus).to_have_count(0)
