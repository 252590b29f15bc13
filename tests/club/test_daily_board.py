"""The club's own daily board."""

from contextlib import closing

import pytest

from demine.formats import challenge
from demine.solver.dealing.daily import daily_layout
from demine.storage.club.database import open_database
from tests.support.club_app import ClubApp, PlayerApp
from tests.support.ranked_play import DAY_MS, HOUR_MS, finish, listed, lose, new_id, verdict

YESTERDAY, TODAY, TOMORROW = "2029-12-31", "2030-01-01", "2030-01-02"


@pytest.fixture
def club(database):
    return ClubApp(database)


def board(page, **wish):
    page.new(**wish)
    return page.app.record(page.game).board


def begin(page, **wish):
    page.new(daily=TODAY, today=TODAY, **wish)
    page.move("open", 0, 0)
    return page


def test_it_is_the_clubs_own_and_no_date_trick_opens_another_day(club, tmp_path):
    ada = club.page("Ada")
    todays = board(ada, daily=TODAY)
    assert todays == board(PlayerApp(club, club.player("Bo").id).page(), daily=TODAY)
    with closing(open_database(tmp_path / "other")) as other:
        assert todays not in (daily_layout(TODAY), board(ClubApp(other).page(), daily=TODAY))
    # A page whose clock is wrong still gets today's.
    assert board(ada, daily=TOMORROW) == todays
    for today in (TOMORROW, "2099-01-01"):
        assert ada.new(daily=TOMORROW, today=today)["cause"] == "refused"
    assert ada.ask("ranks.get_table", level="daily", day=TOMORROW)["cause"] == "refused"
    assert not ada.new(daily=TODAY, today=TOMORROW)["is_late"]
    assert ada.new(daily=YESTERDAY, today=YESTERDAY)["is_late"]
    finish(ada, 5_000)
    assert verdict(ada)["unranked"] == "late"


def test_nothing_shows_before_the_clock_runs_and_the_rules_are_the_same_for_all(club):
    page = club.page("Ada")
    page.ask("set_options", options={"flags_win": True, "easy_flags": True})
    snapshot = page.new(daily=TODAY)
    assert set(snapshot["faces"]) == {"."}
    assert not snapshot["rules"]["flags_win"]
    assert not snapshot["rules"]["easy_flags"]
    club.now += HOUR_MS
    assert page.ask("ranks.get_tries")["count"] == 0
    layout = board(page, daily=TODAY)
    assert page.move("open", *min(layout.mine_cells))["status"]["is_underway"]
    finish(page, 40_000, 0)
    assert listed(page, "daily") == [("Ada", 40_000)]


def test_only_the_first_try_counts_while_the_streak_and_calendar_take_any(club):
    ada, bo, cy = (begin(club.page(name)) for name in ("Ada", "Bo", "Cy"))
    lose(ada)
    game = ada.game
    ada.new(retry=True)
    ada.ask("history.delete_game", game=game)
    finish(begin(ada, game=game), 5_000)
    # A second tab could probe the board for the first.
    lose(begin(bo.app.page()))
    finish(bo, 5_000)
    finish(cy, 5_000)
    assert [verdict(page)["unranked"] for page in (ada, bo, cy)] == ["not_first", "not_first", None]
    finish(begin(cy), 1_000)
    assert listed(ada, "daily") == [("Cy", 15_000)]
    calendar = ada.ask("history.get_calendar", first=YESTERDAY, last=TODAY, today="2031-05-05")
    assert (calendar["streak"], [each["date"] for each in calendar["wins"]]) == (1, [TODAY])
    club.now += DAY_MS
    ada.new(daily=TOMORROW)
    finish(ada, 0)
    assert verdict(ada)["placing"]["day"] == TOMORROW
    assert ada.ask("history.get_daily_streak", today=TODAY)["streak"] == 2
    assert listed(ada, "daily", day=TODAY) == [("Cy", 15_000)]


def test_a_win_after_midnight_is_unranked_since_the_replays_are_open_by_then(club):
    page = begin(club.page("Ada"))
    finish(page, 13 * HOUR_MS, 1)
    assert verdict(page)["unranked"] == "late"
    assert listed(page, "daily", day=TODAY) == []


def test_a_loss_shows_only_the_mine_that_went_off(club):
    page = begin(club.page("Ada"))
    page.ask("set_options", options={"question_marks": True})
    game = page.app.record(page.game).replay()
    *_, asked, flagged = sorted(game.layout.mine_cells)
    for cell in (asked, asked, flagged, min(game.position.covered - game.layout.mine_cells)):
        page.move("flag", *cell)
    before = page.ask("claim", game=page.game)["faces"]
    update = lose(page)
    ((place, face),) = update["runs"]
    assert update["status"]["outcome"]["secret"]
    assert page.ask("claim", game=page.game)["faces"] == before[:place] + face + before[place + 1 :]


def test_its_mines_get_out_by_no_message_until_the_day_is_over(club):
    winner, page = begin(club.page("Ada")), begin(club.page("Bo"))
    finish(winner, 5_000)
    lose(page)
    page.answer("life.run", order={"do": "begin"})
    code, own = challenge.write(winner.app.record(winner.game), ""), page.game
    ways = [
        ("life.run", {"order": {"do": "minefield"}}),
        ("files.save", {"game": winner.game, "extension": ".mine"}),
        ("challenge.compare", {"game": own, "code": code}),
    ]
    for game in (own, winner.game):
        about = {"game": game}
        ways += [(f"coach.get_{what}", about) for what in ("replay", "review", "figures", "board_id")]
        ways += [("coach.explain_move", about), ("challenge.get_code", about | {"player": ""})]
        ways += [("files.save", about | {"extension": each}) for each in (".rawvf", ".mbf", ".evf")]
        ways += [("new", {"game": new_id(), "time_ms": 0, "fork": game})]

    def what_gets_out():
        return [
            *(page.answer(kind, **fields)["type"] != "failure" for kind, fields in ways),
            own in page.ask("files.export")["text"],
            own in page.ask("spots.list_unreviewed")["games"],
            page.answer("challenge.read", text=code)["played"] is not None,
        ]

    assert not any(what_gets_out())
    assert page.ask("files.export")["secret"] == 1
    assert page.answer("challenge.get_daily_result", game=own)["date"] == TODAY
    club.now += DAY_MS
    assert what_gets_out() == [True] * (len(ways) + 3)
