"""A club's page behind TLS, on a second device, and when its session or its server goes."""

from contextlib import closing

from playwright.sync_api import expect

from demine.storage.club.accounts import Accounts
from demine.storage.club.database import open_database
from tests.support.club import ClubServer
from tests.support.nginx import club_behind_nginx
from tests.support.tabs import Tabs

CALL = """async ([method, path, body]) =>
    (await fetch(path, {method, body: body && JSON.stringify(body)})).json()"""
ACCOUNT = {"name": "Ada", "password": "correct horse"}


def call(game, method, path, body=None):
    return game.page.evaluate(CALL, [method, path, body])


def test_a_game_is_played_over_wss_behind_the_manuals_nginx(browser, tmp_path):
    with club_behind_nginx(tmp_path, "--invitation", "sesame") as club, Tabs(browser, club) as tabs:
        game, sockets = tabs.open(ignore_https_errors=True), []
        game.page.on("websocket", lambda socket: sockets.append(socket.url))
        game.page.goto(club.url + "?invite=sesame")
        game.page.get_by_role("button", name="Come in").click()
        game.wait_for_python().click(4, 4)
        game.expect_face(4, 4, "0")
        assert set(sockets) == {club.url.replace("https:", "wss:") + "socket"}
        (cookie,) = game.page.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
        club.stop()
        game.page.goto(club.url + "?invite=sesame")
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "POST /api/players 201" in logs
    assert "sesame" not in logs


def test_settings_and_games_follow_a_password_and_an_ended_session_is_explained(browser, tmp_path):
    limits = {"connections_of_a_player": 2}
    with ClubServer(tmp_path, limits=limits) as club, Tabs(browser, club) as tabs:
        home = tabs.open().visit()
        call(home, "PATCH", "api/me", ACCOUNT)
        with home.page.expect_response(lambda response: '"modern"' in (response.request.post_data or "")):
            home.set_prefs(look="modern", holdMs=500)
        home.click(4, 4)
        home.expect_face(4, 4, "0")

        # The page learns by itself that its guest has become another player, as when another tab signs in.
        phone = tabs.open().visit()
        with phone.page.expect_event("load"):
            phone.page.evaluate(f"(given) => void ({CALL})(given)", ["POST", "api/sessions", ACCOUNT])
        expect(phone.page.locator("html")).to_have_attribute("data-look", "modern")
        assert phone.wait_for_python().set_prefs()["holdMs"] == 250
        assert call(phone, "GET", "api/me")["name"] == "Ada"

        third = tabs.open(beside=phone)
        third.page.goto(club.url)
        expect(third.page.get_by_role("dialog", name="Club")).to_contain_text("too many tabs")
        phone.page.close()
        expect(third.page.get_by_role("dialog", name="Club")).to_have_count(0)

        call(third, "PATCH", "api/me", {"password": "another one", "old_password": ACCOUNT["password"]})
        expect(home.page.get_by_role("dialog", name="Club")).to_contain_text("You have been signed out.")
        with home.page.expect_event("load"):
            home.page.get_by_role("button", name="Start again").click()
        home.wait_for_python().expect_state("ready")

        with closing(open_database(tmp_path)) as database:
            accounts = Accounts(database)
            database.run(lambda: accounts.set_banned(accounts.named("Ada").id, True), write=True)
        expect(third.page.get_by_role("dialog", name="Club")).to_contain_text("banned")
        third.page.reload()
        expect(third.page.get_by_role("dialog", name="Club")).to_contain_text("banned")
