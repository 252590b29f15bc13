"""What the numbers around a move prove, at a cost that hardly grows with the board."""

from demine.rules import BaseGame, Cell, Mask, Position
from demine.rules.window import Window
from demine.solver.counting.logic import Logic

_NEARBY = 6


def safe_near(game: BaseGame, cell: Cell, targets: Mask) -> Mask:
    """Some cells around this one that are proven safe. It stops early once they hold all the targets."""
    window = Window.around(game.grid, [cell], _NEARBY)
    grid, opened = window.grid, window.cut(game.open_mask)
    mines = window.cut(game.layout.mine_mask) if game.layout else 0
    # A number on the rim also counts mines outside, so all that is kept of it is that its cell is safe.
    numbers = opened & ~window.rim()
    view = Position(grid, 0, numbers, 0, grid.counts(mines, only=numbers))
    logic = Logic(view, assume_safe=opened ^ numbers)
    logic.apply_singles()
    if window.cut(targets) & ~logic.safe_mask:
        logic.apply_pairs()
    return window.paste(logic.safe_mask)
