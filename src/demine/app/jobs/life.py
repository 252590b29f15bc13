"""The world of one Life window.

An order names something to `do`. With a `view` its answer has a frame, and with `keep` a packed copy of the
world. From such a copy and the orders since, the page can bring a new job to where a lost one was.
"""

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from random import Random
from time import monotonic

from demine.app.jobs import Progress, Work
from demine.app.protocol import Json, Message
from demine.formats.limits import MAX_FILE_BYTES, check_length
from demine.formats.text import decode
from demine.life import LIFE, Box, Pattern, Rule, TooBig, classics, read, write_rle
from demine.life.limits import MAX_REACH, MAX_STEPS, MAX_TORUS_SIDE
from demine.life.packing import pack, pack_tiles, unpack
from demine.life.pattern import tidy_name
from demine.life.reading import read_points
from demine.rules import DemineError
from demine.rules.errors import excerpt

_FRAME_SECONDS = 0.03
_WIDEST_VIEW = 8192
_MOST_HALVINGS = 30


def new_work() -> Work:
    return _World().answer


class _World:
    def __init__(self) -> None:
        self._start = self._now = Pattern()
        self._upload = bytearray()
        self._orders: dict[str, Callable[[Message], Json | None]] = {
            "look": lambda _: None,
            "begin": lambda _: self._start_from(classics.garden()),
            "upload": self._take_chunk,
            "restore": self._restore,
            "open": self._open,
            "save": lambda _: {"rle": write_rle(self._now)},
            "classic": self._classic,
            "minefield": self._minefield,
            "random": self._random,
            "clear": lambda _: self._start_from(Pattern(rule=self._now.rule)),
            "rewind": lambda _: self._start_from(self._start),
            "rule": self._change_rule,
            "paint": self._paint,
            "advance": self._advance,
        }

    def answer(self, request: Json, progress: Progress) -> Json:
        order, answer = Message(request), {"ticket": request["ticket"]}
        try:
            if (kind := order.text("do")) not in self._orders:
                raise DemineError(f"Life has no order {excerpt(kind)}.")
            answer |= self._orders[kind](order) or {}
            if order.has("view"):
                answer["frame"] = self._frame(Message(order.mapping("view")))
            if order.boolean("keep"):
                answer["kept"] = [pack(self._start), pack(self._now)]
        except DemineError as error:
            answer["refusal"] = str(error)
        return answer

    def _start_from(self, pattern: Pattern) -> None:
        self._start = self._now = pattern

    def _take_chunk(self, order: Message) -> None:
        if order.boolean("is_first"):
            self._upload.clear()
        try:
            self._upload += b64decode(order.text("data"), validate=True)
        except ValueError:
            raise DemineError("A part of the file arrived damaged.") from None
        if len(self._upload) > MAX_FILE_BYTES:
            check_length(self._uploaded())

    def _uploaded(self) -> bytes:
        data, self._upload = bytes(self._upload), bytearray()
        return data

    def _restore(self, order: Message) -> None:
        """Takes the packed start, or with `is_now` the packed present."""
        pattern = unpack(self._uploaded().decode("ascii", "replace"))
        if order.boolean("is_now"):
            self._now = pattern
        else:
            self._start_from(pattern)

    def _open(self, order: Message) -> None:
        pattern = read(decode(self._uploaded()))
        self._start_from(replace(pattern, name=pattern.name or tidy_name(order.text("name"))))

    def _start_life_from(self, pattern: Pattern) -> None:
        """Under Conway's rule, and on the present wrapping plane if there is room."""
        torus = self._now.rule.torus
        fits = torus is not None and pattern.cells.cropped(torus) == pattern.cells
        self._start_from(replace(pattern, rule=replace(LIFE, torus=torus if fits else None)))

    def _classic(self, order: Message) -> Json:
        pattern = classics.classic(order.text("name")) if order.has("name") else classics.garden()
        self._start_life_from(pattern)
        return {"is_sprawling": pattern.name in classics.SPRAWLING}

    def _minefield(self, order: Message) -> None:
        self._start_life_from(Pattern(read_points(order.text("cells")).centred(), name="Minefield"))

    def _random(self, order: Message) -> None:
        rule = self._now.rule
        cells = classics.soup(rule.torus or _box(order, MAX_TORUS_SIDE), Random(order.integer("seed")))
        self._start_from(Pattern(cells, rule, name="Random Soup"))

    def _change_rule(self, order: Message) -> Json:
        rule, cells = Rule.parse(order.text("rule")), self._now.cells
        if rule.torus:
            cells = max(
                cells.cropped(rule.torus), cells.centred().cropped(rule.torus), key=lambda c: c.population
            )
        dropped = self._now.population - cells.population
        self._start_from(replace(self._now, cells=cells, rule=rule, generation=0))
        return {"dropped": dropped}

    def _paint(self, order: Message) -> None:
        now, stroke = self._now, read_points(order.text("cells"))
        if now.rule.torus:
            stroke = stroke.cropped(now.rule.torus)
        if now.is_extinct:
            if not (order.boolean("alive") and stroke.population):
                return  # Only a new drawing replaces the start of a pattern that has died.
            now = Pattern(rule=now.rule)
        painted = replace(now, cells=now.cells | stroke if order.boolean("alive") else now.cells - stroke)
        if now.is_extinct or now.generation == self._start.generation:
            self._start = painted
        self._now = painted

    def _advance(self, order: Message) -> Json:
        """With `is_hurried`, goes only as far as it gets in the time of a frame or two."""
        first, deadline = self._now.generation, monotonic() + _FRAME_SECONDS
        steps, is_hurried = order.integer("steps", 0, MAX_STEPS), order.boolean("is_hurried")
        answer: Json = {}
        try:
            for pattern in self._now.run(steps):
                self._now = pattern
                if is_hurried and monotonic() > deadline:
                    break
        except TooBig as error:
            answer["halt"] = str(error)
        return answer | {"steps": self._now.generation - first}

    def _frame(self, view: Message) -> Json:
        now, halvings = self._now, view.integer("halvings", 0, _MOST_HALVINGS)
        tiles = now.cells.seen(_box(view, _WIDEST_VIEW), halvings)
        return {
            "name": now.name,
            "rule": str(now.rule),
            "torus": now.rule.torus and now.rule.torus._asdict(),
            "generation": now.generation,
            "population": now.population,
            "is_start": now.generation == self._start.generation,
            "is_extinct": now.is_extinct,
            "bounds": now.cells.bounds._asdict(),
            "halvings": halvings,
            "places": list(tiles),
            "tiles": pack_tiles(tiles),
        }


def _box(fields: Message, longest_side: int) -> Box:
    left, top = (fields.integer(name, -2 * MAX_REACH, 2 * MAX_REACH) for name in ("left", "top"))
    return Box(left, top, fields.integer("width", 1, longest_side), fields.integer("height", 1, longest_side))
