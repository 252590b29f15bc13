from collections import Counter
from itertools import product
from random import Random

import pytest

from demine.life import Box, Cells, Pattern, Rule, TooBig, classics, limits, read

PULSAR = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"
GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"


def history(pattern, steps):
    generations = [pattern]
    for _ in range(steps):
        generations.append(generations[-1].after(1))
    return generations


def plain_step(cells, rule):
    """The definition, a cell at a time."""
    torus = rule.torus

    def wrap(x, y):
        if not torus:
            return x, y
        return (x - torus.left) % torus.width + torus.left, (y - torus.top) % torus.height + torus.top

    around = [offset for offset in product((-1, 0, 1), repeat=2) if offset != (0, 0)]
    counts = Counter(wrap(x + dx, y + dy) for x, y in cells for dx, dy in around)
    everywhere = (
        {wrap(*cell) for cell in product(range(torus.width), range(torus.height))} if torus else set()
    )
    return {
        cell
        for cell in cells | set(counts) | everywhere
        if counts[cell] in (rule.survives if cell in cells else rule.born)
    }


@pytest.mark.parametrize(
    ("body", "populations"),
    [
        ("2o$2o!", [4]),
        ("b2o$o2bo$b2o!", [6]),
        ("3o!", [3, 3]),
        ("b3o$3o!", [6, 6]),
        ("2o$2o$2b2o$2b2o!", [8, 6]),
        (PULSAR, [48, 56, 72]),
    ],
)
def test_still_lifes_and_oscillators(body, populations):
    *cycle, again = history(read(body), len(populations))
    assert [each.population for each in cycle] == populations
    assert again.cells == cycle[0].cells
    assert all(each.cells != again.cells for each in cycle[1:])


def test_pentadecathlon():
    generations = history(read("2bo4bo$2ob4ob2o$2bo4bo!"), 15)
    assert (generations[0].population, generations[3].population) == (12, 40)
    assert [each.generation for each in generations if each.cells == generations[0].cells] == [0, 15]


@pytest.mark.parametrize(
    ("body", "populations", "dx", "dy"),
    [("bo$2bo$3o!", [5, 5, 5, 5], 1, 1), ("bo2bo$o$o3bo$4o!", [9, 12, 9, 12], -2, 0)],
)
def test_spaceships(body, populations, dx, dy):
    ship = read(body)
    assert [each.population for each in history(ship, 3)] == populations
    for periods in (1, 1000):
        assert set(ship.after(4 * periods).cells) == {
            (x + dx * periods, y + dy * periods) for x, y in ship.cells
        }


@pytest.mark.parametrize(
    ("body", "at_100", "peak", "peak_at", "last_but_one", "settled", "settled_at"),
    [("b2o$2o$bo!", 121, 319, 821, 118, 116, 1103), ("bo$3bo$2o2b3o!", 76, 1057, 4408, 635, 633, 5206)],
)
def test_long_lives(body, at_100, peak, peak_at, last_but_one, settled, settled_at):
    counts = [each.population for each in history(read(body), settled_at + 60)]
    assert counts[100] == at_100
    assert (max(counts), counts[peak_at]) == (peak, peak)
    assert counts[settled_at - 1] == last_but_one
    assert set(counts[settled_at:]) == {settled}
    assert read(body).after(settled_at + 2000).population == settled


def test_diehard_vanishes_and_a_run_stops_there():
    diehard = read("6bo$2o$bo3b3o!")
    assert (diehard.after(129).population, diehard.after(130).population) == (2, 0)
    assert list(diehard.run(1000))[-1].generation == 130
    assert diehard.after(1000).generation == 1000


@pytest.mark.parametrize("gliders", [1, 2, 50])
def test_gosper_gun(gliders):
    gun = read(GUN)
    later = gun.after(30 * gliders)
    assert later.population == 36 + 5 * gliders
    assert set(gun.cells) <= set(later.cells)


@pytest.mark.parametrize("grid", ["", ":T70,9", ":T1,1", ":T2,3", ":T62,64"])
@pytest.mark.parametrize("name", ["B3/S23", "B36/S23", "B2/S", "B3678/S34678", "B1357/S02468", "B1/S8"])
def test_agrees_with_the_definition(name, grid):
    rule = Rule.parse(name + grid)
    start = Pattern(classics.soup(rule.torus or Box(-20, 50, 30, 24), Random(name)), rule)
    cells = set(start.cells)
    for steps in range(1, 12):
        cells = plain_step(cells, rule)
        assert set(start.after(steps).cells) == cells


def test_birth_from_nothing_on_a_torus():
    empty = Pattern(rule=Rule.parse("B0/S:T5,4"))
    assert [empty.after(steps).population for steps in (1, 2, 17)] == [20, 0, 20]


def test_a_glider_comes_round_a_torus():
    glider = read("x = 3, y = 3, rule = B3/S23:T10,10\nbo$2bo$3o!")
    assert glider.after(20).cells != glider.cells == glider.after(40).cells


def test_an_escaped_glider_stays_small():
    assert len(read("bo$2bo$3o!").after(20_000).cells.tiles) <= 4


def test_a_repeating_pattern_skips_ahead():
    blinker = read("3o!")
    assert blinker.after(10**12 - 1).cells == blinker.after(1).cells


def test_growth_stops_at_the_last_generation_within_the_limit(monkeypatch):
    first_over = next(each.generation for each in history(read(GUN), 200) if each.population > 70)
    monkeypatch.setattr(limits, "MAX_POPULATION", 70)
    with pytest.raises(TooBig, match=r"After generation \d+ the pattern grows past") as refusal:
        read(GUN).after(2000)
    assert int(str(refusal.value).split()[2]) >= first_over - 1


def test_a_glider_stops_at_the_edge_of_reach():
    with pytest.raises(TooBig, match="from the centre"):
        read("#P 999999990 0\nx = 3, y = 3\nbo$2bo$3o!").after(100)


@pytest.mark.parametrize("halvings", [0, 1, 3, 7, 20])
def test_a_shrunk_view_has_a_dot_wherever_there_is_a_cell(halvings):
    rng = Random(halvings)
    points = {(rng.randint(-300, 300), rng.randint(-300, 300)) for _ in range(400)}
    cells = Cells.of(points)
    dots = Cells(cells.seen(Box(-400, -400, 800, 800), halvings))
    assert set(dots) == {(x >> halvings, y >> halvings) for x, y in points}
    xs, ys = zip(*points, strict=True)
    assert cells.bounds == (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def test_the_classics_do_what_their_group_says():
    def group(title):
        return [classics.classic(name) for name in classics.GROUPS[title]]

    assert all(each.after(1).cells == each.cells for each in group("Still Lifes"))
    assert all(each.after(1).cells != each.cells == each.after(30).cells for each in group("Oscillators"))
    for ship in group("Spaceships"):
        assert ship.after(4).cells != ship.cells == ship.after(4).cells.centred()
    assert all(each.after(6000).population > each.after(3000).population for each in group("Endless Growth"))


def test_nothing_in_the_garden_collides():
    garden = classics.garden()
    assert garden.after(600).population == garden.population + 5 * 20
