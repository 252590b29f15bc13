"""The names of players and programs, which files hold in code pages that they do not state."""

import unicodedata
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

LONGEST_NAME = 100

# Of two readings that are equally likely, the earlier is taken. Latin-1 reads any bytes.
_ENCODINGS = ["utf_8", "gb2312", "cp1250", "cp1252", "cp932", "gb18030", "latin_1"]
_JOINERS = "\u200c\u200d"


def decode_name(raw: bytes) -> str | None:
    # Imported here, since the site downloads it at that moment.
    from charset_normalizer import constant, from_bytes

    def rank(match: "CharsetMatch") -> tuple[object, ...]:
        """The library counts letters only in longer texts, so it finds `Søren` and `Sřren` equally likely."""
        place = min(map(_ENCODINGS.index, match.could_be_from_charset))
        letters = {letter for letter in str(match).lower() if not letter.isascii()}
        uses = sum(len(letters.intersection(common)) for common in constant.FREQUENCIES.values())
        return match.encoding != "utf_8", match.chaos, _ENCODINGS[place] != "gb2312", -uses, place

    matches = from_bytes(
        raw[: 64 * LONGEST_NAME], cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    return clean_name(str(min(matches, key=rank)))


def clean_name(text: str) -> str | None:
    """One short line, without the characters that steer a terminal or the direction of writing."""
    line = " ".join(text[: 64 * LONGEST_NAME].split())
    kept = (each for each in line if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept)[:LONGEST_NAME].split()) or None
