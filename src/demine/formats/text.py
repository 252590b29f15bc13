"""Text out of bytes, however an editor, a spreadsheet or another program saved it."""

from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING

from demine.formats.limits import check_length

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Every format's own characters are in Windows-1252. Latin-1 reads any bytes, so there is always a match.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]

_OPENING_BYTES = 2**16


def decode(data: bytes) -> str:
    return str(_best_match(data))


def opening(data: bytes) -> str:
    """Enough of a file to tell its format, with each line ending in LF."""
    return _decode_opening(data[:_OPENING_BYTES])


@lru_cache(1)
def _decode_opening(data: bytes) -> str:
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def narrowed(data: bytes) -> bytes:
    """Text with one byte for each ASCII character, and LF line ends. A legacy code page is left as it is."""
    match = _best_match(data)
    narrow = str(match).encode() if match.encoding.startswith("utf") else data
    return narrow.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _best_match(data: bytes) -> "CharsetMatch":
    # Imported here, since the site downloads it at that moment.
    from charset_normalizer import from_bytes

    check_length(data)
    # The matches are ranked as prose, which a grid is not: 4×2/1 would be read as 4Ã—2/1, or as Chinese in
    # UTF-16. So with no zero byte to suggest UTF-16, that is ruled out and UTF-8 comes first.
    is_narrow = b"\0" not in data[:256]
    matches = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        cp_exclusion=["utf_16_le", "utf_16_be"] if is_narrow else None,
        threshold=inf,
        preemptive_behaviour=False,
    )
    return min(matches, key=lambda match: is_narrow and match.encoding != "utf_8")
