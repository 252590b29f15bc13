"""Starting, resuming and sharing games between tabs."""

import pytest
from playwright.sync_api import expect

from demine import LEVELS

CELLS = "[role=gridcell]"


@pytest.mark.one_host
def test_the_menu_offers_every_level_with_its_size(tab):
    tab.start()
    for name, level in LEVELS.items():
        tab.choose("Game", *[] if name in ("beginner", "intermediate", "expert") else ["More Levels"])
        size = f"{level.width}×{level.height}, {level.mines} mines"
        tab.page.get_by_role("menuitemradio", name=name.title()).filter(has_text=size).click()
        expect(tab.window.locator(".summary")).to_contain_text(name.title())
        expect(tab.grid.locator(CELLS)).to_have_count(level.width * level.height)
        expect(tab.counter).to_have_text(f"{level.mines:03}")


def test_a_link_is_used_once_so_that_a_reload_resumes(tab):
    tab.visit("#board=9x9:4,8,ma1d876e12c8cfe42e7880").expect_face(8, 4, "0")
    assert "#" not in tab.page.url
    tab.right_click(0, 7)
    tab.expect_face(0, 7, "flag")
    picture = tab.picture()
    tab.reload().expect_picture(picture)
    tab.expect_state("paused")


@pytest.mark.one_host
def test_a_bad_link_says_why_and_leaves_a_game_to_play(game):
    for link, cause in [("#level=<b>bold", "'<b>bold' is not a level"), ("#board=9x9:m00", "21 hex digits")]:
        game.visit(link)
        expect(game.page.locator("dialog")).to_contain_text(cause)
        game.page.get_by_role("button", name="OK").click()
    game.click(4, 4)
    game.expect_face(4, 4, "0")


@pytest.mark.one_host
def test_the_custom_dialog_shows_the_density_and_why_it_refuses(tab):
    tab.start().choose("Game", "Custom…")
    dialog = tab.page.locator("dialog")
    for width, mines, reason in [
        ("256", "10", "from 1 to 255"),
        ("4", "36", "at most 35"),
        ("4", "", "whole number"),
    ]:
        dialog.get_by_label("Width").fill(width)
        dialog.get_by_label("Mines").fill(mines)
        tab.keyboard.press("Enter")
        expect(dialog.get_by_role("alert")).to_contain_text(reason)
    dialog.get_by_label("Mines").fill("9")
    expect(dialog).to_contain_text("25.0%")
    dialog.get_by_role("button", name="OK").click()
    expect(tab.grid.locator(CELLS)).to_have_count(36)
    expect(tab.reload().grid.locator(CELLS)).to_have_count(36)


@pytest.mark.one_host
def test_help_is_offered_on_the_first_visit_only(game):
    game.visit().message.get_by_role("button", name="See how to play").click()
    window = game.page.get_by_role("dialog", name="How to Play")
    expect(window.get_by_role("img").first).to_be_visible()
    board = game.grid.bounding_box()
    assert window.bounding_box()["x"] >= board["x"] + board["width"]
    expect(game.reload().message).not_to_contain_text("how to play")


def test_a_new_tab_takes_up_a_closed_tabs_game_but_not_an_open_ones(new_game):
    first = new_game().load("*..*..", start=(0, 1))
    second = new_game(beside=first).visit()
    second.expect_state("ready")
    first.page.close()
    third = new_game(beside=second)
    # The closed tab lets go of its game a moment after it closes.
    for _ in range(10):
        if third.visit().picture() == ".1....":
            break
        third.page.close()
        third = new_game(beside=second)
    third.expect_state("paused")


def test_a_duplicated_tab_takes_the_game_and_can_give_it_back(new_game):
    first = new_game().load("*..*..", start=(0, 1))
    second = new_game(beside=first)
    tab = first.page.evaluate("() => JSON.stringify(sessionStorage['demine.tab'])")
    second.page.add_init_script(f"sessionStorage['demine.tab'] = {tab}")
    second.visit().page.get_by_role("button", name="Resume").click()
    second.right_click(0, 0)
    second.expect_picture("F1....")
    first.page.get_by_role("button", name="Play here").click()
    first.expect_picture("F1....")
    expect(second.window).to_contain_text("Open in another tab")


@pytest.mark.server_only
def test_with_the_server_gone_the_page_says_so_pauses_and_reconnects(game, server):
    game.load("*..*..", start=(0, 1)).right_click(0, 0)
    game.expect_face(0, 0, "flag")
    server.stop()
    expect(game.window).to_contain_text("Connection lost")
    game.expect_state("paused")
    server.start()
    game.page.get_by_role("button", name="Resume").click()
    game.click(0, 2)
    game.click(0, 5)
    game.expect_picture("F11F10")
    assert game.records()[-1].was_paused


@pytest.mark.one_host
def test_the_largest_board_draws_only_what_is_in_view(tab):
    tab.visit("#level=255x255/1")
    assert tab.grid.locator(CELLS).count() < 4000
    expect(tab.reload().cell(127, 127)).to_be_in_viewport()
    tab.point_at(127, 127)
    tab.mouse.wheel(10_000, 10_000)
    expect(tab.cell(254, 254)).to_be_in_viewport()
    expect(tab.cell(127, 127)).to_have_count(0)
    tab.click(254, 254)
    tab.expect_face(254, 254, "0")
    tab.keyboard.press("Home")
    tab.keyboard.press("PageUp")
    expect(tab.cell(0, 0)).to_be_focused()
    expect(tab.cell(0, 0)).to_be_in_viewport()
