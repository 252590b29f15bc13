"""What strict mode adds to a click: `python -m benchmarks.strict`.

It clears no-guess boards one proven cell at a time, in random order, and times the check that the app
makes in line. Now and then it also times a guess, which is not played.
"""

import statistics
import time
from random import Random

from demine import Game, TooHard
from demine.rules import Mask, bits
from demine.solver.budget import Budget
from demine.solver.counting.logic import Logic
from demine.solver.dealing.dealer import layout_for
from demine.solver.proving.certainty import certainty

GAMES = {"expert": 30, "evil": 20, "100x100/2000": 1, "255x255/10000": 1}


def check_ms(game: Game, index: int, rng: Random) -> float | None:
    """None if it is left to a job."""
    started = time.process_time()
    try:
        layout_for(game, 1 << index, rng, quick=True)
    except TooHard:
        return None
    return 1000 * (time.process_time() - started)


def easiest_safe(game: Game) -> tuple[Mask, Mask]:
    """The safe cells that the easiest rule proves, and all that are provably safe."""
    logic, proven = Logic(game.position), certainty(game.position, Budget()).safe
    logic.apply_singles()
    if not logic.safe_mask:
        logic.apply_pairs()
    return logic.safe_mask or proven, proven


def measure(level: str, seed: int) -> tuple[list[float | None], list[float | None]]:
    game, rng = Game(level, strict=True, seed=seed), Random(seed)
    game.open(game.grid.height // 2, game.grid.width // 2)
    assert game.layout
    proofs, guesses = [], []
    while not game.is_over:
        easiest, proven = easiest_safe(game)
        lucky = game.position.covered_mask & ~(game.layout.mine_mask | proven)
        if lucky := lucky & game.grid.spread(game.open_mask):
            guesses.append(check_ms(game, rng.choice(bits.indices(lucky)), rng))
        for index in rng.sample(bits.indices(easiest), easiest.bit_count()):
            if not game.open_mask >> index & 1:
                proofs.append(check_ms(game, index, rng))
                game.open(*game.grid.cell(index))
    assert game.state == "won"
    return proofs, guesses


def summary(times: list[float | None]) -> str:
    in_line = [each for each in times if each is not None]
    figures = f"median {statistics.median(in_line):.2f} ms, worst {max(in_line):.1f} ms"
    return f"{figures}, {len(times) - len(in_line)} of {len(times)} left to a job"


def main() -> None:
    for level, games in GAMES.items():
        runs = [measure(level, seed) for seed in range(games)]
        print(f"{level}, a proven cell: {summary([each for proofs, _ in runs for each in proofs])}")
        print(f"{level}, a guess: {summary([each for _, guesses in runs for each in guesses])}")


if __name__ == "__main__":
    main()
