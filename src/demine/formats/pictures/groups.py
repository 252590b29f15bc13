"""Groups the cells that look alike."""

from dataclasses import dataclass, field, replace
from math import dist, hypot

from demine.formats.pictures import lanes, shapes
from demine.formats.pictures.cells import Look, Sheet
from demine.formats.pictures.digits import distances
from demine.formats.pictures.glyphs import Glyph, lift
from demine.formats.pictures.picture import Frame

_SAME_RIM = 5
_SAME_BACKGROUND = 14
_SAME_INSIDE = 0.25
"""As a share of all the ink."""
_MOST_GROUPS = 400
_SAMPLES = 4


@dataclass(eq=False)
class Group:
    look: Look
    cells: list[int] = field(default_factory=list)
    """Counted in reading order."""
    glyph: Glyph | None = None
    distances: dict[str, float] = field(default_factory=dict)
    """From the glyph to each face."""

    @property
    def nearest(self) -> str:
        return min(self.distances, key=self.distances.__getitem__)

    @property
    def strange(self) -> bool:
        return len(self.cells) < 3 and min(self.distances.values(), default=0) > 0.45


def find_groups(sheet: Sheet, frame: Frame) -> list[Group]:
    """The largest first. There are none if the cells are too varied to be a board's."""
    plain: list[Group] = []
    drawn: list[Group] = []
    known: dict[Look, Group] = {}
    for index, look in enumerate(sheet.looks(frame)):
        if look not in known:
            known[look] = _plain_group(look, plain) if look.plain else _drawn_group(look, drawn)
            if len(plain) + len(drawn) > _MOST_GROUPS:
                return []
        known[look].cells.append(index)
    if len(drawn) > max(50, 0.85 * frame.width * frame.height):
        return []
    for group in drawn:
        samples = (frame.part(*divmod(index, frame.width)) for index in group.cells[:_SAMPLES])
        pixels = lanes.mean([lanes.sample(sheet.picture, part, shapes.SIZE)[0] for part in samples])
        group.glyph = lift(pixels, group.look.background, frame.cell_height)
        group.distances = distances(group.glyph.shape)
    return _largest_first(plain + _merged(drawn))


def _largest_first(groups: list[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: -len(group.cells))


def _plain_group(look: Look, groups: list[Group]) -> Group:
    for group in groups:
        if dist(look.rim, group.look.rim) < _SAME_RIM:
            return group
    groups.append(Group(look))
    return groups[-1]


def _drawn_group(look: Look, groups: list[Group]) -> Group:
    limit = _SAME_INSIDE * hypot(*look.inside)
    for group in groups:
        other = group.look
        if (
            dist(look.background, other.background) < _SAME_BACKGROUND
            and dist(look.inside, other.inside) < limit
        ):
            return group
    groups.append(Group(look))
    return groups[-1]


def _merged(groups: list[Group]) -> list[Group]:
    """Joins groups whose pixels differ only as scaling makes them: they have one shape and one colour."""
    merged: list[Group] = []
    for group in _largest_first(groups):
        if twin := next((other for other in merged if _alike(group, other)), None):
            share = len(group.cells) / (len(group.cells) + len(twin.cells))
            twin.cells += group.cells
            assert twin.glyph
            assert group.glyph
            twin.glyph = replace(twin.glyph, shape=shapes.blend(twin.glyph.shape, group.glyph.shape, share))
        else:
            merged.append(group)
    for group in merged:
        assert group.glyph
        group.distances = distances(group.glyph.shape)
    return merged


def _alike(group: Group, other: Group) -> bool:
    assert group.glyph
    assert other.glyph
    return (
        dist(group.look.background, other.look.background) < _SAME_BACKGROUND
        and ink_difference(group, other) < 0.25
        and dist(group.glyph.shape, other.glyph.shape) < (0.33 if group.nearest == other.nearest else 0.15)
    )


def ink_difference(group: Group, other: Group) -> float:
    """As a share of the inks' contrast."""
    assert group.glyph
    assert other.glyph
    contrast = max(dist(each.glyph.ink, each.look.background) for each in (group, other) if each.glyph)
    return dist(group.glyph.ink, other.glyph.ink) / (contrast + 1)
