"""Tasks and a player for the tests of the environments."""

import numpy as np

from demine import Level, Position
from demine.solver import analyze

ID = "demine.env:Minesweeper-v0"
TASKS = [
    {"level": "6x5/4"},
    {"level": "5x7/8", "first_click": "safe"},
    {"level": "4x4/9"},
    {"level": "1x9/2"},
    {"level": "9x1/2"},
    {"level": "1x1/0"},
    {"level": "70x3/8"},
    {"level": "tutorial"},
    {"level": Level(4, 4, 1, head_start=True)},
    {"level": "6x6/6", "no_guess": True},
    {"level": "6x6/6", "strict": True},
    {"level": "5x5/8", "mercy": True},
    {"level": "6x6/6", "bbbv_range": (5, 9), "mercy": True},
    {"level": "beginner", "competition": True},
    {"level": "5x5/4", "flags_win": True, "easy_flags": True, "question_marks": True},
]


def task_id(task):
    return "-".join(str(value.size if isinstance(value, Level) else value) for value in task.values())


def careful_action(observation, mines, rng, useless=0.1):
    """Mostly a safe cell, so that games get far; at times any covered cell, or any cell at all."""
    position, chance = Position.from_array(observation, mines), rng.random()
    if chance < useless or not position.covered:
        return rng.randrange(observation.size)
    cells = (chance < 0.85 and analyze(position).safe) or position.covered
    return int(np.ravel_multi_index(rng.choice(sorted(cells)), observation.shape))
