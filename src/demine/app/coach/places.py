"""Names cells as the page does."""

from demine.coach.names import Namer
from demine.rules.grid import describe


def namer(is_turned: bool, height: int) -> Namer:
    """Words a cell's place as it lies on the screen, where the board may be turned a quarter clockwise."""
    return (lambda cell: describe((cell[1], height - 1 - cell[0]))) if is_turned else describe
