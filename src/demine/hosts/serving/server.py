"""Runs an app under uvicorn."""

import asyncio
import gc
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from demine.app.protocol import MAX_MESSAGE_BYTES
from demine.hosts.preloading import preload_next

_PRELOAD_AFTER_SECONDS = 1
_SECONDS_BETWEEN_IMPORTS = 0.02


def configured(app: ASGIApp, websockets: type[asyncio.Protocol] | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",
        ws=websockets or "websockets-sansio",
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        ws_per_message_deflate=False,
        # Somewhat past the limit, a message gets an error reply. Far past it, the connection is closed.
        ws_max_size=2 * MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=1,
    )


def run_until_interrupted(
    config: uvicorn.Config, listener: socket.socket, *chores: Callable[[], Coroutine[None, None, None]]
) -> None:
    """The chores run beside the server, on its loop."""

    async def run() -> None:
        tasks = [asyncio.create_task(chore()) for chore in (*chores, _preload_features)]
        await uvicorn.Server(config).serve([listener])
        for task in tasks:
            task.cancel()

    # Otherwise each full collection would scan every imported object, while clicks wait.
    gc.freeze()
    with suppress(KeyboardInterrupt):
        asyncio.run(run())


async def _preload_features() -> None:
    await asyncio.sleep(_PRELOAD_AFTER_SECONDS)
    while preload_next():
        await asyncio.sleep(_SECONDS_BETWEEN_IMPORTS)
