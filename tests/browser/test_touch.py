"""A phone, with real touch events."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, phone
from tests.support.server import Server

BOARD = "*...* ..... ....* *.*.* ..... *...*"
PATIENT = {"holdMs": 600}


@pytest.fixture(
    params=[("classic", 360, 740), ("modern", 320, 568)], ids=lambda param: f"{param[0]}-{param[1]}"
)
def device(request):
    look, *size = request.param
    return {"prefs": {"look": look} | PATIENT} | phone(*size)


@pytest.fixture
def game(new_game, device):
    return with_fingers(new_game(**device))


@pytest.fixture
def tab(use_kept_tab, device):
    return with_fingers(use_kept_tab(**device))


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


def test_beginner_is_won_by_taps_with_no_zoom(game):
    game.visit()
    size = cell_size(game)
    tap(game, 4, 4)
    game.dealt_layout()
    for cell in game.winning_clicks():
        tap(game, *cell)
    game.expect_state("won")
    assert cell_size(game) == size >= 30


@pytest.mark.one_host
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


@pytest.mark.one_host
def test_the_switch_swaps_tap_and_hold_and_the_board_shows_it(game):
    game.load(BOARD)
    frame = game.window.locator(".cut-edges")
    expect(frame).to_have_css("outline-style", "none")
    game.page.get_by_role("button", name="Flag", exact=True).tap()
    expect(frame).to_have_css("outline-style", "dashed")
    tap(game, 0, 0)
    game.expect_face(0, 0, "flag")
    game.fingers.press(game.centre(0, 1))
    expect(game.cell(0, 1)).to_have_attribute("data-sunk", "")
    game.expect_face(0, 1, "covered")
    game.fingers.lift()
    game.expect_face(0, 1, "1")
    assert moves(game) == [("flag", (0, 0)), ("open", (0, 1))]


@pytest.mark.one_host
def test_a_sliding_finger_opens_nothing_but_a_wobbling_one_opens_where_it_began(tab):
    tab.load(BOARD)
    tab.fingers.slide((tab.centre(0, 1), tab.centre(2, 1)))
    tab.fingers.lift()
    x, y = tab.centre(0, 1)
    near_edge = x - cell_size(tab) / 2 + 2
    tab.fingers.slide(((near_edge, y), (near_edge - 6, y)), steps=1)
    tab.fingers.lift()
    tab.expect_face(0, 1, "1")
    assert moves(tab) == [("open", (0, 1))]


@pytest.mark.one_host
def test_a_near_miss_is_helped_to_a_flag_but_never_digs(tab):
    tab.load(".*. ... ..*", start=(1, 1))
    (x, y), half = tab.centre(1, 1), cell_size(tab) / 2
    tab.fingers.tap((x, y - half + 3))
    tab.fingers.press((x, y - half + 3))
    tab.expect_face(0, 1, "flag")
    tab.fingers.lift()
    assert moves(tab) == [("open", (1, 1)), ("chord", (1, 1)), ("flag", (0, 1))]


@pytest.mark.one_host
@pytest.mark.parametrize("mode", ["Dig", "Flag"])
def test_a_hold_that_becomes_a_drag_or_a_pinch_moves_only_the_view(new_game, mode):
    game = with_fingers(new_game({"holdMs": 100, "tapFlags": mode == "Flag"}, **phone()))
    game.visit("#level=expert")
    tap(game, 8, 15)
    off_the_board = (180, game.clock.bounding_box()["y"] + 5)
    for fingers in [[(100, 250)], [(100, 320), (170, 320)], [(100, 390), off_the_board]]:
        x, y = fingers[0]
        before = game.centre(8, 18)
        game.fingers.press((x, y))
        expect(game.grid.locator("[data-face=flag]" if mode == "Dig" else "[data-sunk]")).to_have_count(1)
        if len(fingers) > 1:
            game.fingers.press(*fingers)
        for step in range(2, 16, 2):
            game.fingers.move((x, y + step), *fingers[1:])
        game.fingers.lift()
        expect(game.grid.locator("[data-face=flag], [data-sunk]")).to_have_count(0)
        assert game.centre(8, 18) != before
        # Two fingers stop the glide.
        game.fingers.press((x, y), (x + 70, y))
        game.fingers.lift()
    assert moves(game) == []


@pytest.mark.one_host
def test_expert_turns_upright_and_is_pinched_and_panned_without_a_move(game):
    game.visit("#level=expert")
    assert game.grid.get_attribute("aria-colcount") == "16"
    expect(game.cell(15, 0)).to_have_attribute("aria-label", "Row 1, column 1: covered")
    for corner in [(0, 0), (15, 29)]:
        expect(game.cell(*corner)).to_be_in_viewport(ratio=0.99)

    whole, (x, y) = cell_size(game), game.centre(8, 15)
    game.fingers.slide(((x - 20, y), (x - 60, y)), ((x + 20, y), (x + 60, y)))
    game.fingers.lift()
    assert cell_size(game) == pytest.approx(3 * whole, abs=1)
    assert game.centre(8, 15) == pytest.approx((x, y), abs=3)
    field = game.window.locator(".field")
    expect(field).to_have_attribute("data-cut-top", "")

    for _ in range(6):
        game.fingers.slide(((x - 90, y - 110), (x + 90, y + 110)))
        game.fingers.lift()
    view = field.bounding_box()
    corner = game.cell(15, 0).bounding_box()
    assert (corner["x"], corner["y"]) == pytest.approx(
        (view["x"] + view["width"] / 2, view["y"] + view["height"] / 2), abs=4
    )
    expect(field).not_to_have_attribute("data-cut-top", "")
    for part in [game.clock, game.counter, game.window.locator(".mode-switch")]:
        expect(part).to_be_in_viewport(ratio=1)
    assert moves(game) == []


@pytest.mark.one_host
def test_a_double_tap_on_tiny_cells_only_zooms_in_and_turning_the_phone_keeps_the_game(game):
    game.visit("#level=expert")
    assert cell_size(game) < 20
    tap(game, 8, 15)
    tap(game, 8, 15)
    assert cell_size(game) > 30
    game.expect_face(8, 15, "covered")
    tap(game, 8, 17)
    game.expect_face(8, 17, "0")
    assert game.records()[-1].moves[0].cell == (8, 17)
    size = game.page.viewport_size
    game.page.set_viewport_size({"width": size["height"], "height": size["width"]})
    expect(game.grid).to_have_attribute("aria-colcount", "30")
    game.expect_face(8, 17, "0")
    game.expect_state("playing")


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
