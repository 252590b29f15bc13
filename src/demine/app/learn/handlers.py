"""Importing these registers their handlers."""

from demine.app.learn import exercises

__all__ = ["exercises"]
