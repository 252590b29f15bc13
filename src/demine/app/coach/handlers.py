"""Importing these registers their handlers."""

from demine.app.coach import bot_game, helping, positions, reviews

__all__ = ["bot_game", "helping", "positions", "reviews"]
