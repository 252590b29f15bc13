"""Screenshots of Minesweeper programs, each with what it truly shows."""
