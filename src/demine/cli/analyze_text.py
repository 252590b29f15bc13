"""Draws an analysis in the terminal. It reads the same without colour."""

from rich.console import Console
from rich.text import Text

from demine.coach.advice import Advice, why_no_advice
from demine.rules import Cell, Position
from demine.rules.errors import word
from demine.solver import Analysis

_CELL_WIDTH = 4
_NUMBER_COLOURS = (
    "dim",
    "bright_blue",
    "green",
    "bright_red",
    "blue",
    "red",
    "cyan",
    "magenta",
    "bright_black",
)
_SAFE = "bold black on #5fd75f"
_MINE = "bold #ff8787 on #444444"
_BEST = "bold bright_white on #005fd7"
_RISKS = ("#d7ffd7", "#ffffd7", "#ffffaf", "#ffd787", "#ffaf87", "#ff8787")


def print_odds(analysis: Analysis, advice: Advice | None) -> None:
    """A board wider than the terminal is printed in strips. Rows and columns count from 1."""
    console = Console(highlight=False, soft_wrap=True)
    position = analysis.position
    proven = dict.fromkeys(analysis.safe, 0.0) | dict.fromkeys(analysis.mines, 1.0)
    odds = analysis.probabilities() if position.has_total else proven
    best = advice.cell if advice else None
    fitting = max(1, console.width // _CELL_WIDTH - 1) if console.is_terminal else position.width
    strips = -(-position.width // fitting)
    columns = -(-position.width // strips)
    for first in range(0, position.width, columns):
        cols = range(first, min(first + columns, position.width))
        console.print(Text(_padded("") + "".join(_padded(col + 1) for col in cols), "dim"))
        for row in range(position.height):
            cells = (_face(position, (row, col), odds.get((row, col)), best) for col in cols)
            console.print(Text.assemble((_padded(row + 1), "dim"), *cells))
        console.print()
    meaning = " chance of a mine" if analysis.exact else " estimated chance of a mine"
    legend: list[str | tuple[str, str]] = [
        (" ok ", _SAFE),
        " safe  ",
        (" * ", _MINE),
        " mine  ",
        *([(" 25%", _risk(0.25)), meaning] if position.has_total else [" ? ", " not proven"]),
    ]
    console.print(Text.assemble(*legend, "  ", (" > ", _BEST), " best move"))
    console.print(Text(advice.reason if advice else word(why_no_advice(analysis))))


def _face(position: Position, cell: Cell, chance: float | None, best: Cell | None) -> tuple[str, str]:
    if chance is None:
        number = position.number(*cell)
        return (_padded("?"), "") if number is None else (_padded(number), _NUMBER_COLOURS[number])
    if chance == 0:
        text, style = "ok", _SAFE
    elif chance == 1:
        text, style = "*", _MINE
    else:
        text, style = f"{min(99, max(1, round(100 * chance)))}%", _risk(chance)
    if cell == best:
        text, style = ">" + text, _BEST
    return text.rjust(_CELL_WIDTH) if 0 < chance < 1 else _padded(text), style


def _padded(text: object) -> str:
    """Right-aligned with the digits of a percentage."""
    return f"{text:>{_CELL_WIDTH - 1}} "


def _risk(chance: float) -> str:
    return "black on " + _RISKS[min(len(_RISKS) - 1, int(8 * chance))]
