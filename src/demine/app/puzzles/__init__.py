"""The stream of rated puzzles, and the rush."""
