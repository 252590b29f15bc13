"""Opening, joining and hosting rooms."""

import pytest

from demine.app.club.rooms import codes, handlers, room
from demine.app.club.rooms.room import AWAY_MS
from demine.storage.club import rooms as stored
from demine.storage.club.accounts import Accounts
from tests.support.club_app import ClubApp, dump
from tests.support.races import finish, hit_mine, refusal, results, room_of

NOT_IN = "You are not in that room. Join it with its code."


@pytest.fixture
def club(database):
    return ClubApp(database)


def members(page, code):
    return [(each["name"], each["wants_to_race"]) for each in room_of(page, code)["members"]]


@pytest.mark.parametrize(
    "typed",
    [
        " 1234 5678\n",
        "1234-5678",
        "".join(chr(0xFF10 + digit) for digit in range(1, 9)),
        "١٢٣٤٥٦٧٨",
        "https://a1.example:80/?x=9#room=12345678&lang=ru",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.read_code(typed) == "12345678"


def test_a_name_is_needed_to_open_and_to_race_but_not_to_watch(club):
    code, ada = club.room("Ada")
    screen = club.page()
    assert "name" in refusal(screen.ask("rooms.open_room"))
    assert screen.ask("rooms.join_room", code=f"{code[:4]} {code[4:]}")["you"] == 2
    assert "name" in refusal(screen.ask("rooms.set_racing", code=code, wants_to_race=True))
    assert "name" in refusal(ada.ask("rooms.hand_over", code=code, member=2))
    assert members(ada, code) == [("Ada", True), (None, False)]
    ada.ask("rooms.set_racing", code=code, wants_to_race=False)
    assert ada.ask("rooms.join_room", code=code)["room"]["members"][0]["wants_to_race"] is False
    assert "Everyone here is watching" in refusal(ada.answer("rooms.start_round", code=code))


def test_a_request_that_is_sent_again_applies_once(club):
    page = club.page("Ada")
    first, again = (page.ask("rooms.open_room", n=5)["room"]["code"] for _ in range(2))
    assert first == again
    page.ask("rooms.start_round", code=first, n=6)
    page.ask("rooms.start_round", code=first, n=7)
    page.app.run_jobs()
    assert [page.heard_about(n)[-1]["room"]["round"]["number"] for n in (6, 7)] == [1, 1]


def test_guessing_codes_is_limited_but_never_bars_the_way_back(club):
    own, page = club.room("Ada")
    other, _ = club.room("Bo")
    assert "8 digits" in refusal(page.ask("rooms.join_room", code="12345"))
    for guess in range(codes.MOST_WRONG):
        assert "no room" in refusal(page.ask("rooms.join_room", code=f"{guess:08}"))
    assert "too many" in refusal(page.ask("rooms.join_room", code=other))
    assert page.ask("rooms.join_room", code=own)["type"] == "joined"
    club.now += codes.WRONG_WINDOW_MS
    assert page.ask("rooms.join_room", code=other)["type"] == "joined"


def test_only_listed_rooms_with_somebody_in_them_are_listed(club):
    hidden, ada = club.room("Ada")
    shown, *_ = club.room("Bo", "Cy", is_listed=True, level="expert")
    found = ada.ask("rooms.list_rooms")
    assert [each["code"] for each in found["own"]] == [hidden]
    assert [(it["code"], it["host_name"], it["people"]) for it in found["listed"]] == [(shown, "Bo", 2)]
    assert [each["code"] for each in club.page().ask("rooms.list_rooms")["listed"]] == [shown]
    club.now += AWAY_MS
    assert ada.ask("rooms.list_rooms")["listed"] == []


def test_only_the_host_rules(club):
    code, ada, bo = club.room("Ada", "Bo")
    for kind, fields in [
        ("change_room", {"changes": {"level": "expert"}}),
        *((kind, {"member": 1}) for kind in ("remove_member", "hand_over")),
        *((kind, {}) for kind in ("start_round", "end_round", "reset_table")),
    ]:
        assert refusal(bo.ask(f"rooms.{kind}", code=code, **fields)) == "Only the room's host can do that."
    assert ada.ask("rooms.hand_over", code=code, member=2)["room"]["host"] == 2
    rules = bo.ask("rooms.change_room", code=code, changes={"level": "hard"})["room"]["rules"]
    assert (rules["level"]["name"], rules["time_limit_s"]) == ("expert", 1200)
    for level, cause in [("50x50/400", "1200 cells"), ("4x40/20", "5 cells"), ("10x10/9", "10 to 28 mines")]:
        assert cause in refusal(bo.ask("rooms.change_room", code=code, changes={"level": level}))


def test_a_host_who_is_away_has_a_stand_in_and_one_who_leaves_a_successor(club):
    code, ada, bo, cy = club.room("Ada", "Bo", "Cy")
    club.now += AWAY_MS
    club.stay(code, bo, cy)
    assert room_of(cy, code)["host"] == 2
    assert "standing in" in refusal(bo.ask("rooms.remove_member", code=code, member=1))
    assert "standing in" in refusal(bo.ask("rooms.hand_over", code=code, member=3))
    assert ada.ask("rooms.join_room", code=code)["room"]["host"] == 1
    ada.ask("rooms.leave_room", code=code)
    assert refusal(ada.ask("rooms.get_room", code=code)) == NOT_IN
    back = ada.ask("rooms.join_room", code=code)
    assert (back["you"], back["room"]["host"]) == (1, 2)
    for page in (ada, bo, cy):
        page.ask("rooms.leave_room", code=code)
    assert club.page("Di").ask("rooms.join_room", code=code)["room"]["host"] == 4


def test_one_who_is_removed_stays_out_and_is_not_waited_for(club):
    code, ada, bo = club.room("Ada", "Bo", is_listed=True)
    club.start(code, ada, bo)
    finish(ada)
    ada.ask("rooms.remove_member", code=code, member=2)
    assert results(ada, code, "place") == [("Ada", 1)]
    bo.ask("rooms.leave_room", code=code)
    assert refusal(bo.ask("rooms.join_room", code=code)) == "The host has removed you from this room."
    assert hit_mine(bo)["cause"] == "cancelled"
    assert bo.ask("rooms.list_rooms")["listed"] == []
    refusal(bo.ask("coach.get_replay", game=results(ada, code, "replay")[0][1]))


def test_fifty_race_and_more_watch(club, monkeypatch):
    monkeypatch.setattr(room, "MOST_MEMBERS", 52)
    code, *pages = club.room(*(f"P{number}" for number in range(52)))
    assert [races for _, races in members(pages[0], code)] == [True] * 50 + [False] * 2
    assert "50 places" in refusal(pages[51].ask("rooms.set_racing", code=code, wants_to_race=True))
    late = club.page("Late")
    assert "full" in refusal(late.ask("rooms.join_room", code=code))
    club.now += AWAY_MS
    club.stay(code, *pages[:48], *pages[50:])
    pages[51].ask("rooms.set_racing", code=code, wants_to_race=True)
    late.ask("rooms.join_room", code=code)
    club.start(code, pages[0])
    assert [name for (name,) in results(late, code)][47:] == ["P47", "P51", "Late"]


def test_the_limits_on_rooms(club, monkeypatch):
    monkeypatch.setattr(handlers, "MOST_ROOMS_OPENED", 2)
    monkeypatch.setattr(handlers, "MOST_ROOMS", 2)
    first, ada, bo = club.room("Ada", "Bo")
    unused, last = (ada.ask("rooms.open_room")["room"]["code"] for _ in range(2))
    assert {each["code"] for each in ada.ask("rooms.list_rooms")["own"]} == {first, last} != {first, unused}
    bo.ask("rooms.join_room", code=last)
    assert "all are in use" in refusal(ada.ask("rooms.open_room"))
    assert "as many rooms as it can hold" in refusal(bo.ask("rooms.open_room"))


def test_the_link_is_one_that_others_can_reach(club):
    code, ada = club.room("Ada")
    for origin, page in [
        ("http://127.0.0.1:80", "http://club/"),
        ("https://a.example", "https://a.example/"),
    ]:
        found = ada.answer("rooms.get_room_link", code=code, origin=origin)
        assert found["link"] == f"{page}#room={code}"
        assert found["qr_code"]["rows"] == ada.answer("challenge.get_qr_code", text=found["link"])["rows"]


def test_old_rooms_expire_and_later_their_rounds(club, database):
    def after(wait_ms):
        club.now += wait_ms
        database.run(lambda: stored.expire(database, club.now), write=True)
        return [len(dump(database)[table]) for table in ("rooms", "members", "rounds", "bot_games")]

    code, ada = club.room("Ada", bots=["fast"])
    club.start(code, ada)
    finish(ada)
    assert after(stored.ROOM_KEPT_MS - 10_000) == [1, 1, 1, 1]
    assert after(10_000) == [0, 0, 1, 0]
    assert ada.answer("coach.get_replay", game=ada.game)["result"] == "won"
    assert after(stored.ROUND_KEPT_MS) == [0, 0, 0, 0]


def test_a_deleted_account_leaves_no_trace(club, database):
    code, ada, bo = club.room("Ada Lovelace", "Bo")
    club.start(code, ada, bo)
    finish(ada)
    hit_mine(bo)
    replay = results(bo, code, "replay")[0][1]
    assert bo.answer("coach.get_replay", game=replay)["player"] == "Ada Lovelace"
    database.run(lambda: Accounts(database).delete(ada.app.id), write=True)
    left = repr(dump(database))
    assert [trace for trace in ("Lovelace", str(ada.app.id), ada.game, replay) if trace in left] == []
    assert (room_of(bo, code)["host"], results(bo, code, "place")) == (2, [("Bo", 1)])
    refusal(bo.ask("coach.get_replay", game=replay))
