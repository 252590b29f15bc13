"""The bot's win rates and CPU time, beside the published rates: `python -m benchmarks.bot`.

By default it plays the first 5,000 games of each run in docs/performance.md; `--most` sets that limit.
With `--log FILE` each batch's result is kept there, and a stopped run goes on where it was.
"""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from demine.bots import Result
from demine.bots.series import Series

SEED = 2028
"""Never used for fitting or tuning."""
RUNS = {
    ("expert", "safe"): (500_000, 41.13),
    ("expert", "opening"): (10_000, 54.3),
    ("intermediate", "safe"): (10_000, 78.23),
    ("intermediate", "opening"): (10_000, 89.08),
    ("beginner", "safe"): (10_000, 91.70),
    ("beginner", "opening"): (10_000, 97.17),
}
"""The games to play, and the best published win rate in percent."""
_BATCH = 1_000


def results(level: str, first_click: str, games: int, log: Path | None, jobs: int | None) -> Iterator[Result]:
    """One for each batch: first those in the log, and then the rest as they are played."""
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    names = {batch: f"{level}, {first_click}, seed {SEED}, {batch}" for batch in batches}
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    logged = {name: Result(*numbers) for name, *numbers in map(json.loads, lines)}
    yield from (logged[name] for name in names.values() if name in logged)
    missing = [batch for batch in batches if names[batch] not in logged]
    with ProcessPoolExecutor(jobs) as pool:
        played = (map if jobs == 1 else pool.map)(Series.of(level, first_click, SEED).play, missing)
        for batch, result in zip(missing, played, strict=True):
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(
                        json.dumps([names[batch], result.games, result.wins, result.cpu_seconds]), file=file
                    )
            yield result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, default=5_000, help="the most games to play of each run")
    parser.add_argument("--log", type=Path, help="a file of finished batches; delete it if the bot changes")
    parser.add_argument("--jobs", type=int, help="how many processes (default: one a core)")
    given = parser.parse_args()
    for (level, first_click), (games, published) in RUNS.items():
        result = sum(results(level, first_click, min(games, given.most), given.log, given.jobs), Result())
        print(f"{level}, {first_click} (published {published}%)\n  {result}", flush=True)


if __name__ == "__main__":
    main()
