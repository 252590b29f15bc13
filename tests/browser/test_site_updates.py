"""A new version of the static site arrives whole, and never in mid-game."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from demine.hosts.page import page_files
from demine.hosts.publishing import files
from demine.hosts.publishing.folder import write_site
from tests.browser.test_analysis import saved, window_of
from tests.browser.test_files import hand_over
from tests.support.site import parts_of, wait_for_offline_copy

pytestmark = pytest.mark.site_only

LOOK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    return new Promise((resolve) => { worker.onstatechange = () => resolve(worker.state); });
}"""
NO_BOARD = "No Minesweeper board"
LAZY_MODULE = "programs/help.js"


@pytest.fixture
def newer_site(built_site, tmp_path, monkeypatch):
    """The same site, but for a mark that a lazily loaded module leaves."""
    page = page_files("site")
    page[LAZY_MODULE] += b"globalThis.isNewer = true;\n"
    monkeypatch.setattr(files, "page_files", lambda host: page)
    write_site(tmp_path / "newer", files.site_files(*parts_of(built_site)))
    return tmp_path / "newer"


def is_newer(game):
    game.open_program("How to Play").get_by_role("button", name="Close").click()
    return game.page.evaluate("() => 'isNewer' in window")


def test_an_update_waits_for_the_end_of_the_game_and_leaves_open_tabs_whole(new_game, site, newer_site):
    game = new_game(service_workers="allow").load("*..*..", start=(0, 1))
    wait_for_offline_copy(game.page)
    site.folder, site.requests = newer_site, []
    assert game.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not [path for path in site.requests if "pyodide" in path]
    site.stop()

    game.reload().page.get_by_role("button", name="Resume").click()
    update = game.page.get_by_role("button", name="Update")
    expect(update).to_have_count(0)
    game.click(0, 2)
    game.click(0, 5)
    game.expect_state("won")
    expect(update).to_be_visible(timeout=30_000)

    other = new_game(beside=game).visit()
    assert (is_newer(other), is_newer(game)) == (True, False)
    other.page.close()
    with game.page.expect_navigation():
        update.click()
    assert is_newer(game.wait_for_python())
    assert [record.replay().state for record in game.records()] == ["won"]
    expect(update).to_have_count(0)
    game.page.evaluate("""async () => {
        for (let tries = 0; (await caches.keys()).length > 1; tries++) {
            if (tries > 100) throw new Error("The old version is still kept.");
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
    }""")


def test_the_picture_reader_joins_the_offline_copy_at_its_first_use_and_stays(new_game, site, newer_site):
    game = new_game(service_workers="allow").visit()
    wait_for_offline_copy(game.page)
    assert not [path for path in site.requests if "pictures.bin" in path]
    blank = {"image.png": saved(Image.new("RGB", (90, 90)))}
    site.stop()
    hand_over(game, "paste", blank)
    expect(window_of(game)).to_contain_text("needs the internet the first time", timeout=60_000)
    site.start()
    window_of(game).get_by_role("button", name="Try again").click()
    expect(window_of(game)).to_contain_text(NO_BOARD, timeout=60_000)

    site.folder = newer_site
    assert game.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    site.stop()
    with game.page.expect_navigation():
        game.page.get_by_role("button", name="Update").click()
    hand_over(game.wait_for_python(), "paste", blank)
    expect(window_of(game)).to_contain_text(NO_BOARD, timeout=60_000)


def test_a_version_that_is_not_all_there_is_not_taken(new_game, site, newer_site):
    game = new_game(service_workers="allow").visit()
    wait_for_offline_copy(game.page)
    kept = game.page.evaluate("() => caches.keys()")
    (module,) = newer_site.glob(f"*/{LAZY_MODULE}")
    module.write_bytes(module.read_bytes()[:100])
    site.folder = newer_site
    assert game.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert game.page.evaluate("() => caches.keys()") == kept
    assert not is_newer(game)
