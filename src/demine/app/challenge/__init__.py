"""Challenges: sharing a game, racing it, and comparing the two."""
