"""No known board and no shortened time gains a rank."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from demine.app.club.ranks.referee import LINE_ALLOWANCE_MS, ranked_time
from demine.app.records.record_json import encode_record
from demine.formats import challenge, mines_id
from demine.rules.record import Abandon
from tests.support.club_app import ClubApp, PlayerApp
from tests.support.ranked_play import begin, finish, listed, lose, new_id, verdict, win


@pytest.fixture
def club(database):
    return ClubApp(database)


@pytest.fixture
def page(club):
    return club.page("Ada")


def import_games(page, *records):
    history = {"format": "demine-history", "version": 2, "settings": {"options": {}, "prefs": {}}}
    data = json.dumps(history | {"games": list(map(encode_record, records))}).encode()
    chunk = {"offset": 0, "is_last": True, "data": b64encode(data).decode()}
    assert page.answer("files.import_history", chunk=chunk)["added"] == len(records)


@pytest.mark.parametrize(
    ("page_ms", "server_ms", "ranked_ms"),
    [
        (9_000, 9_000, 9_000),
        (9_000, 9_170, 9_000),
        (9_000, 9_000 + LINE_ALLOWANCE_MS, 9_000),
        (9_000, 10_000, 10_000 - LINE_ALLOWANCE_MS),
        (0, 9_000, 9_000),
        (9_000, -5_000, 9_000),
    ],
)
def test_the_page_is_believed_only_as_far_as_the_line_explains(page_ms, server_ms, ranked_ms):
    assert ranked_time(page_ms, server_ms) == ranked_ms


def test_a_slow_line_gives_the_pages_time_everywhere_and_a_stall_in_mid_game_costs_nothing(club, page):
    game = begin(page)
    club.now += 4_000
    page.move("flag", *min(game.layout.mine_cells), 2_500)
    status = finish(page, 5_170, 9_000)["status"]
    assert status["time_ms"] == page.app.summary(page.game).time_ms == 9_000
    assert listed(page) == [("Ada", 9_000)]


def test_a_stopped_clock_gets_the_servers_time_also_across_processes(club, page):
    begin(page)
    club.now += 20_000
    # A page that says nothing of a pause, and comes back to another process.
    later = PlayerApp(club, page.app.id).page(page.game)
    assert finish(later, 3_000, 1)["status"]["time_ms"] == 23_000
    assert listed(page) == [("Ada", 23_000)]
    assert {move.time_ms for move in page.app.record(page.game).moves} == {0, 23_000}


def test_a_resent_winning_move_ranks_once(page):
    win(page, 5_000)
    number = page.inbox[-1]["n"]
    row, col = page.app.record(page.game).moves[-1].cell
    page.move("open", row, col, 1, n=number)
    page.move("open", row, col, 1)
    assert listed(page) == [("Ada", 5_000)]
    assert page.ask("ranks.get_profile")["wins"] == 1


def _ask(kind):
    return lambda page: page.answer(kind, game=page.game, time_ms=1)


def _study_in_another_tab(page):
    position = page.app.record(page.game).replay().position
    page.app.page().answer("coach.study", text=str(position))


def _keep_and_come_back(page, **wish):
    kept = page.new(keep=True, **wish)["kept"]
    page.ask("go_back", game=kept)


def _again(**wish):
    def start(page):
        lose(page)
        page.new(**{name: value(page) for name, value in wish.items()})
        page.move("open", 4, 4)

    return start


TRICKS = {
    "hint": (_ask("coach.get_hint"), "assisted"),
    "odds": (_ask("coach.get_odds"), "assisted"),
    "position": (_ask("coach.take_position"), "assisted"),
    "analysis": (_study_in_another_tab, "assisted"),
    "pause": (_ask("pause"), "paused"),
    "kept": (_keep_and_come_back, "paused"),
    "probed": (lambda page: _keep_and_come_back(page, retry=True), "paused"),
    "retry": (_again(retry=lambda page: True), "known"),
    "undo": (_again(fork=lambda page: page.game, event=lambda page: 2), "known"),
    "link": (_again(board=lambda page: mines_id.write(page.app.record(page.game).board)), "known"),
    "challenge": (_again(challenge=lambda page: challenge.write(page.app.record(page.game), "")), "known"),
}


def test_each_trick_is_unranked_with_its_reason(page):
    for name, (trick, reason) in TRICKS.items():
        begin(page)
        trick(page)
        assert finish(page, 5_000)["status"]["state"] == "won"
        assert (name, verdict(page)["unranked"]) == (name, reason)
    assert listed(page) == []


def test_a_paused_game_keeps_the_pages_time_and_is_still_a_personal_best(page):
    begin(page)
    page.ask("pause", game=page.game, time_ms=1_000)
    status = finish(page, 600_000, 7_000)["status"]
    assert (status["time_ms"], status["outcome"]["is_record"]) == (7_000, True)


def test_boards_that_have_no_table_or_are_too_easy_are_unranked(page):
    page.new(level="9x9/12")
    page.win(5_000)
    assert verdict(page)["unranked"] == "level"
    page.ask("set_options", options={"bbbv_range": [10, 20]})
    win(page, 5_000)
    assert verdict(page)["unranked"] == "training"
    assert listed(page, rules="opening training") == []


@pytest.mark.parametrize(("least", "reason"), [(0, None), (1, "low_bbbv")])
def test_the_least_3bv_is_ranked_and_one_less_is_not(page, monkeypatch, least, reason):
    from demine.app.club.ranks.categories import LEAST_BBBV

    bbbv = begin(page).layout.bbbv
    monkeypatch.setitem(LEAST_BBBV, "beginner", bbbv + least)
    finish(page, 5_000)
    assert verdict(page)["unranked"] == reason
    assert len(listed(page)) == 1 - least


def test_a_rule_changed_in_mid_game_changes_neither_the_game_nor_its_table(page):
    page.ask("set_options", options={"mercy": True})
    begin(page)
    page.ask("set_options", options={"mercy": False})
    finish(page, 5_000)
    assert (listed(page), listed(page, rules="mercy,opening")) == ([], [("Ada", 5_000)])


def test_an_imported_win_is_never_ranked_nor_can_it_be_played_on(club, page):
    other = club.page("Bo")
    won = other.app.record(win(other, 5_000))
    unplayed = replace(won, id=new_id(), started_at=1, events=[won.events[0], Abandon(0)])
    import_games(page, won, unplayed)
    assert page.ask("claim", game=won.id)["status"]["state"] == "won"
    assert verdict(page)["unranked"] == "imported"
    assert page.ask("claim", game=unplayed.id)["status"]["game"] != unplayed.id
    assert listed(page) == [("Bo", 5_000)]


def test_a_game_in_play_does_not_get_out(page):
    begin(page)
    record = page.app.record(page.game)
    page.answer("life.run", order={"do": "begin"})
    ways = [
        *((f"coach.get_{what}", {"game": page.game}) for what in ("replay", "review", "figures", "board_id")),
        *(("files.save", {"game": page.game, "extension": each}) for each in (".rawvf", ".mbf", ".evf")),
        ("challenge.get_code", {"game": page.game, "player": ""}),
        ("new", {"game": new_id(), "time_ms": 0, "fork": page.game}),
        ("life.run", {"order": {"do": "minefield"}}),
    ]
    for kind, fields in ways:
        assert page.answer(kind, **fields).get("cause") == "refused", kind
    assert record.id not in page.ask("files.export")["text"]
    # A made-up challenge would otherwise confirm a guess at the mines.
    guess = challenge.write(replace(record, events=[*record.events, Abandon(0)]), "")
    assert page.answer("challenge.read", text=guess)["played"] is None


def test_a_copy_held_by_another_process_cannot_be_won_once_its_mines_were_seen(club, page):
    begin(page)
    game = page.game
    spy = PlayerApp(club, page.app.id).page(game)
    lose(spy)
    seen = spy.app.record(game)
    spy.ask("history.delete_game", game=game)
    # The same id, date and number of events as the copy.
    import_games(spy, replace(seen, events=[seen.events[0], Abandon(0)]))
    safe = min(seen.replay().position.covered - seen.layout.mine_cells)
    assert page.move("open", *safe)["cause"] == "cancelled"
    assert page.heard("taken")
