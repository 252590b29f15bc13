"""Sharing a game, and racing it."""

import re

import pytest
from playwright.sync_api import expect

from demine.formats import challenge
from demine.rules import Options
from tests.support.audit import misfits, violations
from tests.support.histories import played_game

BOARD, START = "..*.. ..... *.... ..... ...*.", (0, 0)
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
SHARE_SHEET = "navigator.share = async ({text}) => { window.sent = text; }"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_friend_races_a_link_across_a_reload_and_watches_the_challenger(new_game, host_name):
    ada = new_game(permissions=["clipboard-read", "clipboard-write"]).load(BOARD, START)
    ada.activate(ada.winning_clicks())
    press(ada.message, "Share")
    dialog, field = ada.page.locator("dialog[open]"), ada.page.get_by_label("What to send")
    expect(dialog).to_contain_text("Copied!")
    assert ada.page.evaluate("() => navigator.clipboard.readText()") == field.input_value()
    if host_name == "server":
        expect(field).to_have_value(re.compile("^demine-challenge="))
        dialog.locator("summary").click()
        dialog.get_by_label("Address of a Demine on the web").fill(ada.host.url + "#level=expert")
    expect(field).to_have_value(re.compile(f"^{ada.host.url}#challenge="))
    nameless = field.input_value()
    dialog.get_by_label("Your name").fill("<i>Ada</i>")
    expect(field).not_to_have_value(nameless)
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible(timeout=60_000)
    link = field.input_value()
    ada.page.close()

    bob = new_game()
    bob.page.goto(link)
    invitation = bob.page.locator("dialog[open]")
    expect(invitation).to_contain_text(re.compile(r"<i>Ada</i>. challenges you!Beat \d+\.\d"), timeout=60_000)
    # On a server the two share one history, which knows the board.
    press(invitation, "Race again" if host_name == "server" else "Start")
    bob.expect_face(*START, "0")
    bob.reload()
    press(bob.window, "Resume")
    expect(bob.message.get_by_role("progressbar", name="<i>Ada</i>")).to_be_visible()
    expect(bob.message.get_by_role("progressbar", name="You")).to_have_attribute("aria-valuenow", "18")
    bob.activate([(0, 2)])
    result = bob.page.locator("[data-program=challenge]")
    expect(result).to_contain_text(re.compile("<i>Ada</i>. winsYou cleared 18%"))
    expect(result.locator("polyline")).to_have_count(2)
    press(result, "Their replay")
    expect(bob.page.locator("[data-program=review]")).to_contain_text("<i>Ada</i> won in")


@pytest.mark.one_host
def test_on_a_phone_a_link_waits_its_turn_and_the_answer_goes_to_the_share_sheet(new_game):
    game = new_game({"look": "modern"}, **PHONE)
    game.page.add_init_script(SHARE_SHEET)
    game.load(BOARD, START).activate([(2, 1)])
    game.expect_face(2, 1, "1")
    before, dialog = game.picture(), game.page.locator("dialog[open]")
    theirs = played_game("5x5/4", 1, "lost", time_ms=300, options=Options(competition=True))
    code = challenge.write(theirs, "W" * 30)
    game.page.goto(f"{game.host.url}#challenge={code[:-20]}")
    expect(dialog).to_have_text(re.compile("cut short"))
    game.reload()
    expect(dialog).to_have_text(re.compile("cut short"))
    press(dialog, "OK")
    press(game.window, "Resume")
    game.wait_for_python().choose("Game", "Paste…")
    dialog.get_by_role("textbox").fill(f"demine-challenge={code}")
    press(dialog, "Open")
    expect(dialog.last).to_contain_text(re.compile(r"Beat \d+%.*will wait for you"))
    assert misfits(game.page) + violations(game.page, dialog) == []

    press(dialog, "Start")
    expect(game.message).to_contain_text("Boom!")
    game.keyboard.press("p")
    # A challenge has no rank for a pause to cost.
    expect(game.window.locator(".cover .card")).to_have_text("PausedResume")
    game.keyboard.press("p")
    result = game.page.locator("[data-program=challenge]")
    for verdict in ("You win!", "You had seen this board before."):
        expect(game.message).to_contain_text("Boom!")
        game.activate(game.winning_clicks())
        expect(result).to_contain_text(verdict)
        if verdict == "You win!":
            press(result, "Rematch")
    assert misfits(game.page) + violations(game.page, result) == []
    press(result, "Send yours…")
    expect(dialog.get_by_label("What to send")).to_have_value(re.compile("challenge="))
    assert misfits(game.page) + violations(game.page, dialog) == []
    game.resize(360, 640)
    expect(dialog.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=0.99)
    press(dialog, "Send…")
    assert challenge.read(game.page.evaluate("() => window.sent")).board == theirs.board
    press(dialog.locator(".share-buttons"), "Close")
    press(result, "Back to your other game")
    game.expect_picture(before)


@pytest.mark.one_host
def test_the_instructions_and_notices_follow_the_challengers_rules(new_game):
    game = new_game({"look": "modern"}).visit()
    steps = game.window.locator(".instructions li")
    for rules, wanted in [
        (Options(competition=True), ["Click to open", "Right-click", "Both buttons"]),
        (Options(no_flags=True), ["Click to open"]),
    ]:
        theirs = played_game("beginner", len(wanted), "abandoned", options=rules)
        game.page.goto(f"{game.host.url}#challenge={challenge.write(theirs, None)}")
        press(game.page.locator("dialog[open]"), "Start")
        expect(steps).to_have_text([re.compile(each) for each in wanted])
    game.keyboard.press("f")
    expect(game.message).to_contain_text("No flags: this game is played without them.")
