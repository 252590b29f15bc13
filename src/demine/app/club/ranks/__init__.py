"""Rankings: which wins count, their tables, and the club's own daily board."""
