"""Playing at a club, over real sockets."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from demine.app.ports import StoreError
from demine.hosts.page import page_files
from demine.storage.club.database import open_database
from tests.support.club import ClubServer
from tests.support.command import demine_in_process, refusal
from tests.support.postgres import Cluster, programs, require
from tests.support.socket_page import run


def test_a_game_outlasts_a_crash_and_belongs_to_its_player(place):
    async def scenario(server):
        page = server.player().page()
        await page.connect()
        first = await page.ask("move", intent="open", row=5, col=5)
        server.stop()
        server.start()
        assert (await page.connect())["status"] == first["status"]
        stranger = server.player("Eve").page()
        stranger.game = page.game
        assert (await stranger.connect())["status"]["state"] == "ready"
        await stranger.lose()
        assert (await stranger.ask("spots.keep_review", in_background=True))["type"] == "done"

    with ClubServer(place) as server:
        run(scenario(server))


def test_two_processes_serve_one_player(postgres_url):
    async def scenario(one, other):
        visitor = one.player("Ada", "correct horse")
        here, there = visitor.page(), visitor.page(other)
        await here.connect()
        await there.connect()
        await here.ask("set_options", options={"question_marks": True})
        news = await there.until(lambda heard: heard["type"] == "options_changed")
        assert news["options"]["question_marks"]

        status = (await here.ask("move", intent="open", row=5, col=5))["status"]
        assert (await there.ask("claim", game=here.game, level="expert"))["status"] == status
        await here.until(lambda heard: heard["type"] == "taken")

        phone = one.visitor()
        phone.call("POST", "/api/sessions", {"name": "Ada", "password": "correct horse"})
        phone.call("PATCH", "/api/me", {"password": "another one", "old_password": "correct horse"})
        assert await here.closing() == await there.closing() == (4401, "")

    with ClubServer(postgres_url) as one, ClubServer(postgres_url) as other:
        run(asyncio.wait_for(scenario(one, other), 120))


def test_clicks_made_while_postgres_is_away_are_applied_once_when_it_is_back():
    async def scenario(cluster, server):
        page = server.player().page()
        await page.connect()
        cluster.stop(crash=True)
        clicks = [page.message("move", intent="flag", row=0, col=col) for col in range(3)]
        for click in clicks:
            await page.socket.send(json.dumps(click))
        assert page.visitor.call("GET", "/healthz").status == 503
        cluster.start()
        try:
            await page.until(lambda heard: heard.get("n") == clicks[-1]["n"])
        except ConnectionClosed:
            # On a slow machine the club gives up waiting, and a page then sends them again.
            await page.connect()
            for click in clicks:
                await page.send(click)
        assert [move.cell for move in server.records()[0].events] == [(0, 0), (0, 1), (0, 2)]
        assert page.visitor.call("GET", "/healthz").status == 200

    require(programs(), "PostgreSQL")
    with Cluster() as cluster, ClubServer(cluster.empty_database()) as server:
        run(scenario(cluster, server))


def test_other_sites_and_other_names_are_refused(tmp_path):
    async def open_socket(visitor, origin):
        visitor.extra_headers["Origin"] = origin
        await visitor.page().open()

    with ClubServer(tmp_path, "--public-url", "https://Club.example.org:443/") as server:
        visitor, own = server.player(), server.url.rstrip("/")
        for origin in ["https://evil.example", "null", "http://127.0.0.1:1", "http://club.example.org"]:
            for method, path in [("POST", "/api/players"), ("PATCH", "/api/me"), ("DELETE", "/api/me")]:
                assert visitor.call(method, path, headers={"Origin": origin}).status == 403
            with pytest.raises(InvalidStatus):
                run(open_socket(visitor, origin))
        for origin in [own, "https://club.example.org"]:
            run(open_socket(visitor, origin))
            cookie = server.visitor(Origin=origin).call("POST", "/api/players").headers["Set-Cookie"]
            assert ("Secure" in cookie) == origin.startswith("https")
        assert visitor.call("GET", "/", headers={"Host": "evil.example"}).status == 403
        page = visitor.call("GET", "/", headers={"Host": "club.example.org"})
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]


def test_only_a_club_serves_the_clubs_files():
    assert [host for host in ("server", "site", "club") if "club/start.js" in page_files(host)] == ["club"]


def test_the_command_prints_a_link_and_a_qr_code_but_logs_no_secret(tmp_path):
    arguments = ["--public-url", "https://club.example.org", "--invitation", "sesame"]
    with ClubServer(tmp_path, *arguments, log=tmp_path / "log") as server:
        visitor = server.visitor()
        assert visitor.call("GET", "/api/me").body["needs_invitation"]
        assert visitor.call("POST", "/api/players", {}).status == 403
        visitor.call("GET", "/?invite=sesame")
        visitor.call("POST", "/api/players?invite=sesame", b'{"password": "sesame')
        assert visitor.call("POST", "/api/players", {"invitation": "sesame"}).status == 201
        server.process.terminate()
        server.process.join()
    assert server.greeting.startswith("The club is at https://club.example.org/ ")
    assert "\u2588" in server.greeting
    assert "sesame" not in server.greeting
    assert ((tmp_path / "log").read_text(), server.process.exitcode) == ("", 0)


def test_a_folder_has_one_server_at_a_time(tmp_path):
    with ClubServer(tmp_path) as server:
        command = ["club", "--port", "0", "--no-browser", "--data-dir", tmp_path]
        assert f"The club in {tmp_path} is running already." in refusal(*command)
        assert "not both" in refusal(*command, "--database", f"postgresql:///club?host={tmp_path}")
        assert server.visitor().call("POST", "/api/players").status == 201


def test_a_database_that_can_only_be_read_is_not_served(place):
    open_database(place).close()
    is_url = isinstance(place, str)
    with closing(
        open_database(f"{place}%20-cdefault_transaction_read_only%3Don" if is_url else place)
    ) as club:
        if not is_url:
            # Root may write to any file, so its permissions would show nothing.
            club.writer.execute("PRAGMA query_only = ON")
        with pytest.raises(StoreError, match="read-only"):
            club.begin_serving()


def test_a_database_that_fails_is_named_in_the_log_once(tmp_path):
    with ClubServer(tmp_path, log=tmp_path / "log") as server:
        with closing(sqlite3.connect(tmp_path / "club.sqlite3")) as spoilt:
            spoilt.execute("DROP TABLE sessions")
        answers = [server.visitor().call("POST", "/api/players") for _ in range(3)]
    assert [each.status for each in answers] == [503] * 3
    assert (tmp_path / "log").read_text() == answers[0].body["error"] + "\n"


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--public-url", "club.example.org", "must be like"),
        ("--public-url", "https://example.org/club", "no path"),
        ("--public-url", "https://our club.example.org", "must be like"),
        ("--public-url", "https://*.example.org", "must be like"),
        ("--public-url", "https://:sesame@example.org", "must be like"),
        ("--database", "", "must begin with"),
        ("--trusted-proxy", "*", "address or a network"),
        ("--invitation", " ", "empty"),
        ("--database", "mysql://ada:sesame@localhost/club", "postgresql://"),
    ],
)
def test_a_bad_option_is_refused_in_one_line(tmp_path, option, value, cause):
    command = ["club", "--port", "0", "--no-browser", option, value]
    status, _, error = demine_in_process(*command, XDG_DATA_HOME=str(tmp_path))
    assert (status, error.count("\n"), cause in error, "sesame" in error) == (2, 1, True, False)
