"""What the single and the vector environment share: their arguments, spaces, rewards and odds."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from demine.game import Game
from demine.rules import DemineError, Level, Position, parse_level
from demine.rules.errors import excerpt
from demine.rules.options import TRAITS, Choice
from demine.solver import Analysis, analyze

COVERED = -1
WIN, LOSS = 1.0, -1.0
RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 4


class Reward(Choice):
    DENSE = "dense"
    SPARSE = "sparse"


class Task:
    def __init__(
        self, level: Level | str, reward: str, render_mode: str | None, rules: dict[str, Any]
    ) -> None:
        if unknown := sorted(rules.keys() - TRAITS.keys()):
            raise DemineError(
                "The environment has no option {name}. Its rule options are: {options}.",
                name=excerpt(unknown[0]),
                options=list(TRAITS),
            )
        if render_mode not in (None, *RENDER_MODES):
            raise DemineError(
                "{mode} is not a render mode. Use ansi or rgb_array.", mode=excerpt(str(render_mode))
            )
        game = Game(parse_level(level), seed=0, **rules)
        self.level, self.options = game.level, game.options
        self.shape = self.level.height, self.level.width
        self.cells = self.level.width * self.level.height
        self.safe_cells = self.cells - self.level.mines
        self.cell_reward = 1 / self.safe_cells if Reward(reward) is Reward.DENSE else 0.0
        self.most_useless = self.cells
        # Stalling until the episode is cut off costs as much as a mine, so it never beats a guess.
        self.useless_reward = LOSS / self.most_useless

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(COVERED, 8, self.shape, np.int8)

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self.cells)

    def bad_action(self, action: object) -> DemineError:
        return DemineError(
            "An action is a whole number from 0 to {last}, row * width + col, not {action}.",
            last=self.cells - 1,
            action=excerpt(str(action)),
        )


def odds_info(position: Position) -> dict[str, Any]:
    analysis = analyze(position)
    return {"odds": odds_array(analysis), "odds_exact": analysis.exact}


def odds_array(analysis: Analysis) -> NDArray[np.float64]:
    """Each cell's chance of a mine, which is 0 for an open one."""
    position = analysis.position
    chances = np.array(analysis.chances()).reshape(position.height, -1)[:, : position.width]
    return np.where(np.asarray(position) == COVERED, chances, 0.0)
