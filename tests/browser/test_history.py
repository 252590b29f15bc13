import json
import re
from contextlib import closing
from itertools import chain

import pytest
from playwright.sync_api import expect

from demine.app.play.options import change_options
from demine.storage.file.store import SqliteStore
from tests.support import audit
from tests.support.command import demine
from tests.support.fingers import phone
from tests.support.histories import played_game, store_games, store_long_history, with_path

JOB_MS = 60_000
PAGES = {"Games": "tbody", "Levels": "li", "Progress": ".chart", "Files": ".offer"}


@pytest.fixture
def long_history(server):
    with closing(SqliteStore(server.data_dir)) as store:
        store_long_history(store, 120)


def show(window, title):
    window.get_by_role("tab", name=title).click()
    page = window.get_by_role("tabpanel", name=title)
    expect(page.locator(PAGES[title]).first).to_be_visible()
    return page


def offer_file(game, window, path):
    with game.page.expect_file_chooser() as chooser:
        show(window, "Files").get_by_role("button", name="Import…").click()
    chooser.value.set_files(path)
    return game.page.get_by_role("dialog", name="Import", exact=True)


def exported(game, window, label):
    with game.page.expect_download(timeout=JOB_MS) as download:
        show(window, "Files").get_by_role("button", name=label, exact=True).click()
    return download.value.path()


def test_a_game_appears_when_it_ends_and_is_deleted_only_after_confirming(game):
    # So wide that History cannot cover it, which would pause the game.
    game.load("..*.*." + "." * 40)
    window = game.open_program("History")
    expect(window).to_contain_text("No games yet")
    for cell in ((0, 0), (0, 2)):
        game.cell(*cell).dispatch_event("click")
    row = window.locator(".game-list tbody tr")
    expect(row).to_contain_text("Lost")
    expect(row).to_contain_text("Shared")
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        row.get_by_role("button", name="Delete").click()
        game.page.get_by_role("dialog", name="Delete Game").get_by_role("button", name=answer).click()
        expect(row).to_have_count(left)
        assert len(game.records()) == left


@pytest.mark.server_only
def test_filter_sort_turn_the_page_and_delete_all(game, long_history):
    window = game.visit().open_program("History")
    expect(window).to_contain_text("1–25 of 120")
    window.get_by_role("button", name="Next").click()
    expect(window).to_contain_text("26–50 of 120")
    window.get_by_label("Level", exact=True).select_option(label="Expert")
    window.get_by_label("Result").select_option("won")
    window.get_by_role("button", name="Time", exact=True).click()
    expect(window.locator("[aria-sort=ascending]")).to_have_text("Time")
    times = [float(text.split()[0]) for text in window.locator("td.time").all_inner_texts()]
    assert times == sorted(times)
    assert set(window.locator("tbody .level strong, .result").all_inner_texts()) == {"Expert", "Won"}

    show(window, "Levels").get_by_role("button", name="Expert").click()
    expect(window.get_by_role("img", name="Time in seconds")).to_have_accessible_name(
        re.compile(rf"over {len(times)} wins.*now {times[0]:.3f}")
    )
    show(window, "Files").get_by_role("button", name="Delete All…").click()
    game.page.get_by_role("button", name="Delete All", exact=True).click()
    window.get_by_role("tab", name="Games").click()
    expect(window.get_by_role("tabpanel", name="Games")).to_contain_text("No games yet")


