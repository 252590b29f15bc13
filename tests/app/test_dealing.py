from contextlib import closing

import pytest

import demine
from demine.rules.record import Deal
from tests.support.app_client import App

SLOW_DEAL = "200x200/9000"


def is_cleared_by_proofs(layout):
    game = demine.Game(layout)
    game.open(*layout.start)
    while not game.is_over:
        safe = [cell for cell, chance in demine.probabilities(game.position).items() if chance == 0]
        if not safe:
            return False
        for cell in safe:
            game.open(*cell)
    return game.state == "won"


@pytest.mark.parametrize("level", ["beginner", "expert", "evil", "9x9/35"])
def test_a_no_guess_board_is_dealt_where_the_first_click_falls(app, page, level):
    page.ask("set_options", options={"no_guess": level != "evil"})
    page.new(level=level)
    page.move("open", 7, 2)
    app.run_jobs()
    layout = app.record(page.game).replay().layout
    assert layout.start == (7, 2)
    assert is_cleared_by_proofs(layout)


def test_a_slow_deal_is_a_job_and_clicks_made_meanwhile_are_sent_back(app, page):
    page.ask("set_options", options={"no_guess": True})
    page.new(level=SLOW_DEAL)
    assert page.move("open", 5, 5)["fraction"] == 0
    assert page.move("open", 99, 99)["type"] == "busy"
    app.run_jobs()
    assert page.inbox[-1]["status"]["state"] == "playing"
    assert [move.cell for move in app.record(page.game).moves] == [(5, 5)]
    assert not app.workers


@pytest.mark.parametrize(
    "leave", [lambda page, n: page.ask("cancel", request=n), lambda page, _: page.new(level="easy")]
)
def test_a_slow_deal_can_be_cancelled(app, page, leave):
    page.ask("set_options", options={"no_guess": True})
    page.new(level=SLOW_DEAL)
    number = page.move("open", 5, 5)["n"]
    leave(page, number)
    assert (page.heard_about(number)[-1]["cause"], app.workers) == ("cancelled", {})
    assert page.move("flag", 0, 0)["status"]["state"] == "ready"


def test_where_no_board_exists_the_page_is_told_and_nothing_is_dealt(app, page):
    page.ask("set_options", options={"no_guess": True, "difficulty": "hard"})
    page.new(level="3x3/1")
    number = page.move("open", 0, 0)["n"]
    app.run_jobs()
    assert page.heard_about(number)[-1]["type"] == "no_board"
    assert page.ask("claim", game=page.game, level="3x3/1")["status"]["state"] == "ready"


def test_mercy_saves_every_forced_guess_and_the_stored_game_replays(app, page):
    page.ask("set_options", options={"mercy": True})
    redeals = 0
    for _ in range(10):
        page.new(level="8x8/16")
        reply = page.move("open", 0, 0)
        while reply["status"]["state"] == "playing":
            reply = page.move("open", *demine.best_move(app.record(page.game).replay().position))
        record = app.record(page.game)
        assert reply["status"]["state"] == record.replay().state == "won"
        redeals += sum(isinstance(event, Deal) for event in record.events) - 1
    assert redeals > 0


@pytest.fixture
def waiting(app, page, monkeypatch):
    """The number of a move onto a mine, whose mercy a job is working out."""
    page.ask("set_options", options={"mercy": True})
    page.new(level="3x1/1")
    page.move("open", 0, 1)
    (mine,) = app.record(page.game).replay().layout.mine_cells
    monkeypatch.setattr("demine.solver.dealing.dealer.QUICK", 0)
    first = page.move("open", *mine)
    assert first["type"] == "progress"
    return first["n"]


def test_a_move_that_waits_for_mercy_outlasts_any_number_of_lost_connections(app, page, waiting):
    for _ in range(2):
        page.close()
        page = app.page(page.game, client=page.client)
        assert page.greeting["has_waiting_move"]
        assert page.ask("resume_move", game=page.game, n=waiting + 1)["type"] == "progress"
    app.run_jobs()
    assert page.inbox[-1]["status"]["state"] == "won"
    assert not app.page(page.game).greeting["has_waiting_move"]


def test_a_move_that_waits_for_mercy_cannot_be_cancelled_for_another(app, page, waiting):
    page.ask("cancel", request=waiting)
    assert page.move("flag", 0, 0)["type"] == "busy"
    assert page.inbox[-2]["has_waiting_move"]
    assert page.answer("resume_move", game=page.game)["status"]["state"] == "won"


def test_if_the_job_for_mercy_dies_the_move_is_made_without(app, page, waiting):
    app.carry_out(app.controller.job_died(*app.workers))
    assert page.heard_about(waiting)[-1]["status"]["state"] == "lost"
    assert ("too hard" in page.heard("trouble")[0]["text"], app.workers) == (True, {})


def test_a_slow_deal_never_writes_over_a_game_that_another_program_has_played_on(tmp_path, app, page):
    page.ask("set_options", options={"no_guess": True})
    page.new(level=SLOW_DEAL)
    page.move("flag", 0, 0)
    page.move("open", 5, 5)
    elsewhere = App(tmp_path)
    with closing(elsewhere.store):
        elsewhere.page(page.game).move("flag", 0, 1)
    app.run_jobs()
    assert page.heard("taken")
    assert [move.cell for move in app.record(page.game).moves] == [(0, 0), (0, 1)]
