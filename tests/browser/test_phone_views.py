"""On a phone: Back, the view of the board, and the site's notices."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, phone
from tests.support.held_python import visit_early

BACK = "() => history.back()"


def cell_in_the_middle(game):
    return game.window.locator(".scroller").evaluate("""(field) => {
        const {x, y, width, height} = field.getBoundingClientRect();
        const {row, col} = document.elementFromPoint(x + width / 2, y + height / 2).dataset;
        return [Number(row), Number(col)];
    }""")


@pytest.mark.one_host
def test_back_closes_what_is_in_front_and_then_leaves(new_game):
    game = new_game(**phone()).visit("#level=intermediate")
    page, address = game.page, game.page.url
    menus, dialog = page.locator(".menu"), page.locator("dialog")
    game.choose("View", "All Programs")
    page.evaluate(BACK)
    expect(menus).to_have_count(1)
    page.evaluate(BACK)
    expect(menus).to_have_count(0)
    game.choose("Game", "More Levels")
    menus.get_by_role("menuitem", name="Records").tap()
    expect(menus).to_have_count(1)
    page.evaluate(BACK)
    expect(menus).to_have_count(0)

    game.choose("View", "All Programs", "Life…")
    life = page.get_by_role("dialog", name="Life", exact=True)
    life.get_by_role("menuitem", name="Rule").click()
    menus.get_by_text("Other…").click()
    expect(dialog).to_be_visible()
    page.evaluate(BACK)
    expect(dialog).to_have_count(0)
    expect(life).to_be_visible()
    page.evaluate(BACK)
    expect(life).to_be_hidden()
    expect(game.counter).to_have_text("040")
    assert page.url == address

    settings = game.open_program("Settings")
    game.reload()
    expect(settings).to_be_visible()
    page.evaluate(BACK)
    expect(settings).to_be_hidden()
    game.open_program("Settings").get_by_label("Close", exact=True).click()
    page.evaluate(BACK)
    page.wait_for_url("about:blank")


@pytest.mark.one_host
def test_a_link_is_followed_with_a_window_open_and_back_does_not_follow_it_again(new_game):
    game = new_game(**phone()).visit()
    game.open_program("Settings")
    game.visit("#level=expert")
    expect(game.counter).to_have_text("099")
    expect(game.grid).to_be_visible()
    settings = game.open_program("Settings")
    game.page.evaluate(BACK)
    expect(settings).to_be_hidden()
    assert game.page.url == game.host.url


@pytest.mark.one_host
def test_a_board_is_dragged_to_the_thumb_and_turning_the_phone_keeps_the_place(kept_tab, look):
    game = kept_tab({"look": look, "holdMs": 600}, **phone(360, 640)).start()
    fingers = Fingers(game.page)

    def drag(right, down):
        x, y = game.centre(*cell_in_the_middle(game))
        fingers.slide(((x, y), (x + right, y + down)), steps=2)
        fingers.lift()

    x, y = game.centre(0, 0)
    drag(60, 120)
    assert game.centre(0, 0) == pytest.approx((x + 60, y + 120), abs=2)
    drag(-50, -110)
    assert game.centre(0, 0) == pytest.approx((x, y), abs=1)
    drag(60, 120)
    game.visit("#level=beginner")
    assert game.centre(0, 0) == pytest.approx((x, y), abs=1)

    game.visit("#level=expert")
    fingers.tap(game.centre(3, 24))
    expect(game.window.locator(".field")).to_have_attribute("data-cut-top", "")
    place = cell_in_the_middle(game)
    assert place[1] > 18
    for width, height, columns in [(640, 360, "30"), (360, 640, "16")]:
        game.page.set_viewport_size({"width": width, "height": height})
        expect(game.grid).to_have_attribute("aria-colcount", columns)
        assert cell_in_the_middle(game) == pytest.approx(place, abs=1)


@pytest.mark.site_only
def test_a_notice_covers_nothing_on_a_small_phone(new_game):
    game = new_game(**phone(320, 568))
    game.page.context.route("**/*.wasm", lambda route: route.abort())
    visit_early(game).activate([(4, 4)])
    game.expect_state("playing")
    game.choose("Help", "Hint")
    notice = game.page.locator(".site-note.asking")
    expect(notice).to_be_in_viewport(ratio=0.99)
    window = game.window.bounding_box()
    assert notice.bounding_box()["y"] >= window["y"] + window["height"]
    for corner in [(0, 0), (8, 8)]:
        expect(game.cell(*corner)).to_be_in_viewport(ratio=0.99)
