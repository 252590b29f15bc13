"""Kills a real club in mid-race, and holds what it stored against what its racers did and were told."""

import asyncio
from collections import Counter
from contextlib import ExitStack, closing, suppress
from random import Random

from websockets.exceptions import WebSocketException

from demine.storage.club.database import EVERYTHING, Interrupted, Unreachable, open_database
from demine.storage.club.player_store import PlayerStore
from tests.support.club import ClubPage, ClubServer
from tests.support.club_app import race_layout
from tests.support.socket_page import run

RULES = {"level": "intermediate", "time_limit_s": 3600}
ENDINGS = ["finished", "finished", "hit_mine", "gave_up"]
NO_RATES = dict.fromkeys(["messages", "connects", "requests"], "1000000 per second")
_LONGEST_WAIT_SECONDS = 120


def race_through_crashes(place, kills, *, cluster=None, restarts=0, racers=4, seed=1):
    """Counts of what happened. It raises if anything was lost or doubled.

    On PostgreSQL two processes serve, and the `cluster` is stopped now as by a crash and now in good order.
    """
    with ExitStack() as stack:
        count = 2 if isinstance(place, str) else 1
        servers = [stack.enter_context(ClubServer(place, limits=NO_RATES)) for _ in range(count)]
        database = stack.enter_context(closing(open_database(place)))
        contest = _Contest(servers, database, racers, Random(seed))
        faults = ["kills"] * kills + ["restarts"] * restarts
        run(contest.play(contest.rng.sample(faults, len(faults)), cluster))
        return contest.counts


class _Racer(ClubPage):
    """As the real page does, it connects again, greets, and resends whatever has had no answer."""

    def __init__(self, name, contest):
        super().__init__(contest.servers[0].player(name), contest.servers[0])
        self.name, self._contest = name, contest
        self._rng = Random(contest.rng.random())

    async def ask(self, kind, **fields):
        message = self.message(kind, **fields)
        async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
            while True:
                with suppress(OSError, WebSocketException):
                    if self.socket is None:
                        await self._greet()
                    answer = await self.send(message)
                    assert answer["type"] != "failure" or answer["cause"] == "lost", (message, answer)
                    return answer
                self._contest.counts["moves resent"] += kind == "move" and self.socket is not None
                await self.close()
                await asyncio.sleep(0.02)

    async def close(self):
        socket, self.socket = self.socket, None
        if socket:
            await socket.close()

    async def _greet(self):
        self.server = self._rng.choice(self._contest.servers)
        greeting = await self.connect()
        assert greeting["type"] == "snapshot", greeting
        self.game = greeting["status"]["game"]
        if code := self._contest.code:
            await self.send(self.message("rooms.get_room", code=code))

    async def race(self, layout):
        """Its game's id, the moves made, how it ended, and its time if it was told that."""
        contest, ending = self._contest, self._rng.choice(ENDINGS)
        game = self.game = (await self.ask("rooms.enter_race", code=contest.code))["status"]["game"]
        moves = self._plan(layout, (await contest.read(self._stored, game)).replay(), ending)
        for intent, (row, col) in moves:
            await asyncio.sleep(self._rng.uniform(0, 0.01))
            contest.moved.set()
            answer = await self.ask("move", game=game, intent=intent, row=row, col=col)
            contest.counts.update(
                ["moves", *["moves stored but not answered"] * (answer["type"] != "update")]
            )
        if ending == "gave_up":
            await self.ask("rooms.give_up_race", code=contest.code)
        told = answer["status"]["time_ms"] if ending != "gave_up" and "status" in answer else None
        return game, moves, ending, told

    async def check(self, row, game, moves, ending, told):
        record = await self._contest.read(self._stored, game)
        stored = [(move.action, move.cell) for move in record.moves[1:]]
        assert stored == moves, "A move is missing, or is there twice."
        assert row["state"] == ending, (row, ending)
        if ending != "gave_up":
            assert row["time_ms"] == record.time_ms == (record.time_ms if told is None else told), (row, told)

    def _stored(self, game):
        database = self._contest.database
        (owner,) = database.one("SELECT id FROM players WHERE name = ?", [self.name])
        return PlayerStore(database, owner).get(game)

    def _plan(self, layout, game, ending):
        """A flag that was lost or doubled would change nothing else, so there are plenty of those."""
        *to_flag, fatal = sorted(layout.mine_cells)
        cells = [(row, col) for row in range(game.grid.height) for col in range(game.grid.width)]
        moves = []
        for cell in self._rng.sample(cells, len(cells)):
            if cell in to_flag:
                moves.append(("flag", cell))
            elif cell != fatal and not game.open_mask >> game.grid.index(*cell) & 1:
                game.open(*cell)
                moves.append(("open", cell))
            if game.is_over:
                break
        if ending == "finished":
            return moves
        return moves[: self._rng.randrange(1, len(moves))] + [("open", fatal)] * (ending == "hit_mine")


