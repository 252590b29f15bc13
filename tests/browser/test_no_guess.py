import pytest
from playwright.sync_api import expect

import demine


@pytest.mark.one_host
def test_a_no_guess_game_is_won_by_proofs_alone(game):
    game.visit("#level=9x9/25").change_setting("Rules", "No guessing")
    expect(game.message).not_to_be_empty()
    game.click(8, 0)
    game.expect_state("playing")
    while game.grid.get_attribute("data-state") == "playing":
        position = demine.Position.parse("9x9/25\n" + game.picture().replace(" ", "\n"))
        safe = [cell for cell, chance in demine.probabilities(position).items() if chance == 0]
        assert safe
        game.activate(safe)
        game.page.wait_for_function("() => !document.querySelector('[data-sunk]')")
    game.expect_state("won")


def test_a_slow_deal_shows_progress_can_be_cancelled_and_opens_the_clicked_cell(game):
    game.visit("#level=255x255/22000").change_setting("Rules", "No guessing")
    game.click(127, 127)
    expect(game.page.get_by_role("progressbar", name="Search for a board")).to_be_visible()
    game.page.get_by_role("button", name="Cancel").click()
    expect(game.cell(127, 127)).to_be_visible()
    game.expect_state("ready")
    game.visit("#level=200x200/8000").click(100, 100)
    expect(game.cell(100, 100)).to_have_attribute("data-face", "0", timeout=60_000)
    assert game.records()[-1].options.no_guess


@pytest.mark.one_host
def test_where_no_board_exists_the_player_chooses_what_gives_way(game):
    game.visit("#level=3x3/1").change_setting("Rules", "No guessing")
    game.change_setting("Rules", "Deep")
    game.click(0, 0)
    dialog = game.page.get_by_role("dialog", name="No board found")
    dialog.get_by_role("button", name="Any difficulty").click()
    game.expect_face(0, 0, "0")
    assert game.records()[-1].options.no_guess


@pytest.mark.one_host
def test_mercy_wins_a_coin_flip(game):
    game.visit("#level=3x1/1").change_setting("Rules", "Mercy")
    game.click(0, 1)
    game.click(0, 0)
    game.expect_picture("01F")
    assert game.records()[-1].options.mercy
