"""Kills a real server in mid-play, and holds what it stored against what it had answered."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.support.socket_page import SocketPage, is_applied


async def play_through_crashes(server, rng, crashes):
    """Returns the moves sent, the moves stored, and how many of them a crash had cut off.

    Flags never end a game, so one game lasts through every crash. Each move's time tells it from the others.
    """
    page, sent, unanswered, cut_off = SocketPage(server), [], None, 0
    await page.connect()
    await page.ask("move", intent="open", row=0, col=0)

    async def play():
        nonlocal unanswered
        while True:
            if unanswered is None:
                sent.append((len(sent) + 1, "flag", (rng.randrange(16), rng.randrange(30))))
                time_ms, intent, (row, col) = sent[-1]
                unanswered = page.message("move", intent=intent, row=row, col=col, time_ms=time_ms)
            assert is_applied(await page.send(unanswered))
            unanswered = None

    for _ in range(crashes):
        asyncio.get_running_loop().call_later(rng.uniform(0.002, 0.06), server.stop)
        with suppress(ConnectionClosed):
            await play()
        stored = _stored_moves(server)
        assert stored in (sent, sent[:-1]), "an answered move is missing, or a move is there twice"
        cut_off += stored != sent
        server.start()
        await page.connect()
    await page.send(unanswered)
    await page.socket.close()
    return sent, _stored_moves(server), cut_off


def _stored_moves(server):
    (record,) = server.records()
    return [(move.time_ms, move.action, move.cell) for move in record.moves[1:]]