class _Contest:
    def __init__(self, servers, database, racers, rng):
        self.servers, self.database, self.rng = servers, database, rng
        self.counts, self.code, self.moved = Counter(), None, asyncio.Event()
        self._racers = [_Racer(f"Racer {number}", self) for number in range(racers)]

    async def play(self, faults, cluster):
        host, played = self._racers[0], []
        self.code = (await host.ask("rooms.open_room", changes=RULES))["room"]["code"]
        breaking = asyncio.create_task(self._break(faults, cluster))
        try:
            while not breaking.done():
                played += await self._round()
            await breaking
            # A later crash might have undone an earlier round.
            for racer, *result in played:
                await racer.check(*result)
            totals = (
                "SELECT (SELECT count(*) FROM racers), (SELECT count(*) FROM games), sum(games) FROM usage"
            )
            assert await self.read(self.database.one, totals) == (len(played),) * 3
            self.counts["results"] = len(played)
        finally:
            breaking.cancel()
            for racer in self._racers:
                await racer.close()

    async def read(self, work, *arguments):
        return await self._once_it_answers(self.database.run, lambda: work(*arguments), write=False)

    async def _once_it_answers(self, work, *arguments, **options):
        async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
            while True:
                with suppress(Interrupted, Unreachable):
                    return await asyncio.to_thread(work, *arguments, **options)

    async def _round(self):
        host = self._racers[0]
        for racer in self._racers:
            await racer.ask("rooms.join_room", code=self.code)
        await host.ask("rooms.reset_table", code=self.code)
        # A kill ends the job that deals the board, and then the host has to press Start again.
        while not (await host.ask("rooms.start_round", code=self.code))["room"]["round"]:
            pass
        await self._once_it_answers(self.database.run, self._skip_countdown, write=True)
        layout = await self._once_it_answers(race_layout, self.database, self.code)
        results = await asyncio.gather(*(racer.race(layout) for racer in self._racers))
        (only_round,) = (await host.ask("rooms.get_table", code=self.code))["rounds"]
        rows = {row["name"]: row for row in only_round["racers"]}
        played = [(racer, rows[racer.name], *each) for racer, each in zip(self._racers, results, strict=True)]
        for racer, *result in played:
            await racer.check(*result)
        return played

    def _skip_countdown(self):
        self.database.send("UPDATE rounds SET starts_at = starts_at - 5000 WHERE room = ?", [self.code])
        self.database.notify(EVERYTHING)

    async def _break(self, faults, cluster):
        for fault in faults:
            for _ in range(self.rng.randrange(1, 40)):
                self.moved.clear()
                await self.moved.wait()
            await asyncio.sleep(self.rng.uniform(0, 0.004))
            if fault == "kills":
                victim = self.rng.choice([racer.server for racer in self._racers])
                victim.stop()
            else:
                victim = cluster
                await asyncio.to_thread(cluster.stop, crash=self.counts[fault] % 2 == 0)
            await asyncio.to_thread(victim.start)
            self.counts[fault] += 1
