"""The rankings' routes, on a real server."""

from contextlib import closing

import demine
from demine.storage.club.database import open_database
from tests.support.club import ClubServer, noon_ms
from tests.support.club_app import ClubApp, PlayerApp
from tests.support.ranked_play import begin, finish, lose, new_id, win


def page_of(club, visitor):
    """The same player, with no server between."""
    return PlayerApp(club, visitor.call("GET", "/api/me/prefs").body["player"]).page()


def test_tables_and_replays_are_served_and_no_other_game_is(place, tmp_path):
    now = noon_ms()
    with ClubServer(place, now=now) as server, closing(open_database(place)) as database:
        club, nobody = ClubApp(database), server.visitor()
        club.now = now - 20_000
        visitors = [server.player(name) for name in ("Ада", "<b>Bo</b>")]
        ada, bo = (page_of(club, each) for each in visitors)
        shared = new_id()
        win(ada, 6_000, game=shared)
        win(bo, 5_000, game=shared)

        table = nobody.call("GET", "/api/rankings/beginner").body
        first, second = table["entries"]
        assert first == {"rank": 1, "player": "<b>Bo</b>", "time_ms": 5_000, "game": first["game"]}
        assert second == {"rank": 2, "player": "Ада", "time_ms": 6_000, "game": shared}
        assert (table["total"], table["pages"], table["own"]) == (2, 1, None)
        assert visitors[0].call("GET", "/api/rankings/Beginner?page=2").body["own"] == second
        for query in ("beginner?page=2", "beginner?rules=no-guess", "expert?period=week", "daily"):
            assert nobody.call("GET", f"/api/rankings/{query}").body["entries"] == []
        for query in ("page=0", "page=x", "period=ever", "rules=%00"):
            assert nobody.call("GET", f"/api/rankings/beginner?{query}").status == 400
        for query in ("9x9", "daily?day=2999-01-01"):
            assert nobody.call("GET", f"/api/rankings/{query}").status == 404

        for entry in (first, second):
            path = tmp_path / "game.rawvf"
            path.write_bytes(visitors[1].call("GET", f"/api/games/{entry['game']}.rawvf").body)
            replay = demine.load(path)
            assert (replay.player, replay.time_ms) == (entry["player"], entry["time_ms"])

        def statuses(game):
            """For its player, another player and a stranger."""
            return [each.call("GET", f"/api/games/{game}.rawvf").status for each in (*visitors, nobody)]

        begin(ada)
        assert statuses(ada.game) == [404, 404, 404]
        lose(ada)
        assert statuses(ada.game) == [200, 404, 404]
        assert statuses("%00") == [404, 404, 404]

        ada.new(daily="2020-01-01")
        finish(ada, 0)
        found, export = statuses(ada.game), visitors[0].call("GET", "/api/me/export").body
        assert [each["game"] for each in export["club"]["ranked_wins"]] == [shared, ada.game]
        assert found == [404, 404, 404]
        assert ada.game not in [game["id"] for game in export["games"]]


def test_a_club_by_invitation_shows_its_tables_to_its_players_alone(tmp_path):
    with ClubServer(tmp_path, "--invitation", "open sesame") as server:
        visitor = server.visitor()
        assert visitor.call("GET", "/api/rankings/expert").status == 401
        visitor.call("POST", "/api/players", {"invitation": "open sesame"})
        assert visitor.call("GET", "/api/rankings/expert").status == 200
