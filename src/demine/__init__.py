"""Minesweeper: its rules, its solver and its files. Cells are `(row, col)`, from 0."""

from demine.advice import best_move, hint, probabilities
from demine.bots import compare, simulate
from demine.formats.load import load
from demine.formats.writing import save
from demine.game import Game, generate
from demine.rules import LEVELS, DemineError, Layout, Level, Position, State
from demine.rules.record import Record
from demine.solver import Contradiction, NoBoardFound, TooHard
from demine.version import __version__

__all__ = [
    "LEVELS",
    "Contradiction",
    "DemineError",
    "Game",
    "Layout",
    "Level",
    "NoBoardFound",
    "Position",
    "Record",
    "State",
    "TooHard",
    "__version__",
    "best_move",
    "compare",
    "generate",
    "hint",
    "load",
    "probabilities",
    "save",
    "simulate",
]
