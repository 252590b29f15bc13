"""Counters and written EVF files, checked by ms_toollib: `python -m benchmarks.replays [REPLAY...]`.

It reads 200 seeded games that Demine has written as EVF, and any real replays that are named.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from math import isclose
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import ms_toollib

import demine
from demine.rules.counters import counters
from tests.support.histories import clumsy_game

GAMES = 200
READERS = {".avf": "AvfVideo", ".evf": "EvfVideo", ".mvf": "MvfVideo", ".rmv": "RmvVideo"}
PEER_NAMES = {
    "time_ms": "rtime_ms",
    "left": "left",
    "right": "right",
    "chord": "double",
    "clicks_per_second": "cl_s",
    "bbbv": "bbbv",
    "solved_bbbv": "bbbv_solved",
    "bbbv_per_second": "bbbv_s",
    "ioe": "ioe",
    "effective_clicks": "ce",
    "throughput": "thrp",
    "correctness": "corr",
    "rqp": "rqp",
    "stnb": "stnb",
    "path": "path",
}


def peer_figures(path: Path) -> dict[str, object]:
    video = getattr(ms_toollib, READERS[path.suffix])(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    mines = {(row, col) for row, cells in enumerate(video.board) for col, n in enumerate(cells) if n == -1}
    figures = {name: getattr(video, theirs) for name, theirs in PEER_NAMES.items()}
    return figures | {"estimated_ms": round(1000 * video.etime), "mines": mines}


def differences(
    record: demine.Record, path: Path, folder: str, skip: tuple[str, ...] = ()
) -> list[str] | None:
    """None if the peer cannot read the file. It then ends its process, and leaves a log where it ran."""
    try:
        with ProcessPoolExecutor(1, initializer=os.chdir, initargs=[folder]) as pool:
            theirs = pool.submit(peer_figures, path).result()
    except BrokenProcessPool:
        return None
    ours = counters(record)
    found = [] if record.layout and theirs.pop("mines") == set(record.layout.mine_cells) else ["mines"]
    for name, value in theirs.items():
        figure = getattr(ours, name)
        if name not in skip and figure is not None and not isclose(figure, value, rel_tol=1e-6):
            found.append(f"{name} {figure:g} against {value:g}")
    return found


def main() -> None:
    with TemporaryDirectory() as folder:
        same, path = 0, Path(folder) / "game.evf"
        for seed in range(GAMES):
            record = clumsy_game(Random(seed))
            demine.save(record, path)
            # A file has each click in the middle of its cell, so its path is another.
            if (found := differences(record, path, folder, skip=("path",))) == []:
                same += 1
            else:
                print(f"Game {seed}: {found}")
        print(f"{same} of {GAMES} written games agree in every figure.")
        for path in (Path(name).resolve() for name in sys.argv[1:] if Path(name).suffix in READERS):
            found = differences(demine.load(path), path, folder)
            print(
                f"{path.name}: {'the peer cannot read it' if found is None else '; '.join(found) or 'agrees'}"
            )


if __name__ == "__main__":
    main()
