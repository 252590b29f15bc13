"""The static site's life as an installed app."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import hand_over
from tests.support.game_page import board_link
from tests.support.site import wait_for_offline_copy

pytestmark = pytest.mark.site_only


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
    # A screen's address is served offline too.
    game.reload().page.locator("[data-program=analysis]").get_by_role("button", name="Close").click()
    game.page.get_by_role("button", name="Resume").click()
    game.right_click(0, 0)
    game.expect_picture("F1....")
    expect(game.open_program("How to Play").get_by_role("img").first).to_be_visible()
    # A deal this large is a job, so a second Python has to start.
    game.change_setting("Rules", "No guessing")
    game.visit("#level=200x200/9000").cell(100, 100).dispatch_event("click")
    expect(game.grid).to_have_attribute("data-state", "playing", timeout=60_000)
    # The worker in reserve comes by a timer, so there may be two for jobs.
    assert {worker.url.rpartition("/")[2] for worker in game.page.workers} == {"host.js", "job.js"}
    assert [url for url in asked if not url.startswith(site.url)] == []


def test_a_reload_keeps_the_time_since_the_last_move(game):
    game.visit(board_link("*..*..")).click(0, 1)
    game.page.wait_for_function("() => /[2-9]/.test(document.querySelector('[role=timer]').ariaLabel)")
    game.reload().expect_state("paused")
    assert game.records()[-1].time_ms >= 2000
