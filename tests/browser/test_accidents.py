"""Clumsy input makes no move and ends no game."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, phone

ALL_BUT_A_CORNER = " ".join([".." + "*" * 7, ".." + "*" * 7, *["*" * 9] * 7])


def begin(game):
    """A game in which any stray click loses."""
    game.load(ALL_BUT_A_CORNER, start=(1, 1)).click(0, 1)
    game.expect_face(0, 1, "2")
    return game


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.one_host
@pytest.mark.parametrize("has_touch", [False, True], ids=["mouse", "touch"])
def test_the_second_half_of_a_double_click_is_no_move(kept_tab, look, has_touch):
    game = begin(kept_tab({"look": look}, **phone(360, 640) if has_touch else {}))
    page, fingers = game.page, Fingers(game.page)

    def double(point):
        if has_touch:
            fingers.double_tap(point)
        else:
            game.mouse.click(*point)
            game.mouse.click(*point)

    game.keyboard.press("p")
    double(middle_of(page.get_by_role("button", name="Resume")))
    game.expect_state("playing")
    game.choose("Help", "About Minesweeper…")
    double(middle_of(page.get_by_role("button", name="OK")))
    game.expect_state("playing")
    game.choose("View")
    double(middle_of(page.get_by_role("menuitem", name="Fit to Window")))
    game.choose("View")
    menu = page.get_by_role("menu").bounding_box()
    beside = (game.centre(8, col) for col in range(9))
    double(next((x, y) for x, y in beside if not menu["x"] <= x <= menu["x"] + menu["width"]))
    expect(page.get_by_role("menu")).to_have_count(0)

    game.right_click(0, 2)
    game.expect_face(0, 2, "flag")
    assert [move.cell for move in game.records()[-1].moves] == [(1, 1), (0, 1), (0, 2)]


@pytest.mark.one_host
def test_other_ways_to_a_new_game_ask_first_and_a_link_offers_the_way_back(new_game):
    game = begin(new_game({"look": "modern"}))
    picture, question = game.picture(), game.page.get_by_role("dialog", name="End this game?")
    for start in [
        lambda: game.window.get_by_role("button", name="Beginner").dblclick(),
        lambda: game.keyboard.press("F3"),
        lambda: game.choose("Game", "More Levels", "Daily Board"),
        lambda: game.choose("Help", "Tutorial"),
    ]:
        start()
        question.get_by_role("button", name="Keep playing").click()
        game.expect_state("playing")
        assert game.picture() == picture

    game.visit("#level=expert").message.get_by_role("button", name="Go back to it").click()
    game.expect_picture(picture)
    game.choose("Game", "Expert")
    question.get_by_role("button", name="End this game").click()
    expect(game.counter).to_have_attribute("data-value", "99")
    assert [record.is_abandoned for record in game.records()] == [True]


@pytest.mark.server_only
def test_time_spent_thinking_survives_the_server_and_the_tab_and_custom_waits_for_the_connection(
    new_game, server
):
    game = begin(new_game())
    game.choose("Game", "Custom…")
    game.page.get_by_role("button", name="Cancel").click()
    expect(game.clock).to_have_text("001")
    server.stop()
    expect(game.window).to_contain_text("Connection lost")
    game.choose("Game", "Custom…")
    game.page.get_by_role("button", name="OK").click()
    expect(game.page.get_by_role("alert")).to_contain_text("The connection is lost.")
    reading = game.clock.text_content()
    later = new_game(beside=game)
    game.page.close()
    server.start()
    later.visit().expect_state("paused")
    expect(later.clock).to_have_text(reading)


@pytest.mark.site_only
def test_clicks_on_a_linked_board_are_kept_while_python_starts(game):
    waiting = []
    game.page.route("**/workers/host.js", lambda route: waiting.append(route))
    game.page.goto(game.host.url + "#board=9x9:u880402010080402010080")
    game.click(8, 0)
    game.click(0, 8)
    game.expect_face(0, 8, "0")
    game.page.unroute("**/workers/host.js")
    game.wait_for_python().expect_face(0, 8, "0")
    assert [move.cell for move in game.records()[-1].moves] == [(8, 0), (0, 8)]


NOTE_PLACES = """
    const place = () => JSON.stringify(document.querySelector("[role=gridcell]")?.getBoundingClientRect());
    window.places = new Set();
    new MutationObserver(() => document.querySelector(".window:not([hidden])") && places.add(place()))
        .observe(document, {subtree: true, childList: true, attributes: true});
"""


@pytest.mark.one_host
def test_a_board_is_in_its_place_from_the_first_moment(game):
    game.page.add_init_script(NOTE_PLACES)
    for count, level in enumerate(["beginner", "expert"], 1):
        game.visit(f"#level={level}").click(0, 0)
        expect(game.grid).not_to_have_attribute("data-state", "ready")
        assert game.page.evaluate("() => places.size") == count
