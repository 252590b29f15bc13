"""Choosing a game, and playing it."""
