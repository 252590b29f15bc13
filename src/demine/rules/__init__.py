"""What a board and a game are. Nothing here reads a clock or a file: time and randomness are arguments."""

from demine.rules.bits import Mask
from demine.rules.errors import DemineError
from demine.rules.game import Action, BaseGame, State
from demine.rules.grid import Cell, CellSet, Grid
from demine.rules.layout import Layout
from demine.rules.levels import LEVELS, Level, parse_level
from demine.rules.options import Difficulty, FirstClick, Options
from demine.rules.position import Position, Side

__all__ = [
    "LEVELS",
    "Action",
    "BaseGame",
    "Cell",
    "CellSet",
    "DemineError",
    "Difficulty",
    "FirstClick",
    "Grid",
    "Layout",
    "Level",
    "Mask",
    "Options",
    "Position",
    "Side",
    "State",
    "parse_level",
]
