"""The game and the desktop's own windows, by axe-core and on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import looks, misfits, themes, violations
from tests.support.fingers import phone

pytestmark = pytest.mark.one_host

EVERY_DIGIT = "***.***.** *.*.*.*... ***.**..*. .......... *.*..*.*.. ...*.*.*** .*.....*.."


def screens(game):
    """Brings up one screen after another, and names each."""
    game.load("*...* ..... ....* *.*.*", start=(0, 2))
    yield "playing"
    game.choose("Game", "Save")
    yield "menu"
    game.keyboard.press("Escape")
    game.keyboard.press("Escape")
    levels = game.open_program("Levels and Rules")
    yield "levels"
    levels.get_by_role("button", name="Custom…").click()
    expect(game.page.locator("dialog")).to_be_visible()
    yield "custom"
    game.keyboard.press("Escape")
    levels.get_by_label("Close").click()
    for title in ["Records", "How to Play", "Settings"]:
        window = game.open_program(title)
        if window.get_by_role("tab").count() == 0:
            yield title
        for tab in window.get_by_role("tab").all():
            tab.click()
            yield f"{title}: {tab.text_content()[:10]}"
        window.get_by_label("Close").click()
    game.choose("View", "Counters")
    game.window.get_by_label("Choose the counters").click()
    statistics = game.page.get_by_role("dialog", name="Statistics")
    statistics.get_by_label("Time", exact=True).focus()
    yield "statistics"
    statistics.get_by_label("Close").click()
    game.choose("Game", "Pause")
    yield "paused"


def test_axe_finds_no_violation(kept_tab, look):
    game = kept_tab({"look": look})
    assert {name: found for name in screens(game) if (found := violations(game.page))} == {}


def test_every_theme_has_enough_contrast(new_game):
    game = new_game({"look": "modern"}, reduced_motion="reduce").load(EVERY_DIGIT)
    rows = enumerate(EVERY_DIGIT.split())
    game.activate([(row, col) for row, line in rows for col, cell in enumerate(line) if cell == "."])
    game.expect_state("won")
    assert set(game.picture()) >= set("12345678")
    game.open_program("Settings")
    assert {theme: found for theme in themes(game) if (found := violations(game.page))} == {}


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=["upright", "sideways"])
def test_on_a_small_phone_everything_fits_and_can_be_hit(kept_tab, look, size):
    game = kept_tab({"look": look}, **phone(*size))
    assert {name: found for name in screens(game) if (found := misfits(game.page))} == {}
    assert violations(game.page) == []


def test_forced_colours_keep_the_faces_apart(new_game):
    game = new_game({"hover": False}, forced_colors="active").load("*...* ..... ....* *.*.*", start=(0, 2))
    game.right_click(0, 0)
    cells = {"flag": (0, 0), "covered": (3, 1), "0": (0, 2), "1": (0, 1), "2": (1, 3)}
    for look in looks(game):
        expect(game.cell(0, 0).locator("svg")).to_be_visible()
        game.page.wait_for_function("() => document.querySelector('[role=grid] use').getBBox().width > 0")
        assert len({game.cell(*cell).screenshot() for cell in cells.values()}) == len(cells), look
