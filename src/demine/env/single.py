"""One board as a Gymnasium environment."""

from operator import index as as_integer
from random import Random
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from demine.env.rendering import Frame, render
from demine.env.task import LOSS, RENDER_FPS, RENDER_MODES, WIN, Task, odds_info
from demine.game import DealtGame
from demine.rules import Action, Level, Position, State, bits

Observation: TypeAlias = NDArray[np.int8]

_COVERED, _SPARE = 0xFF, 0x7F
_SPARE_COLUMN = bytes([_SPARE])
_IS_COVERED = bytes(value == _COVERED for value in range(256))
_INT8, _BOOL = np.dtype(np.int8), np.dtype(np.bool_)


class MinesweeperEnv(gymnasium.Env[Observation, Any]):
    """An action opens the cell `row * width + col`. An observation has -1 where covered, else the number.

    `rules` are the rule options of `demine.Game`. docs/agents.md states the rewards and the `info`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        level: Level | str = "beginner",
        *,
        reward: str = "dense",
        odds: bool = False,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        self._task = task = Task(level, reward, render_mode, rules)
        self.level = task.level
        self.render_mode = render_mode
        self.observation_space = task.observation_space()
        self.action_space = task.action_space()
        self._gives_odds = odds
        self._rng = Random()
        self._game: DealtGame | None = None
        self._useless = 0
        self._has_ended = False
        grid = task.level.grid
        # The observation, as bytes: NumPy's calls cost more than a whole move on a small board.
        self._shown = bytearray([_COVERED]) * task.cells
        self._all_covered = int.from_bytes(
            (bytes([_COVERED]) * grid.width + _SPARE_COLUMN) * grid.height, "little"
        )

    @property
    def position(self) -> Position:
        """What the agent sees, in the form that `demine.best_move` and its kin take."""
        return self._started().position

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether its cell is covered."""
        return np.frombuffer(self._shown.translate(_IS_COVERED), _BOOL)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, the game is that of `demine.Game` with the same seed."""
        if seed is not None or self._game is None:
            seed = None if seed is None else as_integer(seed)
            super().reset(seed=seed)
            self._rng = Random(int(self.np_random.integers(2**63)) if seed is None else seed)
        self._game = game = DealtGame(self.level, self._task.options, self._rng)
        self._useless = 0
        self._has_ended = False
        self._show_all(game)
        return self._observation(), self._info(False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, task = self._game or self._started(), self._task
        try:
            cell = as_integer(action)
        except TypeError:
            raise task.bad_action(action) from None
        if not 0 <= cell < task.cells:
            raise task.bad_action(action)

        if self._has_ended:
            gymnasium.logger.warn("The episode has ended, so step() changes nothing. Call reset().")
            return (
                self._observation(),
                0.0,
                game.is_over,
                not game.is_over,
                self._info(game.state is State.WON),
            )
        if self._shown[cell] == _COVERED:
            reward = self._open(game, cell) * task.cell_reward
        else:
            self._useless += 1
            reward = task.useless_reward
        is_won = game.state is State.WON
        terminated = is_won or game.state is State.LOST
        if terminated:
            reward += WIN if is_won else LOSS
        truncated = not terminated and self._useless >= task.most_useless
        self._has_ended = terminated or truncated
        return self._observation(), reward, terminated, truncated, self._info(is_won)

    def render(self) -> Frame | None:
        return render(self._started().picture(), self.render_mode) if self.render_mode else None

    def _started(self) -> DealtGame:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("There is no game yet. Call reset() first.")
        return self._game

    def _open(self, game: DealtGame, cell: int) -> int:
        """Returns how many cells that opened."""
        before = game.open_mask
        game.play(Action.OPEN, *divmod(cell, self.level.width))
        new = game.open_mask ^ before
        count = new.bit_count()
        if count == 1 and game.layout:
            self._shown[cell] = game.layout.numbers[new.bit_length() - 1]
        elif count:
            self._show_all(game)
        return count

    def _show_all(self, game: DealtGame) -> None:
        shown = self._all_covered
        if game.layout:
            open_bytes = bits.widen(game.open_mask) * 0xFF
            shown = (shown & ~open_bytes) | (int.from_bytes(game.layout.numbers, "little") & open_bytes)
        self._shown = bytearray(shown.to_bytes(game.grid.length, "little").translate(None, _SPARE_COLUMN))

    def _observation(self) -> Observation:
        return np.ndarray(self._task.shape, _INT8, self._shown[:])

    def _info(self, is_won: bool) -> dict[str, Any]:
        info = {"action_mask": np.frombuffer(self._shown.translate(_IS_COVERED), _INT8), "is_success": is_won}
        return info | odds_info(self.position) if self._gives_odds else info
