"""Looks, themes, icon packs, zoom, effects and sound."""

import base64

import pytest
from playwright.sync_api import expect

from demine.hosts.page import WEB_ROOT, page_files
from tests.support import chromium
from tests.support.game_page import GamePage, remember

pytestmark = pytest.mark.one_host

BOARD = "*...* ..... ....* *.*.*"
ANIMATIONS = "() => document.getAnimations().filter((each) => !each.transitionProperty).length"


def colour_of(locator):
    return locator.evaluate("(element) => getComputedStyle(element).backgroundColor")


def test_one_switch_changes_the_look_in_mid_game_and_is_remembered(game):
    game.load(BOARD, start=(0, 2))
    picture = game.picture()
    game.choose("View", "Modern Look")
    expect(game.page.locator(".taskbar")).to_be_hidden()
    assert game.picture() == picture
    game.expect_state("playing")
    expect(game.reload().page.get_by_role("button", name="Expert", exact=True)).to_be_visible()
    game.choose("View", "Classic Look")
    expect(game.page.locator(".taskbar")).to_be_visible()


def test_the_modern_level_buttons_glow_and_show_the_current_level(kept_tab):
    game = kept_tab({"look": "modern"}).start()
    expert = game.page.get_by_role("button", name="Expert", exact=True)
    expect(expert).to_have_css("box-shadow", "none")
    expert.hover()
    expect(expert).not_to_have_css("box-shadow", "none")
    expert.click()
    expect(game.page.locator(".levels [aria-current]")).to_have_text("Expert")
    dash, board = game.window.locator(".dash").bounding_box(), game.grid.bounding_box()
    assert dash["x"] + dash["width"] < board["x"]
    panel = game.open_program("Records").bounding_box()
    dash, board = game.window.locator(".dash").bounding_box(), game.grid.bounding_box()
    assert dash["y"] + dash["height"] < board["y"]
    assert board["x"] + board["width"] < panel["x"]


def test_the_theme_follows_the_system_until_one_is_chosen(new_game):
    game = new_game({"look": "modern"}, color_scheme="dark").visit()
    root = game.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    game.page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-theme", "light")
    settings, colours = game.open_program("Settings"), set()
    themes = [path.stem for path in (WEB_ROOT / "themes").glob("*.css")]
    for theme in themes:
        settings.locator(f"[value={theme}]").check()
        expect(root).to_have_attribute("data-theme", theme)
        assert colour_of(settings.locator("[data-face=covered]").first) == colour_of(game.cell(0, 0))
        colours.add(colour_of(game.cell(0, 0)))
    assert len(colours) == len(themes) >= 4


def test_every_icon_pack_draws_in_both_looks(kept_tab, look):
    game = kept_tab({"look": look}).load(BOARD)
    game.right_click(0, 0)
    settings, pictures = game.open_program("Settings"), set()
    settings.get_by_role("tab", name="Look").click()
    packs = [path.stem for path in (WEB_ROOT / "packs").glob("*.svg")]
    for pack in packs:
        settings.locator(f"[value={pack}]").check()
        expect(game.cell(0, 0).locator("use")).to_have_attribute("href", f"#{pack}-flag")
        game.page.wait_for_function("() => document.querySelector('[role=grid] use').getBBox().width > 0")
        pictures.add(game.cell(0, 0).screenshot())
    assert len(pictures) == len(packs) >= 3


