"""Playing at a club, over real sockets."""

from tests.support.club import ClubServer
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

    with ClubServer(place) as server:
        run(scenario(server))
