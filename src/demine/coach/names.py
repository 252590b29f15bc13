"""The names that fill a sentence's placeholders: numbers, cells, flags and amounts of mines."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from demine.coach.language import spell
from demine.rules import Cell, Mask, Position, bits
from demine.rules.language import _, ngettext

Namer: TypeAlias = Callable[[Cell], str]
"""Words a cell's place, for the middle of a sentence."""

_MOST_LISTED = 8


def mines(count: int) -> str:
    return ngettext("{count} mine", "{count} mines", count).format(count=spell(count))


def its_mines(count: int) -> str:
    if count == 2:
        return _("both of its mines")
    return ngettext("its mine", "all {count} of its mines", count).format(count=spell(count))


def board_mines(count: int) -> str:
    if count == 2:
        return _("both of the board's mines")
    name = ngettext("the board's only mine", "all {count} of the board's mines", count)
    return name.format(count=spell(count))


@dataclass(frozen=True, slots=True)
class Names:
    """Names things by their places, or without `place` as "this" and "these", for a reader who sees marks."""

    position: Position
    place: Namer | None = None
    marked_number: str | None = None
    """Stands for "this {number}" where that could mean either of two."""

    def number(self, at: int) -> str:
        name = _("the {number} at {place}") if self.place else self.marked_number or _("this {number}")
        return name.format(number=self.position.numbers[at], place=self._places(1 << at))

    def numbers(self, mask: Mask) -> str:
        count = mask.bit_count()
        if count > 1 and not self.place:
            return _("these numbers")
        if count > _MOST_LISTED:
            return self._fill(ngettext("{count} number", "{count} numbers", count), mask)
        return _listed([self.number(at) for at in bits.indices(mask)])

    def cells(self, mask: Mask) -> str:
        count = mask.bit_count()
        if not self.place:
            return self._fill(ngettext("this cell", "these {count} cells", count), mask)
        if count > _MOST_LISTED:
            return self._fill(ngettext("{count} cell", "{count} cells", count), mask)
        return self._fill(ngettext("{places}", "the cells at {places}", count), mask)

    def flags(self, mask: Mask) -> str:
        count = mask.bit_count()
        if not self.place:
            return self._fill(ngettext("this flag", "these {count} flags", count), mask)
        if count > _MOST_LISTED:
            return self._fill(ngettext("{count} flag", "{count} flags", count), mask)
        return self._fill(ngettext("the flag at {places}", "the flags at {places}", count), mask)

    def other_cells(self, mask: Mask) -> str:
        """The cells of a number that an argument has not yet spoken of."""
        return self.located(ngettext("its other cell", "its other {count} cells", mask.bit_count()), mask)

    def located(self, name: str, mask: Mask) -> str:
        """The name with its {count} filled in, and the places in brackets if they are few."""
        name = self._fill(name, mask)
        places = self._places(mask)
        return _("{cells} ({places})").format(cells=name, places=places) if places else name

    def _fill(self, name: str, mask: Mask) -> str:
        return name.format(count=spell(mask.bit_count()), places=self._places(mask))

    def _places(self, mask: Mask) -> str:
        if not self.place or mask.bit_count() > _MOST_LISTED:
            return ""
        return _listed([self.place(self.position.grid.cell(at)) for at in bits.indices(mask)])


def _listed(items: list[str]) -> str:
    """Places contain commas, so semicolons part them."""
    if len(items) < 2:
        return "".join(items)
    pattern = _("{first} and {last}") if len(items) == 2 else _("{first}; and {last}")
    return pattern.format(first="; ".join(items[:-1]), last=items[-1])