COUNT_COLOURS = """async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const {data} = canvas.getImageData(0, 0, picture.width, picture.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.fixture(params=[1, 1.5, 2])
def sharp_game(request, browser, server):
    """A browser whose screen really has this pixel ratio. An emulated one is laid out at 1 and stretched."""
    sharp = browser.browser_type.launch(
        executable_path=chromium.on_path(),
        args=[f"--force-device-scale-factor={request.param}", "--window-size=1000,800"],
    )
    context = sharp.new_context(no_viewport=True)
    remember(context, hover=False)
    game = GamePage(context.new_page(), server)
    assert game.page.evaluate("() => devicePixelRatio") == request.param
    yield game
    sharp.close()


def test_zoom_is_crisp_and_remembered(sharp_game):
    game = sharp_game.load("*.....* ....... ....... ....... *.*....", start=(1, 3))
    sizes = []
    for key in "--+++0":
        game.keyboard.press(key)
        box = game.cell(3, 1).bounding_box()
        sizes.append(box["width"])
        # Inside this 2 there are its green, the grey ground and nothing blurred between them.
        inside = {
            "x": box["x"] + 4,
            "y": box["y"] + 4,
            "width": box["width"] - 4,
            "height": box["height"] - 4,
        }
        encoded = base64.b64encode(game.page.screenshot(clip=inside)).decode()
        assert game.page.evaluate(COUNT_COLOURS, encoded) == 2
    assert sizes == pytest.approx([24, 20, 24, 32, 40, 32], abs=0.01)
    game.choose("View", "Zoom Out")
    assert game.reload().cell(0, 0).bounding_box()["width"] == pytest.approx(24, abs=0.01)


def freeze_animations(game):
    game.page.context.new_cdp_session(game.page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def test_the_explosion_spreads_from_the_hit_mine_and_never_delays_a_restart(game):
    freeze_animations(game.load("*..*...*."))
    game.click(0, 0)
    game.expect_state("lost")
    delay = "(icon) => icon.getAnimations()[0].effect.getTiming().delay"
    delays = [game.cell(0, col).locator("svg").evaluate(delay) for col in (0, 3, 7)]
    assert delays[0] == 0 < delays[1] < delays[2]
    game.face.click()
    game.expect_state("ready")
    assert game.page.evaluate(ANIMATIONS) == 0


def test_a_win_is_celebrated_unless_motion_is_unwanted(game):
    freeze_animations(game.visit())
    for motion, celebrates in [("reduce", False), ("no-preference", True)]:
        game.page.emulate_media(reduced_motion=motion)
        game.load("*...").click(0, 3)
        game.expect_state("won")
        assert bool(game.page.evaluate(ANIMATIONS)) == celebrates


def test_sound_is_off_until_it_is_turned_on(game):
    game.page.add_init_script("""window.notes = 0; const {start} = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time); };""")
    game.load(BOARD).click(0, 1)
    game.expect_face(0, 1, "1")
    assert game.page.evaluate("() => notes") == 0
    game.choose("View", "Sound")
    game.page.wait_for_function("() => notes === 1")
    game.click(0, 0)
    game.page.wait_for_function("() => notes === 2")


def test_damaged_settings_fall_back_to_the_defaults(new_game):
    game = new_game(
        {"look": "gothic", "level": {"name": "x", "width": 1e9}, "keys": {"flag": 5}, "zoom": None}
    ).visit()
    expect(game.page.locator(".taskbar")).to_be_visible()
    game.keyboard.press("f")
    game.expect_face(4, 4, "flag")


def test_every_picture_can_be_drawn(tab):
    pictures = [path for path in page_files("server") if path.endswith(".svg")]
    failures = """(paths) => Promise.all(paths.map((src) =>
        Object.assign(new Image(), {src}).decode().then(() => null, () => src)))"""
    assert not any(tab.start().page.evaluate(failures, pictures))


def test_icons_come_with_the_page_and_are_never_asked_for_in_play(game):
    game.load("*.. ... ..*")
    asked = []
    game.page.on("request", lambda request: asked.append(request.url))
    game.right_click(0, 0)
    game.click(0, 1)
    game.click(2, 2)
    game.expect_state("lost")
    sizes = game.page.locator("use").evaluate_all(
        "(uses) => uses.filter((use) => use.checkVisibility()).map((use) => use.getBBox().width)"
    )
    assert len(sizes) > 10
    assert all(sizes)
    assert not [url for url in asked if "icons.svg" in url or "packs/" in url]


@pytest.mark.parametrize("size", [(1920, 1080), (1366, 768)])
def test_a_long_result_fits_the_card_of_a_small_board(kept_tab, look, size):
    game = kept_tab({"look": look}, viewport={"width": size[0], "height": size[1]})
    game.load("*.... ..... .*.*. ..... ..... .....", start=(5, 2)).click(0, 0)
    expect(game.message).to_contain_text("mistake")
    assert game.result.locator(".result-text").evaluate("(box) => box.scrollHeight <= box.clientHeight")


@pytest.mark.server_only
def test_a_first_visit_takes_under_100_kb_in_the_larger_look(game):
    game.visit().page.wait_for_load_state("networkidle")
    assert 50_000 < sum(game.transfers()) < 100_000
