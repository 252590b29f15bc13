"""Real servers, with connections that drop and a data folder that they share."""

import asyncio
import json
from random import Random

from tests.support.server import Server
from tests.support.socket_page import SocketPage, is_applied, run


def flag_times(record):
    return [move.time_ms for move in record.moves if move.action == "flag"]


def test_a_connection_that_drops_in_mid_move_loses_and_repeats_nothing(tmp_path):
    async def play(page, rng):
        await page.connect()
        await page.ask("move", intent="open", row=0, col=0)
        for first in range(1, 121, 3):
            burst = [page.message("move", intent="flag", row=9, col=9, time_ms=first + n) for n in range(3)]
            for message in burst[: rng.randint(1, 3)]:
                await page.socket.send(json.dumps(message))
            dropped = page.socket.transport
            # The server sees a reset, half a frame, or for now nothing at all.
            if rng.random() < 0.3:
                dropped.write(b"\x81\xfe\x01")
            if rng.random() < 0.7:
                dropped.abort()
            await page.connect()
            for message in burst:
                assert is_applied(await page.send(message))
            dropped.abort()
        await page.socket.close()

    with Server(tmp_path) as server:
        run(play(SocketPage(server), Random(1)))
        (record,) = server.records()
    assert flag_times(record) == list(range(1, 121))


def test_two_servers_on_one_folder_store_just_the_moves_that_they_make(tmp_path):
    async def play(page, cells):
        """Takes the game back whenever the other server has played on."""
        made = []
        await page.connect()
        for index in cells:
            reply = await page.ask("move", intent="flag", row=index // 30, col=index % 30)
            if reply["type"] == "update":
                made.append(divmod(index, 30))
            else:
                assert reply["cause"] == "cancelled"
                await page.ask("claim")
        await page.socket.close()
        return made

    async def contend(first, second):
        await first.connect()
        await first.ask("move", intent="open", row=15, col=29)
        await first.socket.close()
        second.game = first.game
        return await asyncio.gather(play(first, range(60)), play(second, range(60, 120)))

    with Server(tmp_path) as one, Server(tmp_path) as other:
        made = run(contend(SocketPage(one), SocketPage(other)))
        (record,) = one.records()
    assert sorted(move.cell for move in record.moves[1:]) == made[0] + made[1] != []
