"""Steps a second with random legal actions, beside popgym: `python -m benchmarks.environments [SECONDS]`.

Each environment comes from `gymnasium.make` or `make_vec`, at the peer's size, 8x8 with 10 mines. They take
turns, and each turn is timed in CPU time, with the choice of actions and the resets. The peer has no action
masks and opens one cell a step, so a shuffled list of the cells is its cheapest legal random play. Ours get
the same, and skip the cells that the observation shows to be open. A step that only restarts a board of the
vector environment does not count.
"""

import statistics
import sys
from collections.abc import Callable
from importlib.metadata import version
from itertools import product
from time import process_time

import gymnasium
import numpy as np
import popgym  # noqa: F401

OURS, LEVEL, SIDE = "demine.env:Minesweeper-v0", "8x8/10", 8
BOARDS = 4096
ROUNDS = 15
SECONDS = 20
EPISODES = 100

Player = Callable[[], int]
"""Plays for a moment, and returns how many steps that was."""


def shuffled(rng: np.random.Generator) -> list[list[int]]:
    return rng.permuted(np.tile(np.arange(SIDE * SIDE), (EPISODES, 1)), axis=1).tolist()


def peer(rng: np.random.Generator) -> Player:
    env = gymnasium.make("popgym-MineSweeperHard-v0")
    env.reset(seed=1)
    cells = list(product(range(SIDE), repeat=2))

    def play() -> int:
        steps = 0
        for order in shuffled(rng):
            env.reset()
            for action in order:
                steps += 1
                if env.step(cells[action])[2]:
                    break
        return steps

    return play


def single(rng: np.random.Generator) -> Player:
    env = gymnasium.make(OURS, level=LEVEL)
    env.reset(seed=1)

    def play() -> int:
        steps = 0
        for order in shuffled(rng):
            observation, _ = env.reset()
            for action in order:
                if observation.item(action) < 0:
                    steps += 1
                    observation, _, terminated, _, _ = env.step(action)
                    if terminated:
                        break
        return steps

    return play


def vector(rng: np.random.Generator) -> Player:
    envs = gymnasium.make_vec(OURS, BOARDS, level=LEVEL)
    masks = envs.reset(seed=1)[1]["action_mask"]
    ended = np.zeros(BOARDS, bool)

    def play() -> int:
        nonlocal masks, ended
        steps = BOARDS - int(ended.sum())
        # The legal action with the highest random key.
        actions = (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
        _, _, ended, _, info = envs.step(actions)
        masks = info["action_mask"]
        return steps

    return play


def rate(play: Player, seconds: float) -> float:
    steps, started = 0, process_time()
    while (spent := process_time() - started) < seconds:
        steps += play()
    return steps / spent


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else SECONDS
    rng = np.random.default_rng(1)
    players = {"popgym": peer(rng), "One board": single(rng), f"{BOARDS:,} boards": vector(rng)}
    turn = seconds / ROUNDS / len(players)
    rounds = [[rate(play, turn) for play in players.values()] for _ in range(ROUNDS)]
    print(", ".join(f"{name} {version(name)}" for name in ("popgym", "gymnasium", "numpy")))
    for index, name in enumerate(players):
        ratios = [rates[index] / rates[0] for rates in rounds]
        print(
            f"{name}: {statistics.median(rates[index] for rates in rounds):,.0f} steps a second, "
            f"{statistics.median(ratios):.2f} times popgym ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
