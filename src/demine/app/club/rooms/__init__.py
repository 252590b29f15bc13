"""Rooms and their races."""
