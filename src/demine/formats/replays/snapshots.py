"""Minesweeper Clone stores snapshots of the mouse. This turns them into events."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from demine.formats.replays.recording import MouseEvent

Snapshot: TypeAlias = tuple[int, str, int, int]
"""Milliseconds, the buttons that are down (some of "lrm", in that order), x and y."""


def changes(snapshots: Iterable[Snapshot]) -> Iterator[MouseEvent]:
    held, place = "", None
    for time_ms, buttons, x, y in snapshots:
        if (x, y) != place:
            yield time_ms, "mv", x, y
        if buttons != held:
            yield from ((time_ms, f"{button}c", x, y) for button in buttons if button not in held)
            yield from ((time_ms, f"{button}r", x, y) for button in held if button not in buttons)
        held, place = buttons, (x, y)


def button_table(*, left: int, right: int, middle: int) -> list[str]:
    """The buttons that each value of three bits stands for."""
    masks = {"l": left, "r": right, "m": middle}
    return ["".join(button for button, mask in masks.items() if value & mask) for value in range(8)]
