"""Live cells under a rule, at some generation."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from demine.life.cells import Cells
from demine.life.limits import TooBig
from demine.life.rule import LIFE, Rule
from demine.life.stepping import LEAP, leap
from demine.rules.errors import DemineError

_LONGEST_NAME = 80
_MOST_GENERATIONS = 10**15


@dataclass(frozen=True, slots=True)
class Pattern:
    cells: Cells = field(default_factory=Cells)
    rule: Rule = LIFE
    generation: int = 0
    name: str = ""
    comments: tuple[str, ...] = ()
    """Lines of RLE such as `#O author`, so that a pattern keeps its credit when it is written again."""
    warning: str = field(default="", compare=False)
    """What the player should know about the file that it was read from."""

    @property
    def population(self) -> int:
        return self.cells.population

    @property
    def is_extinct(self) -> bool:
        return self.population == 0 and 0 not in self.rule.born

    def after(self, steps: int) -> "Pattern":
        """The pattern so many generations on. Raises `TooBig` if it outgrows a limit."""
        latest = self
        for latest in self.run(steps):  # noqa: B007
            pass
        return replace(latest, generation=self.generation + steps)

    def run(self, steps: int) -> Iterator["Pattern"]:
        """The pattern every few generations, until `steps` have passed or it has died out.

        Before it raises `TooBig`, it yields the last generation that was within the limits.
        """
        now, end, longest = self, self.generation + steps, LEAP
        while now.generation < end and not now.is_extinct:
            length = min(longest, end - now.generation)
            try:
                later = replace(now, cells=leap(now.cells, now.rule, length))
            except TooBig as error:
                if length == 1:
                    raise error.after(now.generation) from None
                longest = 1
                continue
            if later.is_extinct and length > 1:
                longest = 1
                continue
            if later.cells == now.cells:
                # It repeats, so every further leap of this length can be skipped.
                length *= (end - now.generation) // length
            now = replace(later, generation=now.generation + length)
            yield now

    def placed(self) -> "Pattern":
        """The pattern, moved to the middle of its wrapping plane unless it lies inside already."""
        torus, box = self.rule.torus, self.cells.bounds
        if torus is None or self.cells.cropped(torus) == self.cells:
            return self
        if box.width > torus.width or box.height > torus.height:
            raise DemineError(
                "The pattern is {width}x{height}, "
                "and does not fit its world of {plane_width}x{plane_height}.",
                width=box.width,
                height=box.height,
                plane_width=torus.width,
                plane_height=torus.height,
            )
        return replace(self, cells=self.cells.centred())


def checked_generation(generation: int) -> int:
    if generation > _MOST_GENERATIONS:
        raise DemineError("The pattern's generation is past the limit of {limit:,}.", limit=_MOST_GENERATIONS)
    return generation


def printable(text: str) -> str:
    """Outside text on one line, with nothing that could steer a terminal."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def tidy_name(text: str) -> str:
    return printable(text[: 4 * _LONGEST_NAME])[:_LONGEST_NAME]
