"""Names the groups: by shape and colour first, and then as the rules demand."""

from collections.abc import Collection
from math import dist, pow

from demine.formats.pictures.check import NUMBERS, Check
from demine.formats.pictures.groups import Group, ink_difference
from demine.formats.pictures.marks import name_marks
from demine.formats.pictures.picture import Frame
from demine.formats.pictures.plain import PLAIN, settle
from demine.rules.faces import Face

# Costs are in the unit of distances between shapes.
_UNCLEAR = 0.55
_BROKEN = 0.14
_ODD = 0.04
_WRONG_GROUND = 0.15
_SECOND_COLOUR = 0.08
_CLOSE_CALL = 0.05
_WORTH_TRYING = 0.3


class Naming:
    def __init__(self, groups: list[Group], frame: Frame, cut: Collection[str]) -> None:
        self._groups, self._width, self._cut = groups, frame.width, cut
        owners = {cell: group for group in groups for cell in group.cells}
        self.owners = [owners[cell] for cell in range(len(owners))]
        self._at_cut = {row * frame.width + col for side in cut for row, col in frame.along(side)}
        drawn = [group for group in groups if group.glyph]
        self._model = model = max(drawn, key=_digit_evidence)
        self._costs = {group: _shape_costs(group, model) for group in drawn}
        self.names = {group: min(costs, key=costs.__getitem__) for group, costs in self._costs.items()}
        self.faces: list[str] = []
        self._settle()
        self._weigh_grounds()
        self.names = {group: min(costs, key=costs.__getitem__) for group, costs in self._costs.items()}
        self._settle()
        self._margins: dict[Group, float] = {}
        for _ in range(3):
            if not self._improve():
                break
            self._settle()
        marks = [group for group, name in self.names.items() if name == Face.FLAG]
        self.faces, self._unsure_marks = name_marks(marks, self.faces, frame.width, self._at_cut)

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows(self.faces)

    @property
    def unsure(self) -> set[int]:
        doubted = [group for group in self.names if self._in_doubt(group)]
        return self._unsure_plain.union(self._unsure_marks, *(group.cells for group in doubted))

    def _in_doubt(self, group: Group) -> bool:
        costs, name = self._costs[group], self.names[group]
        if name in NUMBERS and group.distances[name] > _UNCLEAR:
            return True
        overruled = costs.get(name, 0) - min(costs.values())
        return self._margins[group] < _CLOSE_CALL or overruled > 0.1

    def _rows(self, faces: list[str]) -> tuple[str, ...]:
        text = "".join(faces)
        return tuple(text[start : start + self._width] for start in range(0, len(text), self._width))

    def _settle(self) -> None:
        faces = [self.names.get(group, PLAIN) for group in self.owners]
        self.faces, self._unsure_plain = settle(faces, self.owners, self._width, self._at_cut)

    def _weigh_grounds(self) -> None:
        """A digit stands on an open cell, and a question mark on a covered one."""
        plain = [group for group in self._groups if not group.glyph]
        covered = [group for group in plain if self.faces[group.cells[0]] == Face.COVERED]
        for group, costs in self._costs.items():
            to_covered = min((dist(group.look.rim, other.look.rim) for other in covered), default=30)
            to_open = dist(group.look.rim, self._model.look.rim)
            leaning = (to_open - to_covered) / (to_open + to_covered + 6)
            for face in NUMBERS if leaning > 0 else Face.COVERED:
                costs[face] += _WRONG_GROUND * abs(leaning)

    def _rule_cost(self, faces: list[str]) -> float:
        check = Check(self._rows(faces), self._cut)
        return _BROKEN * len(check.broken()) + _ODD * (len(check.overflagged()) + check.strays())

    def _own_cost(self, group: Group, name: str) -> float:
        cost = self._costs[group][name]
        if name in NUMBERS:
            rivals = (other for other, its in self.names.items() if its == name and other is not group)
            rival = next(rivals, None)
            if rival and len(rival.cells) >= len(group.cells) and _unlike(group, rival):
                cost += _SECOND_COLOUR
        return cost * pow(len(group.cells), 0.7)

    def _improve(self) -> bool:
        """Gives each group in turn its cheapest name, and says whether any changed."""
        changed, rules = False, self._rule_cost(self.faces)
        for group, costs in self._costs.items():
            old, least = self.names[group], min(costs.values())
            trials = {old: (rules + self._own_cost(group, old), rules, self.faces)}
            for name in costs.keys() - ({PLAIN, Face.COVERED} if old in (PLAIN, Face.COVERED) else {old}):
                own = self._own_cost(group, name)
                if costs[name] < least + _WORTH_TRYING and own < trials[old][0] + 2 * _CLOSE_CALL:
                    faces = list(self.faces)
                    for cell in group.cells:
                        faces[cell] = Face.COVERED if name == PLAIN else name
                    cost = self._rule_cost(faces)
                    trials[name] = (cost + own, cost, faces)
            best, *others = sorted(trials, key=lambda name: (trials[name][0], name))
            self._margins[group] = trials[others[0]][0] - trials[best][0] if others else 1
            self.names[group], (_, rules, self.faces) = best, trials[best]
            changed |= best != old
        return changed


def _unlike(group: Group, other: Group) -> bool:
    return ink_difference(group, other) > 0.35 or dist(group.look.background, other.look.background) > 14


def _digit_distance(group: Group) -> float:
    return min(group.distances[face] for face in "123")


def _digit_evidence(group: Group) -> float:
    sign = min(group.distances[Face.FLAG], group.distances[Face.MINE], 0.6)
    return (sign - _digit_distance(group)) * pow(len(group.cells), 0.25) * min(1, group.look.ink / 60)


def _shape_costs(group: Group, model: Group) -> dict[str, float]:
    """The cost of each name, with all marks as flags. `model` is the group that most surely is a digit."""
    assert group.glyph
    assert model.glyph
    misfit = min(0.15, max(0, abs(group.glyph.height / (model.glyph.height or 1) - 1) - 0.15) / 2)
    costs = {face: group.distances[face] + misfit for face in NUMBERS}
    costs = {face: cost + 2 * max(0, cost - _UNCLEAR) for face, cost in costs.items()}
    costs[Face.COVERED] = group.distances[Face.QUESTION]
    # What is much less like a digit than the model is a mark that we did not draw, above all on other ground.
    same_ground = max(0, 1 - dist(group.look.background, model.look.background) / 24)
    strange = 0.38 + 0.45 * _digit_distance(model) + 0.1 * same_ground
    costs[Face.FLAG] = min(
        strange, *(group.distances[face] for face in (Face.FLAG, Face.MINE, Face.WRONG_FLAG))
    )
    costs[Face.FLAG] += 0.2 * (group is model and _digit_evidence(model) > 0)
    costs[PLAIN] = min(0.9, 0.05 + (group.look.ink + 2 * group.look.relief) / 200)
    return costs
