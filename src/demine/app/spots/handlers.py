"""Importing this registers the requests about weak spots."""

from demine.app.spots import reviewing  # noqa: F401
