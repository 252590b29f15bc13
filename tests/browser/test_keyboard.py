"""The keyboard, and what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

import demine

pytestmark = pytest.mark.one_host

BOARD = "*...* ..... ....* *.*.*"
SPOKEN = {"covered": ".", "flag": "F", "blank": "0"}


def focused_name(game):
    return game.page.evaluate("() => document.activeElement.ariaLabel")


def press(game, keys):
    for key in keys.split():
        game.keyboard.press(key)


def say_after(game, key):
    game.live_region.evaluate("(region) => region.replaceChildren()")
    game.keyboard.press(key)
    expect(game.live_region).not_to_be_empty()
    return game.live_region.text_content().strip()


def test_a_game_is_won_by_keyboard_reading_only_names_and_the_live_region(tab):
    tab.visit("#board=9x9:4,4,m00b7d48a3e0231c419200")
    mines, rows, cols = map(
        int, re.search(r"(\d+) mines left.* (\d+) rows of (\d+)", say_after(tab, "t")).groups()
    )
    said = ""
    while "You won" not in said:
        names = re.findall(r'gridcell "Row \d+, column \d+: (\w+)"', tab.grid.aria_snapshot())
        cells = "".join(SPOKEN.get(name, name) for name in names)
        lines = [cells[start : start + cols] for start in range(0, rows * cols, cols)]
        row, col = demine.best_move(demine.Position.parse("\n".join([f"{cols}x{rows}/{mines}", *lines])))
        at_row, at_col = (int(number) - 1 for number in re.findall(r"\d+", focused_name(tab))[:2])
        press(
            tab,
            "s " * (row - at_row) + "w " * (at_row - row) + "d " * (col - at_col) + "a " * (at_col - col),
        )
        said = say_after(tab, "Space")
        assert re.match(r"\d+ cells? opened|You won", said)


def test_the_board_is_one_tab_stop_with_a_cursor_that_shows(tab):
    tab.load(BOARD)
    expect(tab.grid.locator("[tabindex='0']")).to_have_count(1)
    press(tab, "Shift+Tab Tab Home PageUp")
    assert focused_name(tab) == "Row 1, column 1: covered"
    expect(tab.cell(0, 0)).to_have_css("outline-style", "solid")
    press(tab, "Tab")
    expect(tab.grid.locator(":focus")).to_have_count(0)


def test_each_move_is_spoken(tab):
    tab.load(BOARD)
    press(tab, "Home PageUp")
    assert say_after(tab, "f") == "Flagged. 5 mines left."
    press(tab, "d")
    assert say_after(tab, "Space") == "1 cell opened: 1."
    assert focused_name(tab) == "Row 1, column 2: 1"
    assert say_after(tab, "Enter") == "9 cells opened."


def test_keys_act_on_the_hovered_cell_when_the_mouse_moved_last(tab):
    tab.load(BOARD).point_at(0, 4)
    press(tab, "f")
    tab.expect_face(0, 4, "flag")
    press(tab, "Home PageUp f")
    tab.expect_face(0, 0, "flag")
    x, y = tab.centre(0, 4)
    tab.mouse.move(x + 1, y)
    press(tab, "f")
    tab.expect_face(0, 0, "covered")
    tab.point_at(2, 4)
    tab.cell(0, 1).focus()
    press(tab, "Space")
    tab.expect_picture(".1..F ..... ..... .....")


def test_level_keys_work_except_in_mid_game(tab):
    tab.load(BOARD, start=(0, 1))
    assert "Finish or restart" in say_after(tab, "3")
    assert say_after(tab, "F2").startswith("New game")
    assert say_after(tab, "3") == "New game. Expert, 99 mines."


def test_a_key_can_be_rebound_and_help_follows(game):
    settings = game.load(BOARD).open_program("Settings")
    settings.get_by_role("tab", name="Keys").click()
    settings.get_by_role("button", name="Flag, key: F").click()
    press(game, "e")
    expect(settings).to_contain_text("“Next unfinished number” no longer has that key")
    press(game, "Escape")
    game.reload()
    press(game, "Home PageUp f d e")
    game.expect_picture(".F... ..... ..... .....")
    press(game, "F1")
    game.page.get_by_role("tab", name="Keys").click()
    expect(game.page.get_by_role("row", name="Flag E /")).to_be_visible()


def test_menus_follow_the_aria_pattern(tab):
    tab.start().window.get_by_role("menuitem", name="Game").focus()
    focused = tab.page.locator(":focus")
    for keys, text in [
        ("ArrowDown", "New"),
        ("m ArrowRight", "Daily Board"),
        ("ArrowUp", "Evil"),
        ("ArrowLeft", "More Levels"),
        ("Home ArrowRight", "Classic Look"),
        ("Escape", "View"),
    ]:
        press(tab, keys)
        expect(focused).to_contain_text(text)
    press(tab, "ArrowLeft Enter e Enter")
    expect(tab.counter).to_have_text("099")
    expect(tab.grid.locator(":focus")).to_have_count(1)


def test_nothing_in_the_page_reveals_a_covered_cell(tab):
    pages = []
    for picture in ["*..*..*.", "*..*...*"]:
        tab.load(picture, start=(0, 1))
        pages.append((tab.grid.evaluate("(grid) => grid.outerHTML"), tab.grid.aria_snapshot()))
    assert pages[0][1] == pages[1][1]
    assert sorted(re.findall(r'\S+="[^"]*"', pages[0][0])) == sorted(re.findall(r'\S+="[^"]*"', pages[1][0]))
    assert "mine" not in pages[0][0]
