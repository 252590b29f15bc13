"""Build the classic look's pixel fonts from glyphs.txt: `python scripts/font/build.py`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

SOURCE = Path(__file__).resolve().with_name("glyphs.txt")
FONTS = SOURCE.parents[2] / "src" / "demine" / "web" / "fonts"
FILE_NAMES = {"regular": "demine-sans.woff2", "bold": "demine-sans-bold.woff2"}

CAP_HEIGHT = 9
DESCENT = 2
LETTER_GAP = 1
ROWS = CAP_HEIGHT + DESCENT

UNITS_PER_PIXEL = 64
# 1 January 2000, in seconds since 1904: a fixed date makes every build the same.
TIMESTAMP = 3_029_529_600

Point = tuple[int, int]


class Size(NamedTuple):
    """In pixels. Ascent and descent fill a line exactly, which puts the baseline on a whole pixel."""

    family: str
    em: int
    ascent: int
    descent: int
    cap_height: int
    x_height: int


USUAL = Size("Demine Sans", 11, 11, DESCENT, CAP_HEIGHT, 6)
# For a small screen with large pixels, where the usual size is too small and twice that too large.
LARGE = Size("Demine Sans Large", 14, 14, 3, 11, 8)


@dataclass(frozen=True)
class Picture:
    """A glyph's inked pixels, each named by its lower left corner, with y rising from the baseline."""

    width: int
    ink: frozenset[Point]

    @classmethod
    def from_rows(cls, rows: list[str]) -> "Picture":
        ink = {
            (x, CAP_HEIGHT - 1 - y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"
        }
        return cls(len(rows[0]), frozenset(ink))

    def smeared(self) -> "Picture":
        return Picture(self.width + 1, self.ink | {(x + 1, y) for x, y in self.ink})

    def enlarged(self) -> "Picture":
        """Spreads the pixels apart and joins them up again, so that each stroke stays one pixel wide."""
        middle = self.width // 2
        new_columns = (
            [] if self.width < 4 else [2] if self.width == 4 else [middle - 1 + self.width % 2, middle + 1]
        )

        def moved(x: int, y: int) -> Point:
            return x + sum(x >= column for column in new_columns), y + (y >= 2) + (y >= 5)

        width = self.width + len(new_columns)
        ink = {moved(*point) for point in self.ink}
        for (x, y), (dx, dy) in product(self.ink, [(1, 0), (0, 1), (1, 1), (-1, 1)]):
            is_corner = dx and dy and {(x + dx, y), (x, y + dy)} & self.ink
            if (x + dx, y + dy) in self.ink and not is_corner:
                # A pixel halfway leans outwards, which keeps a curve round and a letter symmetrical.
                ends = moved(x, y), moved(x + dx, y + dy)
                outer_x = max((end[0] for end in ends), key=lambda each: abs(2 * each - width + 1))
                outer_y = max((end[1] for end in ends), key=lambda each: abs(2 * each - LARGE.x_height + 1))
                across, up = (one + other for one, other in zip(*ends, strict=True))
                ink.add((outer_x if across % 2 else across // 2, outer_y if up % 2 else up // 2))
        # A thin letter, or a space, gains room instead.
        return Picture(width if new_columns else width + 1, frozenset(ink))


Alphabet = dict[str, Picture]
MISSING_GLYPH = Picture.from_rows(["#####", *["#...#"] * (CAP_HEIGHT - 2), "#####"])


def parse_character(name: str) -> str:
    if re.fullmatch(r"U\+[0-9A-Fa-f]{4}", name):
        return chr(int(name[2:], 16))
    if len(name) != 1:
        raise ValueError(f"{name!r} is neither one character nor a code point like U+0020")
    return name


def parse_block(lines: list[str]) -> Iterator[tuple[str, Picture]]:
    names, *rows = (line.split() for line in lines)
    if len(rows) != ROWS or any(len(row) != len(names) for row in rows):
        raise ValueError(f"the block {' '.join(names)!r} needs {ROWS} rows of {len(names)} pictures")
    for column, name in enumerate(names):
        picture = [row[column] for row in rows]
        if len(set(map(len, picture))) != 1 or set("".join(picture)) - {"#", "."}:
            raise ValueError(f"the picture of {name!r} must be a rectangle of '#' and '.'")
        yield parse_character(name), Picture.from_rows(picture)


def parse_alphabets(text: str) -> dict[str, Alphabet]:
    """The complete regular and bold alphabets. Raises ValueError, naming the glyph, for a bad picture."""
    drawn: dict[str, Alphabet] = {"[regular]": {}, "[bold]": {}}
    section = drawn["[regular]"]
    lines = [line.strip() for line in text.splitlines() if not line.startswith("//")]
    blocks = [list(group) for filled, group in groupby(lines, key=bool) if filled]
    for block in blocks:
        if len(block) == 1 and block[0] in drawn:
            section = drawn[block[0]]
            continue
        for character, picture in parse_block(block):
            if character in section:
                raise ValueError(f"{character!r} is drawn twice")
            section[character] = picture
    regular = drawn["[regular]"]
    if not regular:
        raise ValueError("no regular glyph is drawn")
    smeared = {character: picture.smeared() for character, picture in regular.items()}
    return {"regular": regular, "bold": smeared | drawn["[bold]"]}


def read_alphabets(source: Path = SOURCE) -> dict[str, Alphabet]:
    return parse_alphabets(source.read_text(encoding="utf-8-sig"))


def boundary(ink: frozenset[Point]) -> set[tuple[Point, Point]]:
    """The clockwise pixel edges that no two pixels share. A shared edge would show as a seam."""
    edges: set[tuple[Point, Point]] = set()
    for x, y in ink:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update((corners[i - 1], corners[i]) for i in range(4))
    return {(start, end) for start, end in edges if (end, start) not in edges}


def contours(ink: frozenset[Point]) -> Iterator[list[Point]]:
    """The corners of each closed outline around the ink."""
    edges = boundary(ink)
    while edges:
        start, point = min(edges)
        edges.remove((start, point))
        corners = [start]
        dx, dy = point[0] - start[0], point[1] - start[1]
        while point != start:
            x, y = point
            # Turning right first keeps apart the pixels that touch only at a corner.
            headings = [(dy, -dx), (dx, dy), (-dy, dx)]
            heading = next((i, j) for i, j in headings if (point, (x + i, y + j)) in edges)
            if heading != (dx, dy):
                corners.append(point)
            dx, dy = heading
            point = (x + dx, y + dy)
            edges.remove(((x, y), point))
        yield corners


def draw_glyph(picture: Picture) -> Glyph:
    pen = TTGlyphPen(None)
    for contour in contours(picture.ink):
        first, *rest = ((x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL) for x, y in contour)
        pen.moveTo(first)
        for corner in rest:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def advance_and_bearing(picture: Picture) -> tuple[int, int]:
    left = min((x for x, _ in picture.ink), default=0)
    return (picture.width + LETTER_GAP) * UNITS_PER_PIXEL, left * UNITS_PER_PIXEL


def build_font(weight: str, alphabet: Alphabet, size: Size = USUAL) -> TTFont:
    is_bold = weight == "bold"
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(alphabet)}
    pictures = {".notdef": MISSING_GLYPH} | {name: alphabet[chr(code)] for code, name in names.items()}
    ascent, descent = size.ascent * UNITS_PER_PIXEL, size.descent * UNITS_PER_PIXEL

    builder = FontBuilder(size.em * UNITS_PER_PIXEL)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP, macStyle=int(is_bold))
    builder.setupGlyphOrder(list(pictures))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: draw_glyph(picture) for name, picture in pictures.items()})
    builder.setupHorizontalMetrics({name: advance_and_bearing(picture) for name, picture in pictures.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(
        {
            "familyName": size.family,
            "styleName": weight.title(),
            "fullName": f"{size.family} {weight.title()}",
            "psName": f"{size.family.replace(' ', '')}-{weight.title()}",
        },
        mac=False,
    )
    builder.setupOS2(
        usWeightClass=700 if is_bold else 400,
        fsSelection=0x20 if is_bold else 0x40,
        fsType=0,
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        sCapHeight=size.cap_height * UNITS_PER_PIXEL,
        sxHeight=size.x_height * UNITS_PER_PIXEL,
    )
    builder.setupPost(
        keepGlyphNames=False, underlinePosition=-UNITS_PER_PIXEL, underlineThickness=UNITS_PER_PIXEL
    )
    builder.font.flavor = "woff2"
    return builder.font


def write_fonts(folder: Path) -> None:
    alphabets = read_alphabets()
    for weight, alphabet in alphabets.items():
        build_font(weight, alphabet).save(folder / FILE_NAMES[weight])
    large = {character: picture.enlarged() for character, picture in alphabets["regular"].items()}
    bold = {character: picture.smeared() for character, picture in large.items()}
    for weight, alphabet in (("regular", large), ("bold", bold)):
        build_font(weight, alphabet, LARGE).save(folder / FILE_NAMES[weight].replace("sans", "sans-large"))


if __name__ == "__main__":
    write_fonts(FONTS)
