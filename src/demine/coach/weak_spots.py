"""Gathers the moments of many games by lesson, and words the evidence."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from demine.coach.findings import Moment
from demine.coach.language import say, spell
from demine.coach.lessons.catalogue import LESSONS
from demine.rules.language import N_, _, ngettext
from demine.solver.proving.patterns import PATTERNS

_WEEK_MS = 7 * 24 * 3_600_000
_WEIGHTS = {"mine": 3, "needless_guess": 3, "poor_guess": 2, "slow": 1}
_WEIGHT_OF_THIS_WEEK = 3

# Each for this week alone, for earlier alone, and for both.
_MISSED = (
    N_("You missed {idea} {times} this week."),
    N_("You missed {idea} {earlier} in earlier weeks."),
    N_("You missed {idea} {times} this week, and {earlier} before."),
)
_SLOW = (
    N_("You were slow to see {idea} {times} this week."),
    N_("You were slow to see {idea} {earlier} in earlier weeks."),
    N_("You were slow to see {idea} {times} this week, and {earlier} before."),
)
_GUESSED = (
    N_("You passed up a much safer guess {times} this week."),
    N_("You passed up a much safer guess {earlier} in earlier weeks."),
    N_("You passed up a much safer guess {times} this week, and {earlier} before."),
)
_SENTENCES = {_MISSED: ("mine", "needless_guess"), _GUESSED: ("poor_guess",), _SLOW: ("slow",)}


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

    spots = [WeakSpot(lesson, _evidence(lesson, seen, since), seen) for lesson, seen in by_lesson.items()]
    return sorted(spots, key=lambda spot: -sum(map(weight, spot.sightings)))


def _evidence(lesson: str, sightings: list[Sighting], since: int) -> list[str]:
    said = []
    for (this_week, before, both), kinds in _SENTENCES.items():
        are_recent = [each.started_at > since for each in sightings if each.moment.kind in kinds]
        recent, earlier = are_recent.count(True), are_recent.count(False)
        if are_recent:
            sentence = _(both if recent and earlier else this_week if recent else before)
            idea = lesson if lesson in PATTERNS else _("this")
            said.append(say(sentence, idea=idea, times=_times(recent), earlier=_times(earlier)))
    return said


def _times(count: int) -> str:
    if count == 2:
        return _("twice")
    return ngettext("once", "{count} times", count).format(count=spell(count))
