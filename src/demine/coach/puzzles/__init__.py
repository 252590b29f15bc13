"""Rated puzzles: how hard one is, how one is made, and the rating that follows a player's answers."""
