"""Reads a board from a picture of any Minesweeper. docs/pictures.md describes the method."""
