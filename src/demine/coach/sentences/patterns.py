"""The patterns that players know by name."""

from demine.coach.language import say
from demine.rules import Position, bits
from demine.rules.language import _
from demine.solver.proving.patterns import Pattern


def about_pattern(pattern: Pattern, position: Position) -> str:
    if pattern.is_reduced:
        shown = "-".join(str(position.numbers[at]) for at in bits.indices(pattern.numbers))
        reduced = _("Take away the mines that you already know, and this {shown} becomes the {name} pattern.")
        return say(reduced, shown=shown, name=pattern.name)
    return {
        "1-2-2-1": _("This is the 1-2-2-1 pattern: along a wall, the mines face the two 2s."),
        "1-2-1": _("This is the 1-2-1 pattern: along a wall, the mines face the two 1s."),
        "1-2": _(
            "This is the 1-2 pattern: the cell that only the 2 touches is a mine, "
            "and any cell that only the 1 touches is safe."
        ),
        "1-1": _(
            "This is the 1-1 pattern: the two 1s share one mine, "
            "so a cell that only one of them touches is safe."
        ),
    }[pattern.name]


def pattern_title(pattern: Pattern | None, lesson_id: str) -> str | None:
    """What a proof is called, if it is more than the title of its lesson says."""
    if pattern is None:
        return {"holes": _("A hole pattern"), "corners": _("A corner pattern")}.get(lesson_id)
    title = {
        "reducing": _("A hidden {name} pattern"),
        "holes": _("The {name} pattern, in a hole"),
        "corners": _("The {name} pattern, at a corner"),
    }.get(lesson_id)
    return title and title.format(name=pattern.name)
