"""Gathers the moments of many games by lesson, and words the evidence."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from demine.coach.findings import Moment
from demine.coach.language import say, spell
from demine.coach.lessons.catalogue import LESSONS
from demine.rules.language import ngettext

_WEEK_MS = 7 * 24 * 3_600_000
_WEIGHTS = {"mine": 3, "needless_guess": 3, "poor_guess": 2, "slow": 1}
_WEIGHT_OF_THIS_WEEK = 3


class Sighting(NamedTuple):
    game: str
    started_at: int
    moment: Moment


class WeakSpot(NamedTuple):
    lesson: str
    evidence: list[str]
    sightings: list[Sighting]
    """Newest first."""


def weak_spots(sightings: Iterable[Sighting], now_ms: int) -> list[WeakSpot]:
    """The weakest first. A miss weighs more than a wait, and this week more than those before."""
    by_lesson = defaultdict(list)
    for each in sorted(sightings, key=lambda each: (each.started_at, each.moment.event), reverse=True):
        if each.moment.lesson in LESSONS:
            by_lesson[each.moment.lesson].append(each)
    since = now_ms - _WEEK_MS

    def weight(each: Sighting) -> int:
        return _WEIGHTS[each.moment.kind] * (_WEIGHT_OF_THIS_WEEK if each.started_at > since else 1)

    spots = [WeakSpot(lesson, _evidence(seen, since), seen) for lesson, seen in by_lesson.items()]
    return sorted(spots, key=lambda spot: -sum(map(weight, spot.sightings)))


def _evidence(sightings: list[Sighting], since: int) -> list[str]:
    said = []
    for words, kinds in (
        (_missed, ("mine", "needless_guess")),
        (_guessed, ("poor_guess",)),
        (_slow, ("slow",)),
    ):
        are_recent = [each.started_at > since for each in sightings if each.moment.kind in kinds]
        recent, earlier = are_recent.count(True), are_recent.count(False)
        if not are_recent:
            continue
        this_week, before = words(recent or earlier)
        also = ngettext("It also happened once before.", "It also happened {earlier} times before.", earlier)
        sentences = [this_week, also] if recent and earlier else [this_week if recent else before]
        said.append(say(*sentences, count=spell(recent or earlier), earlier=spell(earlier)))
    return said


def _missed(count: int) -> tuple[str, str]:
    return ngettext(
        "You missed it once this week.", "You missed it {count} times this week.", count
    ), ngettext(
        "You missed it once in earlier weeks.", "You missed it {count} times in earlier weeks.", count
    )


def _slow(count: int) -> tuple[str, str]:
    return ngettext(
        "You were slow to see it once this week.", "You were slow to see it {count} times this week.", count
    ), ngettext(
        "You were slow to see it once in earlier weeks.",
        "You were slow to see it {count} times in earlier weeks.",
        count,
    )


def _guessed(count: int) -> tuple[str, str]:
    return ngettext(
        "You missed a much safer guess once this week.",
        "You missed a much safer guess {count} times this week.",
        count,
    ), ngettext(
        "You missed a much safer guess once in earlier weeks.",
        "You missed a much safer guess {count} times in earlier weeks.",
        count,
    )
