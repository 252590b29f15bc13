"""A proxy on loopback that delays what passes between a browser and a test's own server."""

import asyncio
import threading
from contextlib import contextmanager, suppress


class SlowLine:
    """Stands in for the server as a page's host. Half of the round trip is spent in each direction."""

    def __init__(self, server, round_trip_ms):
        self.records = server.records
        self._port, self._delay = server.port, round_trip_ms / 2000
        self._started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    @contextmanager
    def answers_held(self):
        """Meanwhile the server hears the page, but the page hears nothing."""
        asyncio.run_coroutine_threadsafe(self._hold(), self._loop).result()
        try:
            yield
        finally:
            self._loop.call_soon_threadsafe(self._answers_pass.set)

    async def _hold(self):
        self._answers_pass.clear()

    async def _serve(self):
        self._loop, self._stopped, self._answers_pass = (
            asyncio.get_running_loop(),
            asyncio.Event(),
            asyncio.Event(),
        )
        self._answers_pass.set()
        listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
        self._started.set()
        await self._stopped.wait()
        listener.close()

    async def _join(self, from_page, to_page):
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(from_page, to_server, None), self._carry(from_server, to_page, self._answers_pass)
            )
        to_page.close()

    async def _carry(self, source, target, gate):
        """Each piece is delayed from its own arrival, so the delays do not add up."""
        pieces = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while data := await source.read(65536):
                    pieces.put_nowait((self._loop.time() + self._delay, data))
            pieces.put_nowait(None)

        reading = asyncio.create_task(read())
        try:
            while piece := await pieces.get():
                await asyncio.sleep(piece[0] - self._loop.time())
                if gate:
                    await gate.wait()
                target.write(piece[1])
        finally:
            reading.cancel()
            target.close()
