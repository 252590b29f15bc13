"""Races on real servers: news is pushed, and a race outlives its process."""

import json
from contextlib import ExitStack, closing

from demine.app.club.rooms.feed import topic
from demine.storage.club.database import open_database
from tests.support.club import ClubServer
from tests.support.club_app import race_layout
from tests.support.socket_page import run


def phase_is(phase):
    return lambda heard: heard["type"] == "room_changed" and heard["room"]["phase"] == phase


def skip_countdown(database, code):
    def change():
        database.send("UPDATE rounds SET starts_at = starts_at - 5000")
        database.notify(topic(code))

    database.run(change, write=True)


async def enter(page, code):
    snapshot = await page.ask("rooms.enter_race", code=code)
    page.game = snapshot["status"]["game"]
    return snapshot


def test_two_race_on_two_processes_if_the_database_allows_and_one_is_killed(place):
    async def play(first, second, database):
        ada, bo, screen = (
            first.player("Ada").page(),
            first.player("Bo").page(second),
            first.player().page(second),
        )
        for page in (ada, bo, screen):
            await page.connect()
        changes = {"level": "intermediate", "time_limit_s": 3600}
        code = (await ada.ask("rooms.open_room", changes=changes))["room"]["code"]
        for page in (bo, screen):
            await page.ask("rooms.join_room", code=code)
        await ada.until(lambda heard: heard["type"] == "room_changed" and len(heard["room"]["members"]) == 3)
        database.run(lambda: database.send("UPDATE members SET seen_at = 0 WHERE number = 3"), write=True)
        await screen.ask("rooms.get_room", code=code)
        await screen.until(lambda heard: heard["type"] == "room_changed")
        assert not any(
            it["is_away"] for it in (await ada.ask("rooms.get_room", code=code))["room"]["members"]
        )
        link = await ada.ask("rooms.get_room_link", code=code, origin="http://localhost:1")
        assert link["link"] == f"{first.url}#room={code}"
        await ada.ask("rooms.start_round", code=code)
        await screen.until(lambda heard: heard["type"] == "room_changed" and heard["room"]["round"])
        skip_countdown(database, code)
        layout, start = race_layout(database, code), await enter(ada, code)
        assert (await enter(bo, code))["faces"] == start["faces"]
        covered = {divmod(index, 16) for index, face in enumerate(start["faces"]) if face == "."}
        safe = sorted(covered - set(layout.mine_cells))

        moved = await ada.ask("move", intent="open", row=safe[0][0], col=safe[0][1])
        await screen.until(lambda heard: cleared(heard).get(1))
        first.stop()
        first.start()
        back = await ada.connect()
        assert (back["room"], back["has_paused"], back["status"]) == (code, False, moved["status"])
        assert (await ada.ask("rooms.join_room", code=code))["room"]["phase"] == "racing"
        if first is second:
            for page in (bo, screen):
                await page.connect()
                await page.ask("rooms.join_room", code=code)
        # In this order, neither is idle when the other's race ends, however long the restart took.
        await ada.ask("move", intent="open", row=safe[0][0], col=safe[0][1])
        await bo.ask("rooms.give_up_race", code=code)
        for row, col in safe[1:]:
            await ada.ask("move", intent="open", row=row, col=col)
        racers = (await screen.until(phase_is("results")))["room"]["round"]["racers"]
        assert [(each["name"], each["state"]) for each in racers] == [("Ada", "finished"), ("Bo", "gave_up")]
        replay = await screen.ask("coach.get_replay", game=racers[0]["replay"])
        assert (replay["player"], replay["time_ms"]) == ("Ada", racers[0]["time_ms"])
        assert replay["time_ms"] > moved["status"]["time_ms"]

        held = bo.visitor.call("GET", "/api/me/export").body["club"]
        assert (held["rooms"], [(it["place"], it["people"]) for it in held["races"]]) == ([code], [(2, 2)])

        await ada.ask("rooms.remove_member", code=code, member=3)
        await screen.until(
            lambda heard: heard["type"] == "room_changed" and len(heard["room"]["members"]) == 2
        )
        await ada.ask("rooms.change_room", code=code, changes={"is_listed": True})
        await bo.until(lambda heard: heard["type"] == "room_changed" and heard["room"]["is_listed"])
        await screen.socket.send(json.dumps(screen.message("get_best_time")))
        assert json.loads(await screen.socket.recv())["type"] == "best_time"

    with ExitStack() as stack:
        servers = [ClubServer(place) for _ in range(2 if isinstance(place, str) else 1)]
        for server in servers:
            stack.callback(server.stop)
        run(play(servers[0], servers[-1], stack.enter_context(closing(open_database(place)))))


def cleared(heard):
    if heard["type"] == "race_progress":
        return {racer: share for racer, share, _ in heard["racers"]}
    shown = heard.get("room", {}).get("round")
    return {racer["id"]: racer["cleared"] for racer in shown["racers"]} if shown else {}
