"""Trains a small network on exact odds, and measures how well it plays.

    pip install ".[gym]" scikit-learn
    python examples/train.py

The network sees the 7x7 cells around one covered cell, and learns that cell's chance of a mine. It plays by
opening the cell that it finds safest.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

import demine
from demine.env import load_dataset, one_hot, write_dataset

LEVEL = "beginner"
TRAINING_SEED, TEST_SEED = 1, 2
REACH = 3
COVERED, OFF_BOARD = -1, 9
CELLS_PER_POSITION = 6
CHUNK = 8192

Array = NDArray[np.generic]
Cell = tuple[int, int]


def windows(boards: Array) -> Array:
    """For each cell of each board, the square of cells around it."""
    padded = np.pad(boards, [(0, 0), (REACH, REACH), (REACH, REACH)], constant_values=OFF_BOARD)
    return sliding_window_view(padded, (2 * REACH + 1, 2 * REACH + 1), axis=(1, 2))


def features(squares: Array, densities: Array) -> Array:
    """The squares one-hot, in which a cell off the board is all 0, and the mines per covered cell."""
    return np.column_stack([one_hot(squares).reshape(len(squares), -1), densities.astype(np.float32)])


def chunks(data: dict[str, Array], rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
    """One epoch: some covered cells drawn at random, with their odds, turned and mirrored at random."""
    is_covered = data["positions"] == COVERED
    squares, covered = windows(data["positions"]), is_covered.sum(axis=(1, 2))
    cells = np.flatnonzero(is_covered)
    for _ in range(max(1, CELLS_PER_POSITION * len(covered) // CHUNK)):
        where = np.unravel_index(rng.choice(cells, CHUNK), is_covered.shape)
        turned = np.rot90(squares[where], rng.integers(4), axes=(1, 2))[:, :: rng.choice([1, -1])]
        yield features(turned, data["mines"][where[0]] / covered[where[0]]), data["odds"][where]


def trained(data: dict[str, Array], epochs: int) -> MLPClassifier:
    rng = np.random.default_rng(TRAINING_SEED)
    model = MLPClassifier((128, 64), batch_size=256, random_state=np.random.RandomState(TRAINING_SEED))
    for epoch in range(1, epochs + 1):
        losses = []
        for inputs, odds in chunks(data, rng):
            # A classifier takes no odds as labels. A mine with the weight p and none with 1 - p are the same.
            labels, weights = np.repeat([1, 0], len(odds)), np.concatenate([odds, 1 - odds])
            used = weights > 0
            model.partial_fit(np.tile(inputs, (2, 1))[used], labels[used], weights[used], classes=[0, 1])
            losses.append(model.loss_)
        print(f"Epoch {epoch} of {epochs}: loss {np.mean(losses):.4f}", flush=True)
    return model


class Network:
    def __init__(self, model: MLPClassifier) -> None:
        self.model = model

    def __call__(self, position: demine.Position) -> Cell:
        board = np.asarray(position)
        rows, cols = np.nonzero(board == COVERED)
        densities = np.full(len(rows), position.mines) / len(rows)
        best = self.model.predict_proba(features(windows(board[None])[0, rows, cols], densities))[
            :, 1
        ].argmin()
        return rows[best], cols[best]


def at_random(position: demine.Position) -> Cell:
    return random.Random(str(position)).choice(sorted(position.covered))


def safest(position: demine.Position) -> Cell:
    odds = demine.probabilities(position)
    return min(odds, key=odds.__getitem__)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a small network on exact odds, and measures it.")
    parser.add_argument("--games", type=int, default=8000, help="games to learn from")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--test-games", type=int, default=2000, help="games that each player is measured on")
    given = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        write_dataset(folder, LEVEL, given.games, seed=TRAINING_SEED, jobs=1)
        data = load_dataset(folder)
    print(f"{len(data['positions']):,} positions from {given.games:,} games", flush=True)
    players = {
        "Random play": at_random,
        "The network": Network(trained(data, given.epochs)),
        "The safest cell": safest,
        "Demine's bot": demine.best_move,
    }
    for name, strategy in players.items():
        result = demine.simulate(LEVEL, given.test_games, seed=TEST_SEED, strategy=strategy, jobs=1)
        print(f"{name}: {result}", flush=True)
    print(f"CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
