"""Tables and numbers for the terminal."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from rich.console import Console
from rich.table import Table
from rich.text import Text

_UNDEFINED = "-"
_WIDEST = 240


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that ends in `>` has its column to the right. Cells are text, never markup."""
    table = Table(box=None, pad_edge=False, show_header=any(headings), header_style="dim")
    for heading in headings:
        table.add_column(
            heading.rstrip(">"), justify="right" if heading.endswith(">") else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _WIDEST
    console.print(Text(title, style="bold"))
    console.print(table)


def seconds(time_ms: int | None) -> str:
    return _UNDEFINED if time_ms is None else f"{time_ms / 1000:.3f} s"


def number(value: float | None, shape: str = "") -> str:
    return _UNDEFINED if value is None else format(value, shape)


def local_time(unix_ms: int) -> str:
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=unix_ms)
    # Windows knows no local time near or before 1970, nor after 3000.
    return f"{moment.astimezone() if 1970 < moment.year < 3000 else moment:%Y-%m-%d %H:%M}"