@pytest.mark.server_only
def test_the_list_works_by_keyboard(game, long_history):
    window = game.visit().open_program("History")
    rows = window.locator(".game-list tbody tr")
    rows.first.get_by_role("button", name="Review").focus()
    for key in ("ArrowDown", "ArrowDown", "Delete"):
        game.keyboard.press(key)
    # The list is asked for again behind the question, as when another tab wins.
    window.locator(".games-page > :last-child p").evaluate("(extent) => extent.replaceChildren()")
    window.locator("[role=tablist]").dispatch_event("click")
    expect(window).to_contain_text("1–25 of 120")
    game.page.get_by_role("dialog", name="Delete Game").get_by_role("button", name="Delete").press("Enter")
    expect(window).to_contain_text("1–25 of 119")
    expect(rows.nth(2).get_by_role("button", name="Review")).to_be_focused()
    game.keyboard.press("Enter")
    expect(game.page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    game.keyboard.press("Escape")
    expect(rows.nth(2).get_by_role("button", name="Review")).to_be_focused()
    for key in ("Tab", "Tab"):
        game.keyboard.press(key)
    expect(window.get_by_role("button", name="Previous")).to_be_focused()


def test_moving_house_between_the_command_and_the_page(game, tmp_path):
    games = [with_path(played_game(seed=seed, result=("won", "lost")[seed % 2])) for seed in range(20)]
    with closing(SqliteStore(tmp_path / "old")) as store:
        store_games(store, *games)
        change_options(store, {"mercy": True})
    history = json.loads(demine("history", "--data-dir", tmp_path / "old", "--export", "-")[1])
    history["settings"]["prefs"] = {"look": "modern", "holdMs": "unsound"}
    (tmp_path / "all.json").write_text(json.dumps(history), "utf-16")
    (tmp_path / "cut.json").write_text(json.dumps(history)[:-500])
    window = game.visit().open_program("History")

    dialog = offer_file(game, window, tmp_path / "cut.json")
    expect(dialog).to_contain_text("cut short", timeout=JOB_MS)
    dialog.get_by_role("button", name="OK").click()
    assert game.records() == []
    for choice, added, look in (("No", 20, "classic"), ("Yes", 0, "modern")):
        offer_file(game, window, tmp_path / "all.json").get_by_role("button", name=choice).click(
            timeout=JOB_MS
        )
        expect(dialog).to_contain_text(f"Added {added} games.", timeout=JOB_MS)
        dialog.get_by_role("button", name="OK").click()
        expect(game.page.locator("html")).to_have_attribute("data-look", look)
    assert game.records() == games

    (tmp_path / "stars.json").write_text(
        json.dumps(history | {"games": [], "progress": {"stars": {"1-1": [2, 1]}}})
    )
    offer_file(game, window, tmp_path / "stars.json")
    expect(dialog).to_contain_text("This file has learning progress", timeout=JOB_MS)
    dialog.get_by_role("button", name="No").click()
    expect(dialog).to_contain_text("The learning progress is added", timeout=JOB_MS)
    expect(dialog).not_to_contain_text("0 games")
    dialog.get_by_role("button", name="OK").click()

    again = json.loads(exported(game, window, "Export").read_text())
    assert (again["games"], again["settings"]["options"]) == (
        history["games"],
        history["settings"]["options"],
    )
    assert again["settings"]["prefs"].items() >= {"look": "modern", "holdMs": 250}.items()
    assert len(exported(game, window, "Export CSV").read_text("utf-8-sig").splitlines()) == 21
    expect(show(window, "Progress")).to_contain_text("50.0%")


@pytest.mark.server_only
def test_every_page_passes_axe(new_game, server):
    # Each row costs axe time, and these have every result.
    with closing(SqliteStore(server.data_dir)) as store:
        store_long_history(store, 9)
    game = new_game(reduced_motion="reduce").visit()
    window = game.open_program("History")
    expect(window.locator(".result").first).to_be_visible()
    assert len(set(window.locator(".result").all_inner_texts())) == 3
    for theme in chain(["classic"], audit.themes(game)):
        for title in PAGES:
            show(window, title)
            # What lies around the window is the same on every page.
            assert audit.violations(game.page, None if title == "Games" else window) == [], (theme, title)


@pytest.mark.server_only
def test_every_page_fits_a_phone(new_game, long_history):
    game = new_game(**phone()).visit()
    window = game.open_program("History")
    for look in audit.looks(game):
        for size in [(320, 568), (740, 360)]:
            game.resize(*size)
            for title in PAGES:
                show(window, title)
                assert audit.misfits(game.page) == [], (look, size, title)
