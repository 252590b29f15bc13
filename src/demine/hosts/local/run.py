"""Puts the server together and runs it."""

import asyncio
import gc
import socket
import time
from contextlib import suppress
from random import Random

import uvicorn

from demine.app.controller import Controller
from demine.app.protocol import MAX_MESSAGE_BYTES
from demine.hosts.local.address import identity
from demine.hosts.local.background import preload_features, watch_file
from demine.hosts.local.connections import Connections
from demine.hosts.local.guard import Guard
from demine.hosts.local.routes import routes
from demine.storage.file.store import SqliteStore


def serve(listener: socket.socket, store: SqliteStore, host: str, secret: str | None) -> None:
    """Serves until the program is interrupted."""
    controller = Controller(store, lambda: time.time_ns() // 1_000_000, Random())
    connections = Connections(controller)
    router = routes(connections, identity(store.path.parent))
    config = uvicorn.Config(
        Guard(router, host, listener.getsockname()[1], secret),
        http="h11",
        ws="websockets-sansio",
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        ws_per_message_deflate=False,
        # Somewhat past the limit, a message gets an error reply. Far past it, the connection is closed.
        ws_max_size=2 * MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=1,
    )

    async def run() -> None:
        tasks = [
            asyncio.create_task(watch_file(store.file, connections)),
            asyncio.create_task(preload_features()),
        ]
        await uvicorn.Server(config).serve([listener])
        for task in tasks:
            task.cancel()

    # Otherwise each full collection would scan every imported object, while clicks wait.
    gc.freeze()
    with suppress(KeyboardInterrupt):
        asyncio.run(run())
