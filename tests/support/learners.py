"""Games by a made-up learner, who sometimes guesses too soon and sometimes stands still."""

from random import Random

import demine
from demine.rules import Action, BaseGame, Options, parse_level
from demine.rules.record import Deal, Move, Record
from demine.solver.counting.logic import Logic
from tests.support.histories import FIRST_DAY, game_id


def learners_game(level="beginner", seed=0, started_at=None):
    """Where one number at a time is stuck, it finds a safe cell after a long wait, or else guesses."""
    rng, level = Random(seed), parse_level(level)
    layout = demine.generate(level, seed=seed)
    game, events, time_ms, cell = BaseGame(level, Options()), [Deal(0, layout)], 0, layout.start
    game.lay(layout)
    while True:
        events.append(Move(time_ms, Action.OPEN, cell))
        game.open(*cell)
        if game.is_over:
            started_at = FIRST_DAY + seed * 60_000 if started_at is None else started_at
            return Record(game_id(rng), level, level.rules(Options()), started_at, events=events)
        logic, grid = Logic(game.position), game.grid
        logic.apply_singles()
        time_ms += rng.randrange(300, 900)
        if not logic.safe_mask and rng.random() < 0.6:
            logic.apply_pairs()
            time_ms += rng.randrange(2_000, 12_000)
        is_careless = rng.random() < 0.004
        covered = game.position.covered_mask & ~(0 if is_careless else logic.mine_mask)
        choices = (0 if is_careless else logic.safe_mask) or grid.spread(game.open_mask) & covered or covered
        cell = rng.choice(sorted(grid.cells(choices)))
