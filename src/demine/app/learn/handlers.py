"""Importing these registers their handlers."""

from demine.app.learn import course, exercises

__all__ = ["course", "exercises"]
