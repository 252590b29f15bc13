"""Imports, while a host is idle, what the end of a game needs. Neither the start nor a click then waits."""

import sys
from importlib import import_module

# The coach takes several frames to import, so its largest parts go first, one at a time.
_MODULES = (
    "demine.solver.guess",
    "demine.solver.proving.explanation",
    "demine.coach",
    "demine.coach.review",
    "demine.app.protocol.coach",
    "demine.app.coach.handlers",
    "demine.app.protocol.history",
    "demine.app.history.handlers",
    "demine.coach.findings",
    "demine.app.protocol.spots",
    "demine.app.spots.handlers",
)


def preload_next() -> bool:
    """Imports one more part. False if there was none left."""
    name = next((name for name in _MODULES if name not in sys.modules), None)
    return bool(name and import_module(name))
