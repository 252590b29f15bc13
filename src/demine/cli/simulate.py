"""`demine simulate`: let the bot play many games."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Annotated

import typer

from demine import bots
from demine.cli.progress import ProgressBar
from demine.rules import DemineError, FirstClick, Options, parse_level
from demine.rules.errors import excerpt

if TYPE_CHECKING:
    from concurrent.futures import Executor

_INTERRUPTED = 130
_CONNECT_SECONDS = 5


def simulate(
    level: Annotated[str, typer.Option(metavar="L", help="A level, or a size such as 20x10/30.")] = "expert",
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed deals the same boards.")] = 0,
    first_click: Annotated[
        str, typer.Option(metavar="safe|opening", help="Whether the first click is sure to open an area.")
    ] = "safe",
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many processes. [default: one a core]")
    ] = None,
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a sentence.")] = False,
) -> None:
    """Let the bot play many games, and measure how often it wins. Ctrl+C prints what was finished."""
    size = parse_level(level)
    rule = size.rules(Options(first_click=FirstClick(first_click))).first_click
    if dask is not None and jobs is not None:
        raise DemineError("--jobs does not apply with --dask: the cluster decides how many workers play.")
    result = bots.Result()
    bar = ProgressBar("Playing")

    def note(so_far: bots.Result) -> None:
        nonlocal result
        result = so_far
        bar.update(so_far.games / games)

    try:
        with nullcontext() if dask is None else _cluster(dask) as executor, bar:
            bots.simulate(
                size, games, seed=seed, first_click=rule, jobs=jobs, executor=executor, progress=note
            )
    except KeyboardInterrupt:
        print(f"demine: stopped after {result.games:,} of {games:,} games.", file=sys.stderr)
    if as_json:
        fields = ("games", "wins", "win_rate", "interval", "ms_per_game")
        print(json.dumps({name: getattr(result, name) for name in fields}))
    elif result.games:
        opening = "first click safe" if rule is FirstClick.SAFE else "first click an opening"
        print(f"{size.size}, {opening}, seed {seed}")
        print(result)
    if result.games < games:
        raise typer.Exit(_INTERRUPTED)


@contextmanager
def _cluster(address: str) -> "Iterator[Executor]":
    try:
        from distributed import Client
    except ImportError:
        raise DemineError("--dask needs Dask. Install it with: pip install 'demine[dask]'") from None
    if not address.strip():
        raise DemineError("--dask needs a scheduler's address, such as tcp://127.0.0.1:8786.")
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise DemineError(
            "No Dask scheduler answers at {address}: {cause}", address=excerpt(address), cause=str(error)
        ) from None
    with client:
        if not client.nthreads():  # type: ignore[no-untyped-call]
            print("demine: waiting for the cluster's first worker.", file=sys.stderr)
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
