"""A room's link lets a new player into a club that needs an invitation."""

from urllib.parse import parse_qs, urlsplit

from demine.app.club.rooms.room import AWAY_MS
from demine.hosts.club.room_passes import is_good_pass, room_pass
from tests.support.club import ClubServer
from tests.support.club_app import ClubApp
from tests.support.socket_page import run


def test_a_pass_is_good_for_its_room_and_invitation_while_somebody_is_there(database):
    club = ClubApp(database)
    (code, host), (other, _) = club.room("Ada"), club.room("Bo")
    given = database.run(lambda: room_pass(database, "maple", code), write=False)

    def is_good(offered=given, invitation="maple", later=0):
        return database.run(
            lambda: is_good_pass(database, invitation, offered, club.now + later), write=False
        )

    assert is_good(later=AWAY_MS - 1)
    assert not is_good(later=AWAY_MS)
    assert not is_good(invitation="oak")
    for wrong in ("", code, f"{code}-{'0' * 20}", given.replace(code, other), f"{given}\n", f"{code}-\ud800"):
        assert not is_good(wrong)
    host.ask("rooms.leave_room", code=code)
    assert not is_good()


def test_a_rooms_link_stands_in_for_the_invitation_code_and_does_not_hold_it(tmp_path):
    async def scenario(server):
        teacher = server.visitor()
        teacher.call("POST", "/api/players", {"name": "Ms Lee", "invitation": "maple"})
        await (page := teacher.page()).connect()
        code = (await page.ask("rooms.open_room"))["room"]["code"]
        link = (await page.ask("rooms.get_room_link", code=code, origin=server.url))["link"]
        (given,) = parse_qs(urlsplit(link).query)["pass"]
        assert link == f"{server.url}?pass={given}#room={code}"

        def sign_up(**fields):
            return server.visitor().call("POST", "/api/players", fields).status

        assert [sign_up(room_pass=given), sign_up(room_pass=code), sign_up(invitation=code)] == [
            201,
            403,
            403,
        ]
        await page.ask("rooms.leave_room", code=code)
        assert sign_up(room_pass=given) == 403

    with ClubServer(tmp_path, "--invitation", "maple") as server:
        run(scenario(server))
