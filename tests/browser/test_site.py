"""The static site's start, and its life as an installed app."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import hand_over
from tests.support.audit import violations
from tests.support.game_page import board_link
from tests.support.site import wait_for_offline_copy

pytestmark = pytest.mark.site_only

WASM = "**/*.wasm"
NOW = "() => performance.now()"


def test_the_board_comes_before_python_and_a_click_meanwhile_is_kept_at_no_cost(game, site):
    held = []
    game.page.context.route(WASM, lambda route: held.append(route))
    game.page.goto(site.url)
    game.click(4, 4)
    progress = game.page.get_by_role("progressbar", name="Getting ready")
    expect(progress).to_be_visible()
    game.expect_state("ready")
    assert violations(game.page) == []

    released_ms = game.page.evaluate(NOW)
    game.page.context.unroute(WASM)
    game.wait_for_python().expect_face(4, 4, "0")
    expect(progress).to_have_count(0)
    game.keyboard.press("p")
    game.expect_state("paused")
    # Python takes messages in order, so by this answer it has stored the pause.
    expect(game.open_program("Records")).to_contain_text("Win a game")
    (record,) = game.records()
    assert record.was_paused
    assert record.moves[0].time_ms == 0 <= record.time_ms < game.page.evaluate(NOW) - released_ms


def test_a_failed_download_is_told_and_can_be_tried_again(game, site):
    game.page.context.route(WASM, lambda route: route.fulfill(status=503))
    game.page.goto(site.url)
    expect(game.page.get_by_label("Notices")).to_contain_text("could not be loaded", timeout=30_000)
    # This time from a host that does not know what WebAssembly is.
    (wasm,) = site.folder.glob("*/*.wasm")
    game.page.context.route(WASM, lambda route: route.fulfill(path=wasm, content_type="text/plain"))
    game.page.get_by_role("button", name="Try again").click()
    game.wait_for_python()


def test_the_packages_are_downloaded_at_first_need_and_again_after_a_failure(game, site):
    game.visit().wait_for_python()
    assert not [path for path in site.requests if "packages" in path]
    dialog = game.page.get_by_role("dialog", name="Open", exact=True)
    game.page.context.route("**/packages.bin", lambda route: route.abort())
    hand_over(game, "paste", text="5x3:0,2,m685c")
    expect(dialog).to_contain_text("could not be downloaded", timeout=60_000)
    dialog.get_by_role("button", name="OK").click()
    game.page.context.unroute("**/packages.bin")
    hand_over(game, "paste", text="5x3:0,2,m685c")
    game.expect_face(2, 0, "0")


def test_it_installs_asks_no_one_else_and_plays_offline(new_game, site):
    game = new_game(service_workers="allow")
    asked = []
    game.page.context.on("request", lambda request: asked.append(request.url))
    game.load("*..*..", start=(0, 1))
    wait_for_offline_copy(game.page)
    manifest = game.page.context.new_cdp_session(game.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.url)
    for icon in json.loads(manifest["data"])["icons"]:
        picture = game.page.request.get(urljoin(manifest["url"], icon["src"])).body()
        assert icon["sizes"] == f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}"

    site.stop()
    # Reading a file needs the packages, which this page has not asked for yet.
    hand_over(game, "paste", text="4x2x1\n01HH\n01HH")
    expect(game.page.locator("[data-program=analysis]")).to_be_visible(timeout=60_000)
    game.reload().page.get_by_role("button", name="Resume").click()
    game.right_click(0, 0)
    game.expect_picture("F1....")
    expect(game.open_program("How to Play").get_by_role("img").first).to_be_visible()
    # A deal this large is a job, so a second Python has to start.
    game.change_setting("Rules", "No guessing")
    game.visit("#level=200x200/9000").cell(100, 100).dispatch_event("click")
    expect(game.grid).to_have_attribute("data-state", "playing", timeout=60_000)
    assert len(game.page.workers) == 2
    assert [url for url in asked if not url.startswith(site.url)] == []


def test_a_reload_keeps_the_time_since_the_last_move(game):
    game.visit(board_link("*..*..")).click(0, 1)
    game.page.wait_for_function("() => /[2-9]/.test(document.querySelector('[role=timer]').ariaLabel)")
    game.reload().expect_state("paused")
    assert game.records()[-1].time_ms >= 2000
