"""Names numbers and cells, either by pointing at what is highlighted or by their places."""

from demine.rules import Mask, Position, bits
from demine.solver.advice import Namer

_SPELT = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_MOST_LISTED = 8


def spell(count: int) -> str:
    """Small counts are words, so that they cannot be taken for a number on the board."""
    return _SPELT[count] if count < len(_SPELT) else f"{count:,}"


def counted(count: int, noun: str) -> str:
    return f"{spell(count)} {noun}{'s' * (count != 1)}"


def others(count: int, noun: str) -> str:
    return f"other {noun}" if count == 1 else f"other {counted(count, noun)}"


def all_of(count: int) -> str:
    return "both" if count == 2 else f"all {spell(count)}"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def listing(items: list[str]) -> str:
    """Places contain commas, so semicolons part them."""
    return " and ".join(items) if len(items) < 3 else f"{'; '.join(items[:-1])}; and {items[-1]}"


class Voice:
    """Without `name`, it relies on the board's highlights. Under a supposition it says "would"."""

    def __init__(self, position: Position, name: Namer | None = None, is_supposing: bool = False) -> None:
        self.position = position
        self.is_supposing = is_supposing
        self._name = name

    @property
    def is_pointing(self) -> bool:
        return self._name is None

    def factual(self) -> "Voice":
        return Voice(self.position, self._name)

    def number(self, at: int) -> str:
        shown = self.position.numbers[at]
        return f"this {shown}" if self.is_pointing else f"the {shown} at {self._places(1 << at)}"

    def numbers(self, mask: Mask) -> str:
        if mask.bit_count() == 1:
            return self.number(mask.bit_length() - 1)
        if self.is_pointing:
            return "these numbers"
        if mask.bit_count() > _MOST_LISTED:
            return counted(mask.bit_count(), "number")
        return listing([self.number(at) for at in bits.indices(mask)])

    def cells(self, mask: Mask) -> str:
        count = mask.bit_count()
        if self.is_pointing:
            return "this cell" if count == 1 else f"these {spell(count)} cells"
        if count == 1:
            return self._places(mask)
        return f"the cells at {self._places(mask)}" if count <= _MOST_LISTED else counted(count, "cell")

    def flags(self, mask: Mask) -> str:
        count = mask.bit_count()
        if count == 1:
            return "this flag" if self.is_pointing else f"the flag at {self._places(mask)}"
        if self.is_pointing or count > _MOST_LISTED:
            return f"{'these ' * self.is_pointing}{spell(count)} flags"
        return f"the flags at {self._places(mask)}"

    def aside(self, mask: Mask) -> str:
        """The places in brackets, to follow words that already single the cells out."""
        return "" if self.is_pointing or mask.bit_count() > _MOST_LISTED else f" ({self._places(mask)})"

    def verb(self, stem: str, subjects: int) -> str:
        return f"would {stem}" if self.is_supposing else stem + "s" * (subjects == 1)

    def verdict(self, mask: Mask, are_mines: bool) -> str:
        """Such as "is safe" or "would be mines"."""
        is_one = mask.bit_count() == 1
        verb = "would be" if self.is_supposing else "must be" if are_mines else "is" if is_one else "are"
        return f"{verb} {'safe' if not are_mines else 'a mine' if is_one else 'mines'}"

    def covered_around(self, at: int) -> Mask:
        return self.position.grid.spread(1 << at) & self.position.covered_mask

    def _places(self, mask: Mask) -> str:
        return listing(list(map(self._name or str, self.position.grid.cells(mask))))
