"""A picture's pixels on their way from the page to a worker."""

import zlib

from demine.app.files.upload import Upload
from demine.app.protocol.pictures import Read
from demine.formats.pictures.picture import Picture
from demine.rules import DemineError


class PixelUpload(Upload):
    def __init__(self) -> None:
        super().__init__()
        self._stream = zlib.decompressobj()
        self._pixels = bytearray()

    def picture(self, request: Read) -> Picture | None:
        """The whole picture, with its last chunk."""
        data = self.take(request.chunk)
        if request.chunk.offset == 0:
            self._stream, self._pixels = zlib.decompressobj(), bytearray()
        room = 3 * request.width * request.height - len(self._pixels)
        try:
            # One byte too many is enough to refuse it, however many more there are.
            self._pixels += self._stream.decompress(data, max(room, 0) + 1)
        except zlib.error:
            raise DemineError("A part of the file arrived damaged. Try again.") from None
        if not request.chunk.is_last and len(self._pixels) <= 3 * request.width * request.height:
            return None
        rgb, self._pixels = bytes(self._pixels), bytearray()
        return Picture(request.width, request.height, rgb)
