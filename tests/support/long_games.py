"""Games of as many clicks as one likes."""

from random import Random

import demine
from demine.rules import Action, BaseGame, Options, parse_level
from demine.rules.record import Deal, Move, Record
from tests.support.histories import FIRST_DAY, game_id


def long_game(level, clicks, seed=1, is_lost=False):
    """Opens safe cells and flags mines in reading order up to the last row, then toggles one flag."""
    level = parse_level(level)
    layout = demine.generate(level, seed=seed)
    game = BaseGame(level, Options())
    game.lay(layout)
    game.open(*layout.start)
    made = [(Action.OPEN, layout.start)]
    mines = set(layout.mine_cells)
    record = Record(game_id(Random(seed)), level, Options(), FIRST_DAY + seed, events=[Deal(0, layout)])
    fatal, last_safe = losing_cell(record), max(game.position.covered - mines)
    for cell in game.position.covered:
        if len(made) < clicks - is_lost and cell != fatal and cell[0] < last_safe[0] - 1:
            action = Action.FLAG if cell in mines else Action.OPEN
            made += [(action, cell)] * bool(game.play(action, *cell))
    made += [(Action.FLAG, min(mines))] * (clicks - is_lost - len(made)) + [(Action.OPEN, fatal)] * is_lost
    record.events += [Move(200 * number, *click) for number, click in enumerate(made)]
    return record


def losing_cell(record):
    return max(record.events[0].layout.mine_cells)
