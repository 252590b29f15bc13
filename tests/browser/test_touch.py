"""A phone, with real touch events. Each gesture is tested in tests/page/touch.test.js."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, phone
from tests.support.server import Server

pytestmark = pytest.mark.one_host

BOARD = "*...* ..... ....* *.*.* ..... *...*"
PATIENT = {"holdMs": 600}


@pytest.fixture(
    params=[("classic", 360, 740), ("modern", 320, 568)], ids=lambda param: f"{param[0]}-{param[1]}"
)
def device(request):
    look, *size = request.param
    return {"prefs": {"look": look} | PATIENT} | phone(*size)


@pytest.fixture
def tab(kept_tab, device):
    return with_fingers(kept_tab(**device))


def with_fingers(game):
    game.fingers = Fingers(game.page)
    return game


def tap(game, row, col):
    game.fingers.tap(game.centre(row, col))


def moves(game):
    """Flags the cell under the cursor, to be sure that all earlier input has been answered."""
    game.grid.locator("[tabindex='0']").focus()
    before = game.live_region.text_content()
    game.keyboard.press("f")
    expect(game.live_region).not_to_have_text(before)
    return [(move.action, move.cell) for move in game.records()[-1].moves[:-1]]


def cell_size(game):
    return game.grid.locator(".cell").first.bounding_box()["width"]


def test_beginner_is_won_by_taps_with_no_zoom(tab):
    tab.start()
    size = cell_size(tab)
    tap(tab, 4, 4)
    tab.dealt_layout()
    for cell in tab.winning_clicks():
        tap(tab, *cell)
    tab.expect_state("won")
    assert cell_size(tab) == size >= 30


def test_a_hold_flags_while_the_finger_is_down_and_a_tap_on_a_number_chords(tab):
    tab.load(BOARD, start=(1, 1))
    tab.page.evaluate("() => { navigator.vibrate = (length) => { window.buzz = length; }; }")
    cue = tab.page.evaluate_handle("""() => {
        const widths = [];
        const note = ([{addedNodes}]) => addedNodes.forEach((node) => widths.push(node.offsetWidth));
        new MutationObserver(note).observe(document.body, {childList: true});
        return widths;
    }""")
    tab.fingers.press(tab.centre(0, 0))
    tab.expect_face(0, 0, "flag")
    expect(tab.counter).to_have_attribute("data-value", "7")
    tab.fingers.lift()
    assert tab.page.evaluate("() => buzz") > 0
    assert cue.json_value()[0] > 90
    tap(tab, 1, 1)
    tab.expect_picture("F101. 1102. 1213. ..... ..... .....")
    assert moves(tab) == [("open", (1, 1)), ("flag", (0, 0)), ("chord", (1, 1))]


def test_the_switch_swaps_tap_and_hold_and_the_board_shows_it(tab):
    tab.load(BOARD)
    frame = tab.window.locator(".cut-edges")
    expect(frame).to_have_css("outline-style", "none")
    tab.page.get_by_role("button", name="Flag", exact=True).tap()
    expect(frame).to_have_css("outline-style", "dashed")
    tap(tab, 0, 0)
    tab.expect_face(0, 0, "flag")
    tab.fingers.press(tab.centre(0, 1))
    expect(tab.cell(0, 1)).to_have_attribute("data-sunk", "")
    tab.expect_face(0, 1, "covered")
    tab.fingers.lift()
    tab.expect_face(0, 1, "1")
    assert moves(tab) == [("flag", (0, 0)), ("open", (0, 1))]


def test_expert_turns_upright_and_is_pinched_and_panned_without_a_move(tab):
    tab.visit("#level=expert")
    assert tab.grid.get_attribute("aria-colcount") == "16"
    expect(tab.cell(15, 0)).to_have_attribute("aria-label", "Row 1, column 1: covered")
    for corner in [(0, 0), (15, 29)]:
        expect(tab.cell(*corner)).to_be_in_viewport(ratio=0.99)

    whole, (x, y) = cell_size(tab), tab.centre(8, 15)
    tab.fingers.slide(((x - 20, y), (x - 60, y)), ((x + 20, y), (x + 60, y)))
    tab.fingers.lift()
    assert cell_size(tab) == pytest.approx(3 * whole, abs=1)
    assert tab.centre(8, 15) == pytest.approx((x, y), abs=3)
    field = tab.window.locator(".field")
    expect(field).to_have_attribute("data-cut-top", "")

    for _ in range(6):
        tab.fingers.slide(((x - 90, y - 110), (x + 90, y + 110)))
        tab.fingers.lift()
    view = field.bounding_box()
    corner = tab.cell(15, 0).bounding_box()
    assert (corner["x"], corner["y"]) == pytest.approx(
        (view["x"] + view["width"] / 2, view["y"] + view["height"] / 2), abs=4
    )
    expect(field).not_to_have_attribute("data-cut-top", "")
    for part in [tab.clock, tab.counter, tab.window.locator(".mode-switch")]:
        expect(part).to_be_in_viewport(ratio=1)
    assert moves(tab) == []


def test_a_double_tap_on_tiny_cells_only_zooms_in_and_turning_the_phone_keeps_the_game(tab):
    tab.visit("#level=expert")
    assert cell_size(tab) < 20
    tab.fingers.double_tap(tab.centre(8, 15))
    assert cell_size(tab) > 30
    tab.expect_face(8, 15, "covered")
    tap(tab, 8, 17)
    tab.expect_face(8, 17, "0")
    assert tab.records()[-1].moves[0].cell == (8, 17)
    size = tab.page.viewport_size
    tab.page.set_viewport_size({"width": size["height"], "height": size["width"]})
    expect(tab.grid).to_have_attribute("aria-colcount", "30")
    tab.expect_face(8, 17, "0")
    tab.expect_state("playing")


@pytest.mark.server_only
def test_a_phone_plays_over_plain_http_with_the_secret_link(new_game, tmp_path):
    game = new_game(PATIENT, **phone())
    game.page.add_init_script("""
        for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
        for (const name of ['clipboard', 'storage', 'serviceWorker']) delete Navigator.prototype[name];
    """)
    with Server(tmp_path / "lan", "--lan", "--host", "127.0.0.1") as game.host:
        game.visit()
        assert "secret" not in game.page.url
        Fingers(game.page).tap(game.centre(4, 4))
        game.expect_face(4, 4, "0")
