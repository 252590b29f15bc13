"""`demine life`: runs a Life pattern."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from demine.cli.files import read_file, write_file
from demine.cli.progress import ProgressBar
from demine.formats.gzipped import unpacked
from demine.formats.load import quoted
from demine.formats.pictures import files as pictures
from demine.formats.text import decode
from demine.rules import DemineError
from demine.rules.bits import digits

if TYPE_CHECKING:
    from demine.life import Pattern

_WIDEST_PICTURE = 80
_TALLEST_PICTURE = 50


def life(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A pattern in RLE, plaintext, Life 1.05 or 1.06, MCell or macrocell, gzipped or not. "
            "Use - for standard input.",
        ),
    ],
    steps: Annotated[int, typer.Option(metavar="N", help="How many generations to run.")] = 0,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.rle", help="Write the result as RLE.")
    ] = None,
    rule: Annotated[
        str | None,
        typer.Option(
            "--rule", metavar="RULE", help="Replaces the file's rule: B36/S23, or B3/S23:T64,64 to wrap."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a picture.")] = False,
) -> None:
    """Run a pattern of Conway's Life."""
    from demine.life import Rule, read, write_rle
    from demine.life.limits import MAX_STEPS

    if not 0 <= steps <= MAX_STEPS:
        raise DemineError("--steps must be from 0 to {limit:,}.", limit=MAX_STEPS)
    if output:
        _check_output(output)
    if pictures.fits(data := read_file(file)):
        raise DemineError(
            "This is a picture, not a pattern. For a Minesweeper board, try: demine analyze FILE"
        )
    pattern = read(decode(unpacked(data)))
    if pattern.warning:
        print(pattern.warning, file=sys.stderr)
    if rule is not None:
        pattern = replace(pattern, rule=Rule.parse(rule)).placed()
    pattern = _run(pattern, steps)
    if output:
        write_file(str(output), [write_rle(pattern).encode()])
    print(json.dumps(_report(pattern)) if as_json else _describe(pattern))


def _run(start: "Pattern", steps: int) -> "Pattern":
    latest = start
    with ProgressBar("Running") as bar:
        for latest in start.run(steps):
            bar.update((latest.generation - start.generation) / steps)
    return replace(latest, generation=start.generation + steps)


def _check_output(path: Path) -> None:
    """Finds the usual mistakes before a long run rather than after it."""
    if path.suffix.lower() != ".rle":
        raise DemineError(
            "Cannot write {path}: patterns are written as RLE, so the name must end in .rle.",
            path=quoted(path),
        )
    if not path.parent.is_dir():
        raise DemineError("Cannot write {path}: there is no such folder.", path=quoted(path))


def _report(pattern: "Pattern") -> dict[str, object]:
    return {
        "generation": pattern.generation,
        "population": pattern.population,
        "rule": str(pattern.rule),
        **pattern.cells.bounds._asdict(),
    }


def _describe(pattern: "Pattern") -> str:
    box = pattern.cells.bounds
    lines = [pattern.name] if pattern.name else []
    if box.width <= _WIDEST_PICTURE and box.height <= _TALLEST_PICTURE:
        lines += (
            digits(row, box.width).replace("0", ".").replace("1", "O") for row in pattern.cells.rows(box)
        )
    lines.append(
        f"Generation {pattern.generation:,}: population {pattern.population:,}, "
        f"size {box.width}x{box.height}, rule {pattern.rule}"
    )
    return "\n".join(lines)
