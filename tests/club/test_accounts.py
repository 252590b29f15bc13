"""The account routes of a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest
from websockets.exceptions import InvalidStatus

from demine.app.files.reader import HistoryReader
from demine.app.progress.transfer import checked_progress, merge_progress
from demine.storage.club.accounts import Accounts
from demine.storage.club.database import open_database
from demine.storage.club.player_store import PlayerStore
from tests.support.club import ClubServer
from tests.support.socket_page import run

PASSWORD = "correct horse"
SIGNED_OUT = (4401, "")


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def club(request, tmp_path_factory):
    is_sqlite = request.param == "sqlite"
    place = (
        tmp_path_factory.mktemp("club") if is_sqlite else request.getfixturevalue("cluster").empty_database()
    )
    with ClubServer(place) as server:
        yield server


@pytest.fixture
def opened(club):
    with closing(open_database(club.place)) as database:
        yield database


@pytest.fixture
def name():
    return f"Zo\u00eb {uuid4().hex[:8]}"


def sign_in(visitor, name, password=PASSWORD):
    return visitor.call("POST", "/api/sessions", {"name": name, "password": password})


def player_id(visitor):
    return visitor.call("GET", "/api/me/prefs").body["player"]


def everything(database):
    with database.transaction(write=False):
        return repr([database.execute(f"SELECT * FROM {table}") for table in database.tables()])


def test_a_guest_takes_a_name_and_a_password_and_comes_back_on_another_device(club, opened, name):
    visitor = club.visitor()
    nobody = visitor.call("GET", "/api/me")
    assert (nobody.status, nobody.body["needs_invitation"]) == (401, False)
    made = visitor.call("POST", "/api/players", {})
    assert made.body == visitor.call("GET", "/api/me").body == {"name": None, "has_password": False}
    assert {"HttpOnly", "SameSite=lax"} <= set(made.headers["Set-Cookie"].split("; "))
    assert "Secure" not in made.headers["Set-Cookie"]
    assert "name" in visitor.call("PATCH", "/api/me", {"password": PASSWORD}).body["error"]
    assert visitor.call("PATCH", "/api/me", {"name": name}).body == {"name": name, "has_password": False}
    assert sign_in(club.visitor(), name, "").status == 401
    assert "at least 8" in visitor.call("PATCH", "/api/me", {"password": "short"}).body["error"]
    assert visitor.call("PATCH", "/api/me", {"password": PASSWORD}).body["has_password"]
    visitor.call("PATCH", "/api/me/prefs", {"look": "modern", "hover": False})
    visitor.call("PATCH", "/api/me/prefs", {"hover": True})

    phone = club.visitor()
    assert sign_in(phone, name, "wrong one").body == sign_in(phone, "Nobody").body
    assert sign_in(phone, name.upper().replace("\u00cb", "E\u0308")).body["name"] == name
    assert phone.call("GET", "/api/me/prefs").body["prefs"] == {"look": "modern", "hover": True}
    stored = everything(opened)
    assert "$argon2id$v=19$m=19456,t=2," in stored
    assert not any(secret in stored for secret in [PASSWORD, *phone.cookies.values()])


def test_of_many_who_want_one_name_at_once_one_gets_it(club, name):
    def sign_up(spelling):
        return club.visitor().call("POST", "/api/players", {"name": spelling})

    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(sign_up, [name, name.upper(), name.lower()] * 2))
    assert sorted(answer.status for answer in answers) == [201, *[409] * 5]
    assert all("has that name" in answer.body["error"] for answer in answers if answer.status == 409)


def test_a_malformed_request_gets_a_sentence(club):
    visitor = club.player()
    bodies = [b"{", b"[]", b"\xff", b" " * 20_000, {"name": 5}, {"name": "\ud800"}, {"password": ["x"]}]
    for method, path in [("POST", "/api/players"), ("POST", "/api/sessions"), ("PATCH", "/api/me")]:
        for body in bodies:
            answer = visitor.call(method, path, body)
            assert (answer.status, answer.body["error"][-1]) == (400, "."), body
    for body in (b'{"look": NaN}', b'{"look": [1e999]}'):
        assert visitor.call("PATCH", "/api/me/prefs", body).status == 400
    assert sign_in(visitor, "a\0\ud800", "\0\ud800").status in (400, 401)


def test_signing_out_and_a_new_password_end_sessions_with_their_sockets(club, name):
    async def scenario():
        home, phone, school = club.player(name, PASSWORD), club.visitor(), club.visitor()
        sign_in(phone, name)
        sign_in(school, name)
        pages = [visitor.page() for visitor in (home, phone, school)]
        for page in pages:
            await page.connect()
        copied = dict(school.cookies)
        school.call("DELETE", "/api/sessions")
        assert await pages[2].closing() == SIGNED_OUT
        school.cookies = copied
        assert school.call("GET", "/api/me").status == 401
        with pytest.raises(InvalidStatus):
            await pages[2].open()

        change = {"password": "another one"}
        assert home.call("PATCH", "/api/me", change).status == 403
        assert (await pages[1].new("beginner"))["type"] == "snapshot"
        assert home.call("PATCH", "/api/me", change | {"old_password": PASSWORD}).status == 200
        assert await pages[1].closing() == SIGNED_OUT
        assert (await pages[0].new("beginner"))["type"] == "snapshot"
        assert [sign_in(phone, name, each).status for each in (PASSWORD, "another one")] == [401, 200]

    run(scenario())


def test_a_ban_from_another_process_closes_the_socket_and_says_why(club, opened, name):
    async def scenario():
        visitor = club.player(name, PASSWORD)
        player, page = player_id(visitor), visitor.page()
        await page.connect()
        opened.run(lambda: Accounts(opened).set_banned(player, True), write=True)
        assert await page.closing() == SIGNED_OUT
        for answer in (visitor.call("GET", "/api/me"), sign_in(club.visitor(), name)):
            assert (answer.status, "banned" in answer.body["error"]) == (403, True)
        assert visitor.call("GET", "/api/me/export").body["club"]["banned"]
        opened.run(lambda: Accounts(opened).set_banned(player, False), write=True)
        assert (await page.connect())["type"] == "snapshot"

    run(scenario())


def test_a_guest_brings_games_and_lessons_along_and_deletion_leaves_no_trace(club, opened, name):
    async def scenario():
        owner, guest = club.player(name, PASSWORD), club.player()
        ids, own, page = [player_id(owner), player_id(guest)], owner.page(), guest.page()
        await own.connect()
        await own.lose()
        await page.connect()
        await page.lose()
        ended = [own.game, page.game]
        await page.new("expert")
        await page.ask("move", intent="open", row=8, col=8)
        status = (await page.ask("move", intent="flag", row=0, col=0))["status"]
        stars = {"stars": {"ones": [3, 1]}}
        opened.run(lambda: merge_progress(PlayerStore(opened, ids[1]), checked_progress(stars)), write=True)
        assert sign_in(guest, name).body["games_added"] == 2
        assert await page.closing() == SIGNED_OUT
        assert (await page.connect())["status"] == status

        exported = guest.call("GET", "/api/me/export").body
        assert [game["id"] for game in exported["games"]] == ended
        assert (exported["club"]["name"], len(exported["club"]["sessions"])) == (name, 2)
        assert exported["progress"]["stars"] == stars["stars"]
        assert "argon2" not in json.dumps(exported)
        assert owner.call("DELETE", "/api/me", {"password": "wrong one"}).status == 403
        assert owner.call("DELETE", "/api/me", {"password": PASSWORD}).status == 200
        assert await own.closing() == await page.closing() == SIGNED_OUT
        stored = everything(opened)
        assert [trace for trace in [*map(str, ids), name, *ended] if trace in stored] == []

    run(scenario())


def test_an_export_imports_anywhere_however_long_its_club_part(club):
    exported = club.player().call("GET", "/api/me/export").body
    exported["club"]["ranks"] = [{"game": "x" * 100}] * 30_000
    data = json.dumps(exported).encode()
    reader = HistoryReader(data)
    assert reader.feed(data) == []
    assert reader.finish().prefs == {}
