"""Which level a stored game is listed under, and in which order to list such names."""

from collections.abc import Iterable

from demine.rules import LEVELS, parse_level
from demine.rules.levels import level_of_size


def level_name(played: str) -> str:
    """The level that was played. A custom size counts as the named level that is this size and no more."""
    if played in LEVELS:
        return played
    level = parse_level(played)
    return level_of_size(level.width, level.height, level.mines).name


def level_names(played: Iterable[str]) -> list[str]:
    """Levels share a table when they have the same size and rules, as Hard and Expert can."""
    return sorted(set(map(level_name, played)), key=level_rank)


def can_be_shared(size: str, rules: str) -> bool:
    """Whether a level that brings rules of its own has this size and these rules."""
    words = rules.split()
    return any(
        level.size == size
        and ((level.flags_win and "flags-win" in words) or (level.no_guess and "no-guess" in words))
        for level in LEVELS.values()
    )


def level_rank(name: str) -> tuple[int, ...]:
    """Named levels first, then other sizes from the smallest."""
    level = parse_level(name)
    place = list(LEVELS).index(name) if name in LEVELS else len(LEVELS)
    return place, level.width * level.height, level.mines
