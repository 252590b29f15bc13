"""`demine convert`: from one file format to another."""

from typing import Annotated

import typer

from demine.cli.files import load_file, write_file
from demine.formats.pictures.position import PicturePosition
from demine.formats.writing import file_content


def convert(
    source: Annotated[
        str,
        typer.Argument(
            metavar="IN", help="A replay, a board, a position or a screenshot. Use - for standard input."
        ),
    ],
    target: Annotated[
        str,
        typer.Argument(
            metavar="OUT",
            help="Its extension decides, such as .rawvf or .evf for a replay or .mbf for a board. "
            "With .txt, or - for standard output, each takes its own text form.",
        ),
    ],
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The name to put in a replay, in place of any that it has."),
    ] = None,
) -> None:
    """Convert a replay, a board or a position."""
    content = load_file(source)
    write_file(target, [file_content(content, "-.txt" if target == "-" else target, player)])
    if isinstance(content, PicturePosition):
        from demine.cli.picture_text import print_notes

        print_notes(content)
