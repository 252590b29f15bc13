import pytest

from demine.rules.record import Deal, Move, Pause
from tests.support.app_client import App


def test_the_record_holds_the_layout_and_every_timed_click(app, page):
    page.move("flag", 8, 8, 700)
    page.move("open", 4, 4, 900)
    page.move("sweep", 4, 4, 1500)
    page.ask("pause", game=page.game, time_ms=2000)
    page.move("flag", 4, 4, 1800)

    record = app.record(page.game)
    flag, deal, *rest = record.events
    assert flag == Move(0, "flag", (8, 8))
    assert isinstance(deal, Deal)
    assert (deal.layout.mines, deal.layout.start) == (10, (4, 4))
    assert rest == [
        Move(0, "open", (4, 4)),
        Move(1500, "chord", (4, 4)),
        Pause(2000),
        Move(2000, "flag", (4, 4)),
    ]
    assert (record.origin, record.was_paused, record.is_ranked) == ("played", True, True)


def test_a_game_restarted_midway_is_abandoned_and_one_never_begun_is_forgotten(app, page):
    page.move("flag", 0, 0)
    unbegun = page.game
    tutorial = page.new(level="tutorial")["status"]["game"]
    begun = page.new(level="expert")["status"]["game"]
    page.move("open", 0, 0)
    page.new(level="expert", time_ms=4000)
    assert app.summary(unbegun) is None
    assert app.summary(tutorial) is None
    assert (app.summary(begun).result, app.summary(begun).time_ms) == ("abandoned", 4000)


def test_the_newest_claim_wins(app, page):
    page.move("flag", 0, 0)
    second = app.page(page.game)
    assert page.heard("taken")
    assert page.move("flag", 0, 1)["cause"] == "cancelled"
    assert second.move("flag", 0, 2)["status"]["mines_left"] == 8


def test_a_new_tab_takes_the_latest_unfinished_game_that_no_one_holds(app):
    older, newer, held = tabs = [app.page(level="expert") for _ in range(3)]
    for tab in tabs:
        tab.move("open", 0, 0)
    older.close()
    newer.close()
    assert [app.page(adopt=True).game for _ in range(2)] == [newer.game, older.game]
    assert app.page(adopt=True).greeting["status"]["state"] == "ready"
    assert not held.heard("taken")


def test_two_programs_on_one_folder_never_write_over_each_other(tmp_path):
    first = App(tmp_path).page()
    first.load("*..*..", start=(0, 1))
    second = App(tmp_path).page(first.game)
    second.move("flag", 0, 0)
    first.move("flag", 0, 3)
    assert first.heard("taken")
    assert str(first.app.record(first.game).replay()) == "F1...."


def test_best_times_are_kept_apart_by_size_and_rules(page):
    outcomes = []
    for level, first_click, time_ms in [
        ("intermediate", "opening", 9000),
        ("intermediate", "opening", 9000),
        ("16x16/40", "opening", 7000),
        ("intermediate", "safe", 8000),
        ("expert", "safe", 1_234_567),
    ]:
        page.ask("set_options", options={"first_click": first_click})
        page.new(level=level)
        outcome = page.win(time_ms)["status"]["outcome"]
        outcomes.append((outcome["is_record"], outcome["beaten_ms"]))
    assert outcomes == [(True, None), (False, None), (True, 9000), (True, None), (True, None)]
    tables = page.ask("history.get_best_times")["rankings"]
    assert [
        (t["category"]["level"], t["category"]["rules_label"], [win["time_ms"] for win in t["wins"]])
        for t in tables
    ] == [
        ("intermediate", "Normal rules", [7000, 9000, 9000]),
        ("intermediate", "Safe first click", [8000]),
        ("expert", "Safe first click", [1_234_567]),
    ]


def test_a_retry_has_the_same_mines_and_no_rank(app, page):
    assert "no board to play again" in page.new(retry=True)["text"]
    page.win(5000)
    original = app.record(page.game)
    page.new(retry=True)
    page.new(retry=True)
    assert page.win(1000)["status"]["outcome"]["unranked"] == "known"
    retried = app.record(page.game)
    assert (retried.replay().layout, retried.forked_from) == (original.replay().layout, original.id)
    assert page.new(level="beginner")["best_ms"] == 5000


