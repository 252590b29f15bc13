"""Imports the features while a host is idle, so that neither its start nor a later click waits for them."""

import sys
from importlib import import_module

from demine.app.protocol import FEATURES

# The coach takes several frames to import, so its largest parts go first, one at a time.
_MODULES = (
    *("demine.solver.guess", "demine.coach", "demine.coach.review", "demine.app.protocol.coach"),
    *(f"demine.app.{feature}.handlers" for feature in FEATURES),
)


def preload_next() -> bool:
    """Imports one more part. False if there was none left."""
    name = next((name for name in _MODULES if name not in sys.modules), None)
    return bool(name and import_module(name))
