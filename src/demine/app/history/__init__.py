"""The history and the best times."""
