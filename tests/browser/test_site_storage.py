"""The static site's history: shared by tabs, and no reason to stop playing when it fails."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from demine.app.records.summary import Summary
from tests.support.audit import misfits, violations
from tests.support.fingers import phone
from tests.support.held_python import wait_until_held
from tests.support.site import COPY_PREFIX, copy_stored_game, in_database

pytestmark = pytest.mark.site_only

DENY = 'indexedDB.open = () => { throw new DOMException("Denied.", "SecurityError"); };\n'
SUMMARIES = "return (await result(summaries.getAll())).map((row) => JSON.parse(row.summary));"
SLOW_DOWN_COPIES = f"""
    for (const row of await result(summaries.getAll(IDBKeyRange.upperBound("{COPY_PREFIX}z")))) {{
        const summary = JSON.parse(row.summary);
        summary[{1 + Summary._fields.index("time_ms")}] = 900000;
        row.ranks.find(([ranking]) => ranking === "best")[2] = 900000;
        summaries.put({{...row, summary: JSON.stringify(summary)}});
    }}
"""
RELEASED = Path(__file__).parents[1] / "released"
RESTORE_VERSION_1 = """(saved) => new Promise((resolve) => {
    Object.assign(localStorage, saved.localStorage);
    const request = indexedDB.open("demine", 1);
    request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(saved.indexedDB)) {
            const store = request.result.createObjectStore(name, name === "summaries" ? {keyPath: "id"} : {});
            for (const [key, value] of entries) {
                const bytes = name === "records" && Uint8Array.from(atob(value), (one) => one.charCodeAt(0));
                store.put(bytes || value, store.keyPath ? undefined : key);
            }
        }
        const summaries = request.transaction.objectStore("summaries");
        summaries.createIndex("revision", "revision");
        summaries.createIndex("ranks", "ranks", {multiEntry: true});
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
# The first release holds version 1 open, and deletes a game without knowing of reviews or progress.
HOLD_VERSION_1 = """() => new Promise((resolve) => {
    window.held = indexedDB.open("demine", 1);
    held.onsuccess = () => resolve();
})"""
DELETE_AS_VERSION_1 = """
    records.delete(given);
    summaries.delete(given);
    const {revision, settings} = await result(state.get("head"));
    state.put({revision: revision + 1, deletedAt: revision + 1, settings}, "head");
"""


def restore(game, name):
    game.page.goto(game.host.url + "icons/192.png")
    game.page.evaluate(RESTORE_VERSION_1, json.loads((RELEASED / name).read_text("utf-8")))


def test_two_tabs_share_one_history_and_one_set_of_rules(new_game):
    first = new_game().load("*..*..", start=(0, 1))
    second = new_game(beside=first).visit("#level=beginner")
    first.right_click(0, 0)
    second.win()
    second.change_setting("Rules", "Flags can win")
    first.right_click(0, 3)
    first.expect_picture("F1.F..")
    shared, won = first.records()
    assert (len(shared.moves), won.replay().state) == (3, "won")
    expect(first.open_program("Records").locator(".record").first).to_be_visible()
    settings = first.open_program("Settings")
    settings.get_by_role("tab", name="Rules").click()
    expect(settings.get_by_label("Flags can win", exact=True)).to_be_checked()


def test_play_needs_little_of_a_long_history_and_every_answer_is_whole(new_game, site):
    first = new_game()
    (module,) = site.folder.glob("*/site/workers/host.js")
    text, changes = re.subn(r"QUIET_MS = \d+", "QUIET_MS = 1e9", module.read_text())
    assert changes == 1
    first.page.context.route(
        "**/host.js", lambda route: route.fulfill(body=text, content_type="text/javascript")
    )
    first.visit().win()
    best = first.window.locator(".status .best")
    expect(best).not_to_contain_text("none")
    best_text = best.text_content()
    # The copies are slower and have lower ids, so no first slice holds the best game or the unfinished one.
    copy_stored_game(first.page, first.records()[0].id, 1000)
    in_database(first.page, SLOW_DOWN_COPIES)
    first.load("*..*..", start=(0, 1)).right_click(0, 0)
    first.expect_picture("F1....")
    first.reload().expect_picture("F1....")

    second = new_game(beside=first).visit("#level=beginner")
    expect(second.window.locator(".status .best")).to_have_text(best_text)
    first.page.goto("about:blank")
    wait_until_held(second.page, 1)
    third = new_game(beside=second).visit()
    third.expect_picture("F1....")

    second.choose("Game", "History…")
    expect(second.page.locator(".games-page")).to_contain_text("1,001")


def test_the_history_outlasts_a_version_with_other_summaries_and_is_made_persistent(game):
    game.page.add_init_script(
        """navigator.storage.persist = async () => {
            window.askedWhen = document.querySelector("[role=grid]").dataset.state;
        }"""
    )
    game.visit().win()
    assert game.page.wait_for_function("() => window.askedWhen").json_value() == "won"
    today = in_database(game.page, SUMMARIES)
    in_database(
        game.page,
        "for (const row of await result(summaries.getAll())) summaries.put({...row, summary: '[1,2]'});",
    )
    expect(game.reload().window.locator(".status .best")).not_to_contain_text("none")
    assert in_database(game.page, SUMMARIES) == today


def test_with_storage_denied_play_goes_on_with_a_warning(new_game, site):
    game = new_game({"look": "modern"}, **phone())
    (module,) = site.folder.glob("*/site/workers/connection.js")
    denying = {"body": DENY + module.read_text(), "content_type": "text/javascript"}
    game.page.context.route("**/connection.js", lambda route: route.fulfill(**denying))
    notices = game.load("*..*..", start=(0, 1)).page.get_by_label("Notices")
    expect(notices).to_contain_text("does not let Demine save")
    assert violations(game.page) + misfits(game.page) == []
    notices.get_by_role("button", name="OK").click()
    for col in (2, 5):
        game.cell(0, col).dispatch_event("click")
    game.expect_state("won")
    expect(notices).to_have_count(0)


def test_what_full_storage_refused_is_saved_once_there_is_room(game, site):
    devtools = game.page.context.new_cdp_session(game.page)
    origin = {"origin": f"http://127.0.0.1:{site.port}"}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    notices = game.load("*..*..", start=(0, 1)).page.get_by_label("Notices")
    game.right_click(0, 0)
    game.expect_picture("F1....")
    expect(notices).to_contain_text("storage is full")
    assert game.records() == []

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    game.click(0, 2)
    expect(notices).to_have_count(0, timeout=30_000)
    assert [move.cell for move in game.records()[0].moves] == [(0, 1), (0, 0), (0, 2)]


def test_what_version_1_left_in_a_browser_opens_whole(game, site):
    restore(game, "browser-1.json")
    game.visit().expect_picture("F1...?.")
    expect(game.page.locator("html")).to_have_attribute("data-look", "modern")
    game.page.get_by_role("button", name="Resume").click()
    for face in ("flag", "question"):
        game.right_click(0, 6)
        game.expect_face(0, 6, face)
    expect(game.open_program("Records").locator(".record").first).to_contain_text("0.719")
    results = game.open_program("History").locator("tbody .result")
    expect(results).to_have_text(["Lost", "Won"])
    assert [len(record.pointer) for record in game.records()[:2]] == [52, 3]


def test_what_version_2_left_opens_whole_beside_a_tab_of_version_1(new_game):
    old = new_game()
    restore(old, "browser-2.json")
    old.page.evaluate(HOLD_VERSION_1)
    game = new_game(beside=old).visit()
    history = json.loads((RELEASED / "export-2.json").read_bytes())
    [begun] = (key.split("/")[1] for key in history["progress"]["repetitions"])
    in_database(old.page, DELETE_AS_VERSION_1, begun)
    game.choose("Help", "Learn…")
    game.page.get_by_role("tab", name="Weak spots").click()
    expect(game.page.locator(".weak-spots")).to_contain_text("You missed it once", timeout=60_000)
    assert in_database(old.page, "return result(state.count(['review', given]))", begun) == 0
    game.page.get_by_role("dialog", name="Learn").get_by_role("button", name="Close").click()
    window = game.open_program("History")
    window.get_by_role("tab", name="Files").click()
    with game.page.expect_download() as download:
        window.get_by_role("button", name="Export", exact=True).click()
    exported = json.loads(download.value.path().read_bytes())
    assert (exported["progress"], len(exported["games"])) == (history["progress"], 7)
