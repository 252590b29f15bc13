"""Strict mode in the app: which games it reaches, and what follows a loss."""

import pytest

import demine
from demine.app.records.record_json import encode_record
from demine.formats import mines_id
from demine.formats.replays import rawvf_writer


@pytest.fixture
def strict(app, page):
    """A strict game that has begun, and a safe cell in it that nothing proves."""
    page.ask("set_options", options={"no_guess": True, "strict": True})
    page.new(level="intermediate")
    page.answer("move", game=page.game, intent="open", row=8, col=8, time_ms=0)
    game = app.record(page.game).replay()
    odds = demine.probabilities(game.position)
    return game, next(cell for cell in odds if odds[cell] and cell not in game.layout.mine_cells)


def win_by_proofs(app, page):
    while not (game := app.record(page.game).replay()).is_over:
        for cell in [cell for cell, chance in demine.probabilities(game.position).items() if chance == 0]:
            page.move("open", *cell, time_ms=900)
    return game.state


def test_a_guess_loses_and_the_review_and_the_saved_replay_agree(app, page, strict):
    assert page.move("open", *strict[1], time_ms=500)["status"]["state"] == "lost"
    explained = page.answer("coach.explain_move", game=page.game)
    assert explained["judgement"]["text"] == "That was a guess, and strict mode allows none."
    assert explained["hint"]["is_safe"]
    review = page.answer("coach.get_review", game=page.game)
    assert (review["moves"][-1]["verdict"], review["luck"]) == ("needless_guess", 0)
    record = app.record(page.game)
    assert demine.load(rawvf_writer.write(record)).replay().picture() == record.replay().picture()


@pytest.mark.parametrize("way", ["retry", "undo", "from the first move"])
def test_after_a_loss_the_board_that_was_dealt_is_shared_and_played_again(app, page, strict, way):
    game, guess = strict
    page.move("open", *guess)
    assert mines_id.read(page.answer("coach.get_board_id", game=page.game)["id"]) == game.layout
    event = page.answer("coach.explain_move", game=page.game)["event"] if way == "undo" else 1
    again = page.new(retry=True) if way == "retry" else page.new(fork=page.game, event=event)
    assert (again["faces"], again["rules"]["strict"]) == ("".join(game.picture()), True)
    assert (app.record(page.game).layout, again["status"]["is_underway"]) == (game.layout, False)
    assert win_by_proofs(app, page) == "won"


def test_it_has_its_own_best_times_and_outlasts_a_resume(app, page, strict):
    page.ask("set_options", options={"strict": False})
    page.close()
    page = app.page(page.game)
    assert page.greeting["rules"]["strict"]
    assert win_by_proofs(app, page) == "won"
    (ranking,) = page.ask("history.get_best_times")["rankings"]
    assert (ranking["category"]["rules"], ranking["category"]["rules_label"]) == (
        "no-guess strict",
        "No guessing, strict",
    )
    assert encode_record(app.record(page.game))["version"] == 2
    assert page.new(level="intermediate")["best_ms"] is None


def test_it_reaches_only_boards_that_are_known_to_need_no_guess(page):
    wishes = [{"level": "evil"}, {"daily": "2030-01-01"}, {"level": "tutorial"}, {"board": "5x3:0,2,m685c"}]
    page.ask("set_options", options={"no_guess": True, "strict": True})
    assert [page.new(**wish)["rules"]["strict"] for wish in wishes] == [True, True, False, False]
    page.ask("set_options", options={"no_guess": False})
    assert not any(page.new(**wish)["rules"]["strict"] for wish in wishes)


def test_a_slow_check_is_a_job_that_a_reload_does_not_escape(app, page, strict, monkeypatch):
    monkeypatch.setattr("demine.solver.dealing.dealer.QUICK", 0)
    assert page.move("open", *strict[1])["type"] == "progress"
    page.close()
    page = app.page(page.game)
    assert page.greeting["has_waiting_move"]
    assert page.answer("resume_move", game=page.game)["status"]["state"] == "lost"


def test_a_game_without_the_newer_rules_is_stored_as_version_1_was(app, page):
    page.move("open", 4, 4)
    document = encode_record(app.record(page.game))
    assert (document["version"], len(document["options"])) == (1, 6)
