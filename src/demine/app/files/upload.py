"""A file on its way from the page to a worker."""

from base64 import b64decode

from demine.app.protocol.files import Chunk
from demine.formats.limits import MAX_FILE_BYTES, check_length
from demine.rules import DemineError


class Upload:
    def __init__(self) -> None:
        self._received = 0
        self._gathered = bytearray()

    def take(self, chunk: Chunk) -> bytes:
        """The chunk's bytes. One at offset 0 begins another file."""
        try:
            data = b64decode(chunk.data, validate=True)
        except ValueError:
            raise DemineError("A part of the file arrived damaged. Try again.") from None
        if chunk.offset not in (0, self._received):
            raise DemineError("A part of the file was lost on its way. Try again.")
        self._received = chunk.offset + len(data)
        return data

    def gather(self, chunk: Chunk) -> bytes | None:
        """The whole file, with its last chunk."""
        data = self.take(chunk)
        self._gathered[chunk.offset :] = data
        if not (chunk.is_last or self._received > MAX_FILE_BYTES):
            return None
        whole, self._gathered = bytes(self._gathered), bytearray()
        check_length(whole)
        return whole
