"""What tells an exported history from the files that hold one game."""

import json

HISTORY_FORMAT = "demine-history"
HISTORY_VERSION = 1


def is_history(opening: bytes) -> bool:
    text = opening[:1024].decode(json.detect_encoding(opening), "replace").lstrip()
    return text.startswith("{") and f'"{HISTORY_FORMAT}"' in text
