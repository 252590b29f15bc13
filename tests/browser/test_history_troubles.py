"""What the History window says when games are damaged, or are somewhere else."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.audit import misfits
from tests.support.site import in_database

pytestmark = pytest.mark.site_only


def test_an_export_names_the_damaged_game_and_holds_the_one_with_a_damaged_summary(game):
    game.visit().win()
    game.page.keyboard.press("F2")
    game.expect_state("ready")
    game.win()
    # The tab shows the newer game again, and would report damage to its moves at once.
    older, newer = (record.id for record in game.records())
    in_database(
        game.page,
        """records.put(new Uint8Array(3), given.older);
        summaries.put({...(await result(summaries.get(given.newer))), summary: "[1,"});""",
        {"older": older, "newer": newer},
    )
    window = game.reload().open_program("History")
    window.get_by_role("tab", name="Files").click()
    with game.page.expect_download() as download:
        window.get_by_role("button", name="Export", exact=True).click()
    assert [each["id"] for each in json.loads(download.value.path().read_bytes())["games"]] == [newer]
    message = game.page.get_by_role("dialog", name="Export")
    expect(message).to_contain_text("leaves out 1 game")
    expect(message).to_contain_text("Beginner · Won")


def test_the_empty_history_of_an_app_installed_from_safari_shows_the_way_across(new_game):
    game = new_game(viewport={"width": 320, "height": 568})
    game.page.add_init_script("navigator.standalone = true")
    window = game.visit().open_program("History")
    expect(window).to_contain_text("open the site in Safari")
    assert misfits(game.page) == []
