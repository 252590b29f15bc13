"""The tables, the place told after a win, replays and profiles."""

import pytest

from demine.app.club.ranks import tables
from demine.storage.club.rankings import PlayerRankings, SqlRankings
from tests.support.club_app import ClubApp
from tests.support.ranked_play import DAY_MS, HOUR_MS, begin, change_player, listed, new_id, verdict, win


@pytest.fixture
def club(database):
    """It is noon on a Tuesday."""
    return ClubApp(database)


def strike(club, game, **how):
    return club.database.run(lambda: SqlRankings(club.database).strike(game, club.now, **how), write=True)


def placing(page):
    found = verdict(page)["placing"]
    return found["period"], found["rank"], found["total"], found["is_best"]


def test_each_period_has_one_entry_a_player_and_turns_at_midnight_and_on_monday(club):
    ada, bo = club.page("Ada"), club.page("Bo")
    win(ada, 5_000)
    assert placing(ada) == ("all", 1, 1, True)
    win(bo, 5_000)
    assert placing(bo) == ("all", 2, 2, True)
    win(ada, 6_000)
    assert placing(ada) == ("today", 1, 2, False)
    club.now += 12 * HOUR_MS
    assert listed(ada, period="today") == []
    win(bo, 8_000)
    assert placing(bo) == ("today", 1, 1, True)
    club.now += 4 * DAY_MS
    assert listed(ada, period="week") == [("Ada", 5_000), ("Bo", 5_000)]
    club.now += DAY_MS
    win(bo, 9_000)
    assert placing(bo) == ("week", 1, 1, True)
    assert listed(ada, period="week") == listed(ada, period="today") == [("Bo", 9_000)]
    assert listed(ada) == [("Ada", 5_000), ("Bo", 5_000)]


def test_ones_own_place_comes_with_any_page(club, monkeypatch):
    monkeypatch.setattr(tables, "PAGE_SIZE", 2)
    for number, name in enumerate("ABCDE", start=1):
        win(page := club.page(name), number * 1_000)
    for number, names in enumerate(["AB", "CD", "E", ""]):
        table = page.ask("ranks.get_table", page=number)
        assert [(each["rank"], each["player"]) for each in table["entries"]] == list(
            enumerate(names, start=2 * number + 1)
        )
        assert (table["total"], table["own"]["rank"]) == (5, 5)


def test_levels_and_rules_have_their_own_tables_and_the_games_is_shown_first(club):
    page = club.page("Ada")
    win(page, 4_000, "easy")
    page.ask("set_options", options={"competition": True})
    win(page, 5_000)
    table = page.ask("ranks.get_table")
    assert (table["level"], table["rules"], table["total"]) == ("beginner", "competition", 1)
    assert [each["key"] for each in table["rule_sets"]] == ["opening", "competition"]
    assert (listed(page), listed(page, "easy")) == ([], [("Ada", 4_000)])
    for wish in ({"level": "tutorial"}, {"level": "easy", "rules": "cheating"}):
        assert page.ask("ranks.get_table", **wish)["cause"] == "refused"


def test_a_nameless_win_counts_once_its_player_has_a_name_and_a_ban_hides_it(club):
    guest, bo = club.page(), club.page("Bo")
    win(bo, 6_000)
    game = win(guest, 5_000)
    assert verdict(guest)["placing"].items() >= {"rank": 1, "needs_name": True}.items()
    for columns, is_shown in (({"seen_at": 0}, False), ({"name": "Ada"}, True), ({"banned": True}, False)):
        change_player(guest, **columns)
        assert listed(bo) == [("Ada", 5_000)] * is_shown + [("Bo", 6_000)]
        assert bo.ask("ranks.get_table")["own"]["rank"] == 1 + is_shown
        assert (bo.answer("coach.get_replay", game=game)["type"] == "replay") == is_shown


def test_a_struck_or_deleted_win_gives_way_to_the_next_best(club):
    ada, bo = club.page("Ada"), club.page("Bo")
    win(ada, 7_000)
    second, best = win(ada, 6_000), win(ada, 5_000)
    assert strike(club, best)
    assert not strike(club, new_id())
    assert verdict(ada)["unranked"] == "struck"
    assert bo.answer("coach.get_replay", game=best)["cause"] == "refused"
    assert listed(bo, period="today") == [("Ada", 6_000)]
    ada.ask("history.delete_game", game=second)
    assert listed(bo) == [("Ada", 7_000)]
    # Its id, given to a game in play, must lead nobody to that.
    begin(ada, game=second)
    assert bo.answer("coach.get_replay", game=second)["cause"] == "refused"
    strike(club, best, is_struck=False)
    assert listed(bo) == [("Ada", 5_000)]
    ada.ask("history.clear")
    assert listed(bo) == []


def test_two_players_with_one_game_id_each_have_their_own_replay(club):
    game, watcher = new_id(), club.page("Cy")
    for name, time_ms in (("Ada", 5_000), ("Bo", 6_000)):
        assert win(club.page(name), time_ms, game=game) == game
    entries = watcher.ask("ranks.get_table")["entries"]
    assert entries[0]["game"] == game != entries[1]["game"]
    replays = [watcher.answer("coach.get_replay", game=each["game"]) for each in entries]
    assert [(each["player"], each["time_ms"]) for each in replays] == [("Ada", 5_000), ("Bo", 6_000)]
    assert not watcher.answer("challenge.get_code", game=game, player="Cy")["is_own"]
    assert watcher.ask("files.export")["total"] == 0


def test_a_profile_has_records_and_races(club):
    code, ada, bo = club.room("Ada", "Bo", level="beginner")
    win(bo, 4_000)
    win(ada, 9_000, "easy")
    win(ada, 5_000)
    club.start(code, ada, bo)
    for page in (ada, bo):
        club.now += 1_000
        page.win(0)
    profile = bo.ask("ranks.get_profile", name="ADA")
    assert (profile["name"], profile["is_own"], profile["wins"]) == ("Ada", False, 2)
    records = [(each["level"], each["best"]["rank"], each["total"]) for each in profile["records"]]
    assert records == [("beginner", 2, 2), ("easy", 1, 1)]
    assert [(race["place"], race["people"]) for race in profile["races"]] == [(1, 2)]
    change_player(ada, banned=True)
    assert bo.ask("ranks.get_profile", name="Ada")["cause"] == "refused"


def test_a_guest_who_signs_in_brings_their_wins_and_their_try(club):
    guest, ada = club.page(), club.page("Ada")
    copied, _left = win(guest, 5_000), win(guest, 4_000)
    guest.new(daily="2030-01-01")
    guest.move("open", 0, 0)
    with ada.app.store.transaction(write=True):
        source = guest.app.store
        ada.app.store.put_packed(source.get_packed(copied).document, source.summaries.get(copied))
        PlayerRankings(club.database, ada.app.id).take_over(guest.app.id, club.now)
    assert listed(ada) == [("Ada", 5_000)]
    assert ada.ask("ranks.get_tries")["count"] == 1
