"""The names of players and programs, which files hold in code pages that they do not state."""

import unicodedata

from demine.formats.text import NAME_ENCODINGS, decode

LONGEST_NAME = 100

_JOINERS = "\u200c\u200d"


def decode_name(raw: bytes) -> str | None:
    return clean_name(decode(raw[: 64 * LONGEST_NAME], NAME_ENCODINGS))


def clean_name(text: str) -> str | None:
    """One short line, without the characters that steer a terminal or the direction of writing."""
    line = " ".join(text[: 64 * LONGEST_NAME].split())
    kept = (each for each in line if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept)[:LONGEST_NAME].split()) or None
