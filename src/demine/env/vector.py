"""Thousands of boards as one Gymnasium vector environment."""

from collections.abc import Sequence
from operator import index as as_integer
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from demine.env.boards import Boards, Flags, Indices
from demine.env.rendering import Frame, render
from demine.env.task import COVERED, LOSS, RENDER_FPS, RENDER_MODES, WIN, Task, odds_info
from demine.rules import DemineError, Level
from demine.rules.deal import head_start_cell
from demine.rules.errors import excerpt

Observations: TypeAlias = NDArray[np.int8]

_MOST_BOARDS = 2**18
_MOST_CELLS = 2**28


class MinesweeperVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Gives what Gymnasium's `SyncVectorEnv` of as many `MinesweeperEnv` would, seed for seed."""

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        level: Level | str = "beginner",
        *,
        reward: str = "dense",
        odds: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **rules: Any,
    ) -> None:
        self._task = task = Task(level, reward, render_mode, rules)
        most = min(_MOST_BOARDS, _MOST_CELLS // task.cells)
        if not 1 <= as_integer(num_envs) <= most:
            raise DemineError(
                "At this size, num_envs must be from 1 to {most}, not {count}.", most=most, count=num_envs
            )
        if max_episode_steps not in (None, -1) and as_integer(max_episode_steps) < 1:
            raise DemineError("max_episode_steps must be at least 1, not {steps}.", steps=max_episode_steps)
        self._mode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self._mode}
        self.num_envs = num_envs = as_integer(num_envs)
        self.level = task.level
        self.render_mode = render_mode
        self.single_observation_space = task.observation_space()
        self.single_action_space = task.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._gives_odds = odds
        # Gymnasium's way to ask for no limit is -1.
        self._most_steps = None if max_episode_steps == -1 else max_episode_steps
        self._boards = Boards(num_envs, task.level, task.options)
        self._has_started = False
        self._has_ended = np.zeros(num_envs, np.bool_)
        self._steps = np.zeros(num_envs, np.intp)
        self._useless = np.zeros(num_envs, np.intp)

    def action_masks(self) -> Flags:
        """For each board and action, whether its cell is covered."""
        return _covered(self._boards.observations())

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Board i gets `seed + i`, or its own from a list. `options["reset_mask"]` picks the boards."""
        everyone = np.ones(self.num_envs, np.bool_)
        chosen = np.array((options or {}).get("reset_mask", everyone))
        if chosen.shape != everyone.shape or chosen.dtype != np.bool_:
            raise DemineError("reset_mask must hold a bool for each of the boards.")
        if not (self._has_started or chosen.all()):
            raise gymnasium.error.ResetNeeded("The first reset() must be of all the boards.")
        boards = np.flatnonzero(chosen)
        if seed is not None or not self._has_started:
            self._seed(boards, seed)
        self._restart(boards)
        self._has_started = True
        observations = self._boards.observations()
        return observations, self._info(observations, ~everyone, chosen)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        task, boards, resting = self._task, self._started(), self._has_ended
        actions = self._checked(actions)
        if self._mode is AutoresetMode.DISABLED and resting.any():
            raise gymnasium.error.ResetNeeded("A game has ended. Call reset() with a reset_mask first.")
        is_covered = boards.is_covered(actions)
        is_useless = ~is_covered & ~resting
        before = boards.opened.copy()
        # A head start may have cleared the board, and then any action collects the win.
        playing = np.flatnonzero(is_covered & ~resting & (before < task.safe_cells))
        boards.open(playing, actions[playing])
        self._steps += 1
        self._useless += is_useless

        is_won = (boards.opened == task.safe_cells) & ~resting
        is_lost = (boards.exploded >= 0) & ~resting
        rewards = (boards.opened - before) * task.cell_reward + is_useless * task.useless_reward
        rewards += is_won * WIN + is_lost * LOSS
        terminated = is_won | is_lost
        truncated = (self._useless >= task.most_useless) & ~terminated & ~resting
        if self._most_steps is not None:
            truncated |= (self._steps >= self._most_steps) & ~resting
        self._has_ended = ended = terminated | truncated
        self._restart(np.flatnonzero(resting))

        final: dict[str, Any] = {}
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            final = self._final_info(is_won, ended.copy())
            self._restart(np.flatnonzero(ended))
            is_won = np.zeros_like(is_won)
        observations = boards.observations()
        info = self._info(observations, is_won, np.ones(self.num_envs, np.bool_))
        return observations, rewards, terminated, truncated, info | final

    def render(self) -> tuple[Frame, ...] | None:
        if self.render_mode is None:
            return None
        games = map(self._started().game, range(self.num_envs))
        return tuple(render(game.picture(), self.render_mode) for game in games)

    def _started(self) -> Boards:
        if not self._has_started:
            raise gymnasium.error.ResetNeeded("There are no games yet. Call reset() first.")
        return self._boards

    def _checked(self, given: Any) -> Indices:
        actions = np.asarray(given)
        if actions.shape != (self.num_envs,):
            raise DemineError(
                "The actions must have the shape ({count},), one for each board, not {shape}.",
                count=self.num_envs,
                shape=str(actions.shape),
            )
        if actions.dtype.kind not in "iu":
            raise self._task.bad_action(actions[0])
        actions = np.where(self._has_ended, 0, actions)  # A board that restarts ignores its action.
        if (outside := (actions < 0) | (actions >= self._task.cells)).any():
            raise self._task.bad_action(actions[outside][0])
        return actions.astype(np.intp, copy=False)

    def _seed(self, boards: Indices, seed: Any) -> None:
        seeds: Sequence[int | None] = [None] * self.num_envs
        if np.ndim(seed):
            seeds = [None if own is None else as_integer(own) for own in seed]
            if len(seeds) != self.num_envs:
                raise DemineError("A list of seeds must have one for each of the boards.")
            if any(own is not None and own < 0 for own in seeds):
                raise gymnasium.error.Error("A seed must not be negative.")
        elif seed is not None:
            super().reset(seed=as_integer(seed))
            seeds = range(as_integer(seed), as_integer(seed) + self.num_envs)
        for board in boards.tolist():
            if (own := seeds[board]) is not None:
                self._boards.seed(board, own)
            elif not self._has_started:
                self._boards.seed(board, int(self.np_random.integers(2**63)))

    def _restart(self, boards: Indices) -> None:
        self._boards.clear(boards)
        self._steps[boards] = self._useless[boards] = 0
        self._has_ended[boards] = False
        if self.level.head_start:
            row, col = head_start_cell(self.level)
            self._boards.open(boards, np.full(len(boards), row * self.level.width + col))

    def _info(self, observations: Observations, is_won: Flags, chosen: Flags) -> dict[str, Any]:
        """In Gymnasium's form, where `_key` says which boards have `key`."""
        info = {"action_mask": _covered(observations).view(np.int8), "is_success": is_won}
        if not chosen.all():
            info["action_mask"][~chosen] = 0
        info |= {f"_{key}": chosen.copy() for key in info}
        if self._gives_odds:
            for board in np.flatnonzero(chosen).tolist():
                self._add_info(info, odds_info(self._boards.position(board)), board)
        return info

    def _final_info(self, is_won: Flags, ended: Flags) -> dict[str, Any]:
        observations = self._boards.observations()
        last = np.full(self.num_envs, None, object)
        last[ended] = np.fromiter(observations[ended], object)
        info = self._info(observations, is_won, ended)
        return {"final_obs": last, "_final_obs": ended, "final_info": info, "_final_info": ended.copy()}


def _covered(observations: Observations) -> Flags:
    covered: Flags = observations.reshape(len(observations), -1) == COVERED
    return covered


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise DemineError(
            "{value} is not one of: {choices}.",
            value=excerpt(str(mode)),
            choices=[each.value for each in AutoresetMode],
        ) from None
