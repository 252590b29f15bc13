"""`demine generate`: deal boards."""

import json
import re
from random import Random
from typing import Annotated

import typer

from demine.cli.progress import ProgressBar
from demine.formats import mines_id
from demine.rules import Cell, DemineError, Difficulty, Layout, Level, Options, parse_level
from demine.rules.deal import head_start_cell
from demine.rules.errors import describe, excerpt
from demine.solver.dealing.dealer import first_layout

_CELL = re.compile(r"[\s(\[]*(-?[0-9]{1,9})\s*[,\s]\s*(-?[0-9]{1,9})[\s)\]]*")


def generate(
    level: Annotated[
        str, typer.Option(metavar="L", help="A level, or a size such as 20x10/30.")
    ] = "beginner",
    no_guess: Annotated[
        bool, typer.Option("--no-guess", help="Deal boards that logic alone clears.")
    ] = False,
    difficulty: Annotated[
        str, typer.Option(metavar="D", help="any, simple, tricky or hard. All but any imply --no-guess.")
    ] = "any",
    start: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="The first click, from 0,0. [default: the middle]")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many boards.")] = 1,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed deals the same boards.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each board.")] = False,
) -> None:
    """Deal boards, with or without a need to guess."""
    size = parse_level(level)
    grade = Difficulty(difficulty)
    options = size.rules(Options(no_guess=no_guess or grade is not Difficulty.ANY, difficulty=grade))
    cell = head_start_cell(size) if start is None else _parse_cell(start)
    rng = Random(seed)
    with ProgressBar("Dealing", steps=count) as bar:
        for done in range(count):
            layout = first_layout(size, options, cell, rng, progress=bar.update)
            print(
                _as_json(layout) if as_json else "\n" * (done > 0) + _as_picture(layout, size, cell, options)
            )
            bar.finish_step()


def _parse_cell(text: str) -> Cell:
    match = _CELL.fullmatch(text)
    if not match:
        raise DemineError("--start needs a row and a column, such as 4,4, not {text}.", text=excerpt(text))
    return int(match[1]), int(match[2])


def _as_json(layout: Layout) -> str:
    return json.dumps(
        {
            "width": layout.width,
            "height": layout.height,
            "mine_cells": list(layout.mine_cells),
            "start": layout.start,
            "id": mines_id.write(layout),
        }
    )


def _as_picture(layout: Layout, level: Level, start: Cell, options: Options) -> str:
    rows = [list(row) for row in str(layout).split()]
    rows[start[0]][start[1]] = "S"
    kind = ", no guess needed" if options.no_guess else ""
    title = f"{level.size}{kind}; start (S) at {describe(start)}"
    return "\n".join([title, *map(" ".join, rows), f"ID: {mines_id.write(layout)}"])
