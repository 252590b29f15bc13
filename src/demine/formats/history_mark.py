"""Tells an exported history from a file that holds one game."""

import json
import re

HISTORY_FORMAT = "demine-history"
HISTORY_VERSION = 2

# An editor may have put the keys in any order, and the name of the format after all the games.
_OPENING = re.compile(rf'\s*\{{(\s*"(games|progress|settings|version)"|.*"{HISTORY_FORMAT}")', re.DOTALL)


def is_history(opening: bytes) -> bool:
    return bool(_OPENING.match(opening[:1024].decode(json.detect_encoding(opening), "replace")))
