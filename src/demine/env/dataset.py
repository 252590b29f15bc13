"""Positions from the bot's games, with their exact odds and its move, in `.npz` shards."""

import io
import json
from collections.abc import Callable, Iterator
from functools import partial
from operator import index as as_integer
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from numpy.typing import NDArray

from demine.bots.batches import check_run, results_of, split
from demine.bots.folders import files_in
from demine.bots.series import Series
from demine.coach.advice import advice_from
from demine.env.task import odds_array
from demine.formats.load import quoted
from demine.formats.writing import write_path
from demine.game import Game
from demine.rules import Cell, DemineError, FirstClick, Level
from demine.solver import Analysis, analyze
from demine.version import __version__

if TYPE_CHECKING:
    from concurrent.futures import Executor

_ARRAYS = ("positions", "odds", "moves", "mines", "games")
_SHARDS = "shard-*.npz"
_MOST_CELLS = 2_500
"""A game's data grows with the square of this, and is some 30 MB at the limit."""
_CELLS_PER_SHARD = 16_200
"""That is 200 games of Beginner or 33 of Expert: a few thousand positions, and a second or two of work."""


class Written(NamedTuple):
    """What a folder holds."""

    games: int = 0
    positions: int = 0
    shards: int = 0


def write_dataset(
    folder: str | PathLike[str],
    level: Level | str = "beginner",
    games: int = 1000,
    *,
    seed: int = 0,
    first_click: FirstClick | str = FirstClick.SAFE,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[Written], object] | None = None,
) -> Written:
    """Writes the positions of the games that `demine.simulate` plays with the same arguments.

    A shard is written whole or not at all. Those of an earlier run with the same settings are kept, so a
    stopped run goes on where it was, and more games add to it.
    """
    series = Series.of(level, first_click, as_integer(seed))
    check_run(games, jobs, executor)
    cells = series.level.width * series.level.height
    if cells > _MOST_CELLS:
        raise DemineError(
            "A data set's boards may have {most} cells, and these have {cells}.",
            most=_MOST_CELLS,
            cells=cells,
        )
    size = _CELLS_PER_SHARD // cells
    kept = _earlier_shards(folder, series, games, size)
    total = Written(*map(sum, zip(*kept.values(), strict=True)))
    if progress:
        progress(total)
    missing = (batch for batch in split(games, size) if batch.start not in kept)
    count = len(range(0, games, size)) - len(kept)
    with results_of(partial(_shard, series), missing, count, jobs, executor) as shards:
        for batch, positions, content in shards:
            write_path(Path(folder, f"shard-{batch.start // size:06}.npz"), [content])
            total = Written(total.games + len(batch), total.positions + positions, total.shards + 1)
            if progress:
                progress(total)
    return total


def load_dataset(folder: str | PathLike[str]) -> dict[str, NDArray[Any]]:
    """The arrays of all the folder's shards, joined in the order of the games."""
    shards = [_read(path, *_ARRAYS) for path in sorted(Path(folder).glob(_SHARDS))]
    if not shards:
        raise DemineError("{folder} holds no data set. Write one with: demine dataset", folder=quoted(folder))
    if len({shard["positions"].shape[1:] for shard in shards}) > 1:
        raise DemineError("The shards in {folder} have boards of different sizes.", folder=quoted(folder))
    return {name: np.concatenate([shard.pop(name) for shard in shards]) for name in _ARRAYS}


def _earlier_shards(folder: str | PathLike[str], series: Series, games: int, size: int) -> dict[int, Written]:
    """Those that need no more games, by their first game."""
    kept = {}
    for path in files_in(folder, _SHARDS):
        about = _read(path, "about")["about"]
        if about["settings"] != _settings(series):
            raise DemineError(
                "{folder} holds another data set ({settings}). Empty it, or name another folder.",
                folder=quoted(folder),
                settings=[f"{name} {value}" for name, value in about["settings"].items()],
            )
        first, stop = about["games"]
        if stop > games:
            raise DemineError(
                "{folder} already holds more games than {games}. Ask for more, or name another folder.",
                folder=quoted(folder),
                games=games,
            )
        if stop == min(first + size, games):
            kept[first] = Written(stop - first, about["positions"], 1)
    return kept


def _read(path: Path, *names: str) -> dict[str, Any]:
    try:
        with path.open("rb") as file, np.load(file) as shard:
            return {
                name: json.loads(shard[name].item()) if name == "about" else shard[name] for name in names
            }
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile, ZlibError):
        raise DemineError(
            "{name} is damaged, or is no shard of a data set. Delete it, and write the data set again.",
            name=quoted(path),
        ) from None


def _settings(series: Series) -> dict[str, object]:
    """All that decides the data. The bot may play otherwise in another version."""
    return {
        "size": series.level.size,
        "first_click": series.options.first_click.value,
        "no_guess": series.options.no_guess,
        "seed": series.seed,
        "version": __version__,
    }


def _shard(series: Series, games: range) -> tuple[range, int, bytes]:
    level, shape = series.level, (-1, series.level.height, series.level.width)
    positions, odds, moves, numbers = [], [], [], []
    for game in games:
        for analysis, (row, col) in _turns(series, game):
            if analysis.exact:
                positions.append(np.asarray(analysis.position))
                odds.append(odds_array(analysis))
                moves.append(row * level.width + col)
                numbers.append(game)
    about = {"settings": _settings(series), "games": [games.start, games.stop], "positions": len(moves)}
    file = io.BytesIO()
    np.savez_compressed(
        file,
        positions=np.array(positions, np.int8).reshape(shape),
        odds=np.array(odds, np.float64).reshape(shape),
        moves=np.array(moves, np.int64),
        mines=np.full(len(moves), level.mines, np.int64),
        games=np.array(numbers, np.int64),
        about=np.array(json.dumps(about)),
    )
    return games, len(moves), file.getvalue()


def _turns(series: Series, number: int) -> Iterator[tuple[Analysis, Cell]]:
    """Each position after the first click, with the move that `best_move` makes there."""
    game = Game(series.layout(number))
    game.open(*series.start)
    while not game.is_over:
        analysis = analyze(game.position)
        advice = advice_from(analysis)
        assert advice, "a game in play has a cell that may be safe"
        yield analysis, advice.cell
        game.open(*advice.cell)
