"""A game as it is stored: its document, its summary and its rule set."""
