"""`demine convert`: from one file format to another."""

from pathlib import PurePath
from typing import Annotated

import typer

from demine.cli.files import load_file, write_file
from demine.formats.load import quoted
from demine.rules import DemineError


def convert(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="A replay, a board or a position. Use - for standard input.")
    ],
    target: Annotated[
        str,
        typer.Argument(
            metavar="OUT",
            help="Its extension decides, such as .rawvf for a replay or .mbf for a board. "
            "With .txt, or - for standard output, each takes its own text form.",
        ),
    ],
) -> None:
    """Convert a replay, a board or a position."""
    from demine.formats.save import EXTENSIONS, save

    extension = ".txt" if target == "-" else PurePath(target).suffix
    if not extension:
        raise DemineError(
            "{name} needs an extension to name its format: {extensions}.",
            name=quoted(target),
            extensions=list(EXTENSIONS),
        )
    write_file(target, [save(load_file(source), extension)])
