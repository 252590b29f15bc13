"""Fills in what the coach says."""

from demine.rules.language import _

_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def say(*sentences: str, **values: object) -> str:
    """Whole sentences with their placeholders filled. Each gets a capital, as it may begin with a name."""
    filled = [sentence.format_map(values) for sentence in sentences]
    return " ".join([sentence[0].upper() + sentence[1:] for sentence in filled])


def spell(count: int) -> str:
    """Small counts are words, so that they cannot be taken for a number on the board."""
    return _(_SPELT[count]) if 0 <= count < len(_SPELT) else f"{count:,}"


def percent(chance: float) -> str:
    """A chance in words for people, which rounding never turns into a certainty."""
    if 0 < chance < 0.001:
        return _("under 0.1%")
    if 0.999 < chance < 1:
        return _("over 99.9%")
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"
