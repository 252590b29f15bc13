"""Counts, proves, guesses and deals. All but dealing sees a `Position`, never a layout."""

from demine.solver.analysis import Analysis, analyze, probabilities
from demine.solver.errors import Contradiction, NoBoardFound, TooHard

__all__ = [
    "Analysis",
    "Contradiction",
    "NoBoardFound",
    "TooHard",
    "analyze",
    "probabilities",
]
