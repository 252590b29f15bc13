"""The bot's settings. `benchmarks/bot_duel.py` measures what a change to any of them gains."""

from typing import NamedTuple

from demine.solver.guess.features import Weights
from demine.solver.guess.weights import WEIGHTS


class Settings(NamedTuple):
    endgame_layouts: int = 400
    """With no more than this, the whole game or a sealed-off region is searched."""
    endgame_work: int = 40_000
    searches_sealed_off: bool = True
    window: float = 0.9
    """A candidate is at least this share as safe as the safest cell."""
    beside_frontier: int = 8
    """How many of the interior cells that touch the frontier are candidates."""
    weights: Weights = WEIGHTS


DEFAULTS = Settings()
