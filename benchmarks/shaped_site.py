"""Serves a written site as a static host would over a slow line: gzipped, and with every request delayed.

The line is shaped here, since the browser's own throttle misses web workers.
"""

import gzip
import mimetypes
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self

BYTES_A_SECOND = 9_000_000 / 8
ROUND_TRIP_S = 0.060
PACKET_BYTES = 8192
HOST_GZIP_LEVEL = 6


class Packet(NamedTuple):
    at: float
    """Unix time in seconds."""
    path: str
    size: int


class ShapedSite(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = {
            f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), HOST_GZIP_LEVEL)
            for path in folder.rglob("*")
            if path.is_file()
        }
        self.sent: list[Packet] = []
        self._free_at = 0.0
        self._line = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *arguments: object) -> None:
        """A tab that closes in mid-download is no error."""

    def carry(self, path: str, size: int) -> None:
        """Waits until the line, which all connections share, has carried so many bytes."""
        with self._line:
            # A thread that wakes a little late does not slow the line.
            begun = max(self._free_at, time.time() - PACKET_BYTES / BYTES_A_SECOND)
            arrival = self._free_at = begun + size / BYTES_A_SECOND
            self.sent.append(Packet(arrival, path, size))
        time.sleep(max(0, arrival - time.time()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ShapedSite

    def setup(self) -> None:
        """A new connection costs a round trip of its own."""
        time.sleep(ROUND_TRIP_S)
        super().setup()

    def do_GET(self) -> None:
        time.sleep(ROUND_TRIP_S)
        path = "/index.html" if self.path == "/" else self.path
        if (body := self.server.files.get(path)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        # As GitHub Pages does.
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            self.server.carry(path, len(packet))
            self.wfile.write(packet)

    def log_message(self, *arguments: object) -> None:
        pass
