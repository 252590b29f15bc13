"""The world of one Life window, in its worker."""

from dataclasses import replace
from random import Random
from time import monotonic

from demine.app.files.upload import Upload
from demine.app.jobs import Worker
from demine.app.protocol.life import (
    Advance,
    ChangeRule,
    Classic,
    Generation,
    LifeAnswer,
    OpenPattern,
    Order,
    Paint,
    PlainOrder,
    Rectangle,
    Restore,
    Run,
    Soup,
    View,
)
from demine.formats.gzipped import unpacked
from demine.formats.text import decode
from demine.life import LIFE, Box, Pattern, Rule, TooBig, classics, read, write_rle
from demine.life.packing import pack, pack_tiles, unpack
from demine.life.pattern import tidy_name
from demine.life.plaintext import read_points
from demine.rules.errors import word

_FRAME_SECONDS = 0.03


def carry_out(request: Run, mines: str, worker: Worker) -> LifeAnswer:
    """`mines` are those of the page's game, as points, for the order that needs them."""
    world = worker.kept(_World)
    data = worker.kept(Upload).gather(request.chunk) if request.chunk else mines.encode()
    if data is None:
        return LifeAnswer()
    answer = world.obey(request.order, data) or LifeAnswer()
    kept = [pack(world.start), pack(world.now)] if request.keep else None
    return replace(answer, frame=world.frame(request.view) if request.view else None, kept=kept)


class _World:
    def __init__(self) -> None:
        self.start = self.now = Pattern()

    def obey(self, order: Order, data: bytes) -> LifeAnswer | None:
        match order:
            case PlainOrder("begin"):
                self._start_from(classics.garden())
            case PlainOrder("save"):
                return LifeAnswer(rle=write_rle(self.now))
            case PlainOrder("clear"):
                self._start_from(Pattern(rule=self.now.rule))
            case PlainOrder("rewind"):
                self._start_from(self.start)
            case PlainOrder("minefield"):
                self._start_life_from(Pattern(read_points(data.decode()).centred(), name="Minefield"))
            case Restore(is_now=is_now):
                self.now = unpack(data.decode("ascii", "replace"))
                self.start = self.start if is_now else self.now
            case OpenPattern(name=name):
                pattern = read(decode(unpacked(data)))
                self._start_from(replace(pattern, name=pattern.name or tidy_name(name)))
                return LifeAnswer(warning=pattern.warning or None)
            case Classic(name=name):
                pattern = classics.garden() if name is None else classics.classic(name)
                self._start_life_from(pattern)
                return LifeAnswer(is_sprawling=pattern.name in classics.SPRAWLING)
            case Soup(seed=seed):
                cells = classics.soup(self.now.rule.torus or _box(order), Random(seed))
                self._start_from(Pattern(cells, self.now.rule, name="Random Soup"))
            case ChangeRule(rule=rule):
                return self._change_rule(Rule.parse(rule))
            case Paint():
                self._paint(order)
            case Advance():
                return self._advance(order)
        return None

    def _start_from(self, pattern: Pattern) -> None:
        self.start = self.now = pattern

    def _start_life_from(self, pattern: Pattern) -> None:
        """Under Conway's rule, and on the present wrapping plane if there is room."""
        torus = self.now.rule.torus
        fits = torus is not None and pattern.cells.cropped(torus) == pattern.cells
        self._start_from(replace(pattern, rule=replace(LIFE, torus=torus if fits else None)))

    def _change_rule(self, rule: Rule) -> LifeAnswer:
        cells = self.now.cells
        if rule.torus:
            cells = max(
                cells.cropped(rule.torus), cells.centred().cropped(rule.torus), key=lambda c: c.population
            )
        dropped = self.now.population - cells.population
        self._start_from(replace(self.now, cells=cells, rule=rule, generation=0))
        return LifeAnswer(dropped=dropped)

    def _paint(self, order: Paint) -> None:
        now, stroke = self.now, read_points(order.cells)
        if now.rule.torus:
            stroke = stroke.cropped(now.rule.torus)
        if now.is_extinct:
            if not (order.alive and stroke.population):
                return  # Only a new drawing replaces the start of a pattern that has died.
            now = Pattern(rule=now.rule)
        painted = replace(now, cells=now.cells | stroke if order.alive else now.cells - stroke)
        if now.is_extinct or now.generation == self.start.generation:
            self.start = painted
        self.now = painted

    def _advance(self, order: Advance) -> LifeAnswer:
        first, deadline, halt = self.now.generation, monotonic() + _FRAME_SECONDS, None
        try:
            for pattern in self.now.run(order.steps):
                self.now = pattern
                if order.is_hurried and monotonic() > deadline:
                    break
        except TooBig as error:
            halt = word(error)
        return LifeAnswer(steps=self.now.generation - first, halt=halt)

    def frame(self, view: View) -> Generation:
        now = self.now
        tiles = now.cells.seen(_box(view), view.halvings)
        return Generation(
            name=now.name,
            rule=str(now.rule),
            torus=Rectangle(**now.rule.torus._asdict()) if now.rule.torus else None,
            generation=now.generation,
            population=now.population,
            is_start=now.generation == self.start.generation,
            is_extinct=now.is_extinct,
            bounds=Rectangle(**now.cells.bounds._asdict()),
            halvings=view.halvings,
            places=list(tiles),
            tiles=pack_tiles(tiles),
        )


def _box(area: View | Soup) -> Box:
    return Box(area.left, area.top, area.width, area.height)
