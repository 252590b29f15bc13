"""Files packed with gzip, as Life patterns often are."""

import zlib

from demine.formats.limits import MAX_FILE_BYTES
from demine.rules import DemineError

_SIGNATURE = b"\x1f\x8b"
_GZIP_WINDOW = 16 + zlib.MAX_WBITS


def unpacked_start(data: bytes, length: int) -> bytes:
    """Enough to tell what a file holds, without the cost of unpacking it all."""
    try:
        return zlib.decompressobj(_GZIP_WINDOW).decompress(data, length)
    except zlib.error:
        return data[:length]


def unpacked(data: bytes) -> bytes:
    """What a gzip file holds, or any other file as it is."""
    if not data.startswith(_SIGNATURE):
        return data
    stream = zlib.decompressobj(_GZIP_WINDOW)
    try:
        content = stream.decompress(data, MAX_FILE_BYTES + 1)
    except zlib.error:
        raise DemineError("The gzip file is damaged.") from None
    if len(content) > MAX_FILE_BYTES:
        raise DemineError(
            "Unpacked, the file is larger than the limit of {limit} MB.", limit=MAX_FILE_BYTES >> 20
        )
    if not stream.eof:
        raise DemineError("The gzip file is cut short.")
    if stream.unused_data.startswith(_SIGNATURE):
        raise DemineError("This gzip file holds several files. Unpack it, and open one of them.")
    return content
