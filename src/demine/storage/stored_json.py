"""Reads the small JSON objects that are stored beside the games."""

import json

from demine.app.protocol.codec import Json


def read_object(text: str | None) -> Json | None:
    """None if it is missing or damaged. Unlike a game, it can be chosen, earned or worked out again."""
    try:
        value = json.loads(text or "")
    except (TypeError, ValueError):
        return None
    return value if isinstance(value, dict) else None
