"""uvicorn's WebSocket, made fair to the other connections of a process."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_BYTES_IN_A_READ = 16 * 1024
"""All the messages of a read are parsed at once. The usual 256 KB can hold thousands."""


class FairProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if hasattr(transport, "max_size"):
            transport.max_size = _BYTES_IN_A_READ

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.close_sent and len(data) == _BYTES_IN_A_READ:
            # It has been told to go, and floods on. It stays unread until it is dropped.
            self.transport.pause_reading()
