"""Observations as planes of 0 and 1, the form that a convolutional network takes."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Space
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector import VectorEnv, VectorObservationWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from demine.env.task import COVERED

_VALUES = np.arange(COVERED, 9, dtype=np.int8)[:, None, None]


def one_hot(observations: ArrayLike) -> NDArray[np.float32]:
    """From (..., height, width) to (..., 10, height, width). Plane 0 is covered, and plane n + 1 shows n."""
    planes: NDArray[np.bool_] = np.asarray(observations)[..., None, :, :] == _VALUES
    return planes.astype(np.float32)


class OneHot(gymnasium.ObservationWrapper[NDArray[np.float32], Any, Any], RecordConstructorArgs):
    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)
        self.observation_space = _planes(env.observation_space)

    def observation(self, observation: Any) -> NDArray[np.float32]:
        return one_hot(observation)


class VectorOneHot(VectorObservationWrapper):
    def __init__(self, env: VectorEnv[Any, Any, Any]) -> None:
        super().__init__(env)
        self.single_observation_space = _planes(env.single_observation_space)
        self.observation_space = batch_space(self.single_observation_space, env.num_envs)

    def observations(self, observations: Any) -> NDArray[np.float32]:
        return one_hot(observations)


def _planes(space: Space[Any]) -> Space[Any]:
    return Box(0, 1, (len(_VALUES), *(space.shape or ())), np.float32)
