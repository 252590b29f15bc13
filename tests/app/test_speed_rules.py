"""No flags, training deals and competition rules in the app."""

import pytest

import demine
from demine.app.history.views import game_row
from demine.app.records.record_json import decode_record, encode_record
from demine.app.records.summary import Summary
from demine.formats.replays import evf_writer
from demine.rules import Options
from demine.rules.record import Abandon, Deal, Record


def size(snapshot):
    return snapshot["level"]["name"], snapshot["level"]["width"]


def test_with_no_flags_none_is_placed_and_the_win_stands_among_the_others(app, page):
    page.ask("set_options", options={"no_flags": True, "easy_flags": True})
    page.load("..*.*.", (0, 0))
    assert page.move("flag", 0, 2)["runs"] == page.move("chord", 0, 1)["runs"] == []
    page.win(900)
    assert not demine.load(evf_writer.write(app.record(page.game))).replay().has_flagged

    page.ask("set_options", options={"easy_flags": False})
    page.new()
    assert page.win(900)["status"]["outcome"]["is_record"]
    assert (app.summary(page.game).rule_set, app.summary(page.game).no_flag) == ("opening", True)


def test_the_obvious_moves_need_no_flags(app, page):
    page.ask("set_options", options={"no_flags": True})
    page.load("..*. .... ....", (2, 0))
    while page.ask("coach.play_obvious", game=page.game, time_ms=5)["more"]:
        pass
    summary = app.summary(page.game)
    assert (summary.result, summary.right_clicks) == ("won", 0)


def test_a_training_game_is_marked_and_kept_apart(app, page):
    page.ask("set_options", options={"bbbv_range": [12, 14]})
    outcome = page.win(900)["status"]["outcome"]
    assert (outcome["unranked"], outcome["is_record"]) == ("training", False)
    row, record = game_row(app.summary(page.game)), app.record(page.game)
    assert (row.mark, row.rules_label, 12 <= row.bbbv <= 14) == ("training", "Training", True)
    assert encode_record(record)["version"] == 2
    assert decode_record(encode_record(record)) == record

    page.new(level="expert")
    assert page.move("open", 5, 5)["type"] == "no_board"


@pytest.mark.parametrize("option", [{"bbbv_range": [900, 901]}, {"competition": True, "easy_flags": True}])
def test_given_boards_and_the_tutorial_keep_their_own_rules(page, option):
    page.ask("set_options", options=option)
    for snapshot in page.new(daily="2024-05-05"), page.load("..*.*.", (0, 0)), page.new(level="tutorial"):
        assert snapshot["status"]["state"] == "playing"
        assert not any(snapshot["rules"][name] for name in option)


def test_beginner_follows_the_switch_even_with_a_flag_on_its_last_cell(app, page):
    other = app.page()
    page.move("flag", 8, 8)
    switched = page.ask("set_options", options={"competition": True, "no_guess": True})
    assert (size(switched), switched["faces"]) == (("beginner", 8), "." * 64)
    assert Options(**switched["rules"]) == Options("safe", competition=True)

    assert other.move("open", 8, 8)["runs"] == []
    assert size(other.heard("snapshot")[-1]) == ("beginner", 8)

    assert page.move("flag", 7, 7)["runs"] == [[63, "F"]]
    assert size(page.ask("set_options", options={"competition": False})) == ("beginner", 9)
    assert demine.Game(competition=True).level.size == "8x8/10"


def test_under_competition_rules_help_is_refused_and_a_pause_unranks(app, page):
    page.ask("set_options", options={"competition": True})
    page.move("open", 0, 0)
    assert "allow no help" in page.answer("coach.get_hint", game=page.game, time_ms=5)["text"]
    assert page.win(900)["status"]["outcome"]["is_record"]
    assert app.summary(page.game).rule_set == "competition"

    page.new()
    page.move("open", 0, 0)
    page.ask("pause", game=page.game, time_ms=100)
    assert page.win(500)["status"]["outcome"]["unranked"] == "paused"
    assert game_row(app.summary(page.game)).mark == "paused"


@pytest.mark.parametrize(("bbbv", "unranked"), [(29, "low_bbbv"), (30, None)])
def test_a_board_under_the_minimum_is_unranked(bbbv, unranked):
    layout = demine.generate("intermediate", bbbv_range=(bbbv, bbbv), seed=4)
    record = Record("", demine.LEVELS["intermediate"], Options(competition=True), 0, events=[Deal(0, layout)])
    assert record.unranked == unranked
    record.events.append(Abandon(0))
    assert game_row(Summary.of(record, record.replay())).mark == (unranked and "low 3BV")
    record.options = Options()
    assert record.is_ranked


def test_a_page_that_takes_a_game_up_hears_of_its_pause(app, page):
    page.move("open", 4, 4)
    assert not page.ask("claim", game=page.game)["has_paused"]
    page.ask("pause", game=page.game, time_ms=500)
    assert app.page(page.game).greeting["has_paused"]