def test_question_marks_switch_in_mid_game_and_replay_the_same(app, page):
    page.load("*..*..")
    page.move("flag", 0, 0)
    page.move("flag", 0, 0)
    page.ask("set_options", options={"question_marks": True})
    page.move("flag", 0, 3)
    page.move("flag", 0, 3)
    assert str(app.record(page.game).replay()) == "...?.."


def test_other_options_wait_for_the_next_game_once_mines_are_laid(app, page):
    other = app.page()
    assert page.ask("set_options", options={"flags_win": True})["rules"]["flags_win"]
    assert other.heard("options_changed")[-1]["options"]["flags_win"]
    page.new(level="expert")
    page.move("open", 0, 0)
    page.ask("set_options", options={"flags_win": False})
    page.move("flag", 0, 0)
    assert app.record(page.game).options.flags_win
    assert not page.new(level="expert")["rules"]["flags_win"]


def test_options_chosen_in_another_tab_reach_a_game_that_has_not_begun(app, page):
    app.page().ask("set_options", options={"no_guess": True})
    page.move("open", 4, 4)
    assert app.record(page.game).options.no_guess


@pytest.mark.parametrize("level", ["tutorial", "easy", "medium", "hard"])
def test_flags_can_win_at_the_casual_levels(page, level):
    assert page.new(level=level)["rules"]["flags_win"]


@pytest.mark.parametrize(
    "wish", [{"daily": "2026-01-01"}, {"level": "tutorial"}, {"board": "9x9:4,8,ma1d876e12c8cfe42e7880"}]
)
def test_after_a_given_start_the_clock_waits_for_the_players_first_move(page, wish):
    shown = page.new(**wish)["status"]
    assert (shown["state"], shown["is_underway"]) == ("playing", False)
    page.ask("pause", game=page.game, time_ms=3000)
    first = page.move("flag", 0, 0, 5000)["status"]
    assert (first["time_ms"], first["is_underway"]) == (0, True)
    assert page.move("flag", 0, 0, 700)["status"]["time_ms"] == 700
    assert not page.app.record(page.game).was_paused


def lose(page):
    """Gives the number of the losing event."""
    record = page.app.record(page.game)
    page.move("open", *min(record.replay().layout.mine_cells), 900)
    return len(record.events)


def test_an_undo_that_is_left_without_a_move_is_forgotten_even_after_a_reload(app, page):
    page.load("*..*..", start=(0, 1))
    page.move("open", 0, 2)
    lost, event = page.game, lose(page)
    unplayed = page.new(fork=lost, event=event)["status"]["game"]
    page = app.page(unplayed)
    assert not page.greeting["status"]["is_underway"]
    played = page.new(fork=lost, event=event)["status"]["game"]
    page.move("flag", 0, 0)
    page.new(level="beginner")
    assert app.summary(unplayed) is None
    assert app.summary(played).result == "abandoned"


@pytest.mark.parametrize("is_retry", [False, True])
def test_the_daily_board_keeps_its_name_when_taken_back_but_then_makes_no_streak(page, is_retry):
    page.new(daily="2026-01-01")
    event = lose(page)
    again = page.new(retry=True) if is_retry else page.new(fork=page.game, event=event)
    assert again["daily"] == "2026-01-01"
    assert page.win(5000)["status"]["state"] == "won"
    assert page.ask("history.get_daily_streak", today="2026-01-01")["streak"] == 0


def test_a_link_keeps_the_game_in_progress_to_go_back_to(app, page):
    page.new(level="expert")
    page.move("open", 0, 0)
    mine = page.game
    linked = page.new(level="tutorial", keep=True, time_ms=4000)
    assert linked["kept"] == mine
    back = page.ask("go_back", game=mine)["status"]
    assert (back["game"], back["state"], back["time_ms"]) == (mine, "playing", 4000)
    assert app.record(mine).is_ranked
    assert app.summary(linked["status"]["game"]) is None


def test_other_tabs_hear_of_a_win_and_can_ask_for_the_new_best_time(app, page):
    other = app.page()
    page.win(5000)
    assert (len(other.heard("history_changed")), page.heard("history_changed")) == (1, [])
    assert other.ask("get_best_time")["best_ms"] == 5000
