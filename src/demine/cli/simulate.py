"""`demine simulate`: let a bot play many games."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from demine import bots
from demine.cli.cluster import INTERRUPTED, AsJson, Dask, Games, Jobs, Seed, Size, Start, cluster
from demine.cli.console import reserve_stdout
from demine.cli.progress import ProgressBar
from demine.rules import DemineError, FirstClick, Options, parse_level

if TYPE_CHECKING:
    from demine.bots.comparison import Comparison

_OUR_BOT = "demine:best_move"


def simulate(
    level: Size = "expert",
    games: Games = 1000,
    seed: Seed = 0,
    first_click: Start = "safe",
    strategy: Annotated[
        str, typer.Option(metavar="MODULE:NAME", help="Your own bot, such as mybot:play for mybot.py.")
    ] = _OUR_BOT,
    against: Annotated[
        str | None, typer.Option(metavar="MODULE:NAME", help="Compare it with this bot, on the same boards.")
    ] = None,
    save_losses: Annotated[
        str | None, typer.Option(metavar="DIR", help="Save the lost games there, and count the mistakes.")
    ] = None,
    jobs: Jobs = None,
    dask: Dask = None,
    as_json: AsJson = False,
) -> None:
    """Let a bot play many games, and measure how often it wins. Ctrl+C prints what was finished."""
    from demine.bots.comparison import Comparison
    from demine.bots.named import NamedStrategy

    size = parse_level(level)
    rule = size.rules(Options(first_click=FirstClick(first_click))).first_click
    names = {"strategy": strategy} | ({} if against is None else {"against": against})
    output = reserve_stdout() if as_json and {*names.values()} != {_OUR_BOT} else sys.stdout
    named = {role: NamedStrategy(name) for role, name in names.items()}
    arguments: dict[str, Any] = {role: each.checked() for role, each in named.items()}
    arguments |= {"seed": seed, "first_click": rule, "jobs": jobs, "save_losses": save_losses}
    total = Comparison()
    bar = ProgressBar("Playing")

    def note(so_far: bots.Result | Comparison) -> None:
        nonlocal total
        total = so_far if isinstance(so_far, Comparison) else Comparison(so_far)
        bar.update(so_far.games / games)

    try:
        files = {each.file for each in named.values() if each.file}
        with cluster(dask, jobs, files) as executor, bar, _telling_the_position():
            play = bots.simulate if against is None else bots.compare
            play(size, games, executor=executor, progress=note, **arguments)
    except KeyboardInterrupt:
        print(f"demine: stopped after {total.games:,} of {games:,} games.", file=sys.stderr)
    if as_json:
        print(
            json.dumps(_report(total, against is not None, save_losses is not None)), file=output, flush=True
        )
    elif total.games:
        opening = "first click safe" if rule is FirstClick.SAFE else "first click an opening"
        print(f"{size.size}, {opening}, seed {seed}")
        print(total.strategy if against is None else total.report(strategy, against))
        if save_losses is not None:
            print(_losses(total.strategy, save_losses))
    if total.games < games:
        raise typer.Exit(INTERRUPTED)


@contextmanager
def _telling_the_position() -> Iterator[None]:
    """A strategy's fault has its position in a note, which only a traceback would show."""
    try:
        yield
    except DemineError as error:
        if notes := getattr(error, "__notes__", None):
            raise DemineError("{cause} {position}", cause=error, position=notes[-1]) from None
        raise


def _report(total: "Comparison", is_compared: bool, has_losses: bool) -> dict[str, object]:
    figures = ("games", "wins", "win_rate", "interval", "ms_per_game")
    report = _fields(total.strategy, *figures, *(("mistakes", "bad_luck") if has_losses else ()))
    if is_compared:
        report["against"] = _fields(total.against, *figures)
        report["paired"] = _fields(total, "difference", "interval", "only_strategy", "only_against")
    return report


def _fields(source: object, *names: str) -> dict[str, object]:
    return {name: getattr(source, name) for name in names}


def _losses(result: bots.Result, folder: str) -> str:
    lost = result.games - result.wins
    causes = f"{result.mistakes:,} by mistake, {result.bad_luck:,} by bad luck"
    if unjudged := lost - result.mistakes - result.bad_luck:
        causes += f", {unjudged:,} too tangled to judge"
    return f"Losses saved in {folder}: {lost:,} ({causes})"
