"""The Records window, and what the status line says of a win."""

from playwright.sync_api import expect

FITS = "(card) => card.firstChild.scrollHeight <= card.firstChild.clientHeight"


def win(game):
    game.keyboard.press("F2")
    game.expect_state("ready")
    game.click(4, 4)
    game.dealt_layout()
    place = game.grid.bounding_box()
    game.activate(game.winning_clicks())
    game.expect_state("won")
    return place


def test_a_second_win_gets_its_place_and_its_records_and_each_opens_its_replay(game):
    win(game.visit("#level=9x9/20"))
    expect(game.message).to_contain_text("New best time!")
    place = win(game)
    link = game.message.get_by_role("button", name="Records")
    expect(link).to_be_visible()
    expect(game.live_region).to_contain_text("wins in a row")
    expect(game.result).to_contain_text("2 wins in a row")
    assert (game.grid.bounding_box(), game.message.evaluate(FITS)) == (place, True)

    link.click()
    window = game.page.get_by_role("dialog", name="Records")
    expect(window).to_contain_text("among your 2 wins")
    streak = window.get_by_role("button", name="Win streak")
    expect(streak).to_have_text("Win streak New Most wins in a row 2 This game")
    records = game.records()
    window.get_by_role("button", name="Top times").press("Enter")
    expect(window.get_by_role("button", name="Top times")).to_be_focused()
    times = [f"{time_ms / 1000:.3f}" for time_ms in sorted(record.time_ms for record in records)]
    expect(window.locator(".top-time")).to_contain_text(times)
    window.get_by_role("button", name="each 3BV").click()
    expect(window.locator(".by-bbbv")).to_contain_text(times[0])

    game.keyboard.press("F2")
    expect(streak).not_to_contain_text("New")
    streak.click()
    expect(game.page.get_by_role("dialog", name="Review")).to_contain_text(f"{records[1].time_ms / 1000:.3f}")
