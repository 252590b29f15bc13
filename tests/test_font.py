import string

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from scripts.font import build

PIXEL = build.UNITS_PER_PIXEL
each_weight = pytest.mark.parametrize("weight", build.FILE_NAMES)


def committed(weight):
    return TTFont(build.FONTS / build.FILE_NAMES[weight])


def outlines(font):
    pens = {name: RecordingPen() for name in font.getGlyphOrder()}
    for name, glyph in font.getGlyphSet().items():
        glyph.draw(pens[name])
    return {name: pen.value for name, pen in pens.items()}


def is_inked(glyph, x, y):
    pen = PointInsidePen(None, ((x + 0.5) * PIXEL, (y + 0.5) * PIXEL))
    glyph.draw(pen)
    return pen.getResult()


def block(name, row="#"):
    return "\n".join([name, *[row] * build.ROWS])


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fonts")
    build.write_fonts(folder)
    return folder


@pytest.mark.parametrize("name", ["sans", "sans-bold", "sans-large", "sans-large-bold"])
def test_committed_font_is_what_the_source_builds(name, fresh):
    font, rebuilt = (TTFont(folder / f"demine-{name}.woff2") for folder in (build.FONTS, fresh))
    assert outlines(font) == outlines(rebuilt), "run scripts/font/build.py"
    assert font.getBestCmap() == rebuilt.getBestCmap()
    assert font["hmtx"].metrics == rebuilt["hmtx"].metrics
    assert font["head"].unitsPerEm == rebuilt["head"].unitsPerEm
    assert font["head"].modified == rebuilt["head"].modified
    assert vars(font["hhea"]) == vars(rebuilt["hhea"])
    assert font["OS/2"].usWeightClass == rebuilt["OS/2"].usWeightClass


@each_weight
def test_outlines_fill_exactly_the_drawn_pixels(weight):
    font = committed(weight)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    rows = range(-build.DESCENT, build.USUAL.ascent)
    for character, picture in build.read_alphabets()[weight].items():
        glyph = glyphs[names[ord(character)]]
        filled = {(x, y) for x in range(picture.width + 1) for y in rows if is_inked(glyph, x, y)}
        assert filled == picture.ink, character


def test_an_enlarged_letter_keeps_its_thin_strokes_and_its_symmetry():
    letters = build.read_alphabets()["regular"]
    tee = letters["T"].enlarged()
    assert tee.width == letters["T"].width + 2
    top = build.LARGE.cap_height - 1
    assert tee.ink == {(x, top) for x in range(tee.width)} | {(tee.width // 2, y) for y in range(top)}
    for large in (letters[each].enlarged() for each in "AHOVo"):
        assert large.ink == {(large.width - 1 - x, y) for x, y in large.ink}


@each_weight
def test_font_covers_the_characters_of_the_page(weight):
    wanted = string.ascii_letters + string.digits + string.punctuation + " \u00a0×−–—…\u2018’“”·←→↑↓±°≈"
    assert set(map(ord, wanted)) <= set(committed(weight).getBestCmap())


@each_weight
def test_digits_are_equally_wide(weight):
    font = committed(weight)
    assert len({font["hmtx"][font.getBestCmap()[ord(digit)]][0] for digit in string.digits}) == 1


@each_weight
def test_an_11_px_font_fills_a_13_px_line_in_whole_pixels(weight):
    font = committed(weight)
    pixel = font["head"].unitsPerEm / 11
    assert (font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap) == (11 * pixel, -2 * pixel, 0)


def test_neighbouring_pixels_merge_into_one_outline():
    square = build.Picture.from_rows(["##", "##"])
    assert list(build.contours(square.ink)) == [[(0, 7), (0, 9), (2, 9), (2, 7)]]


def test_bold_is_smeared_unless_it_is_drawn():
    text = "\n\n".join([block("a"), block("b"), "[bold]", block("b", "#.#")])
    bold = build.parse_alphabets(text)["bold"]
    assert bold["a"] == build.Picture.from_rows(["##"] * build.ROWS)
    assert bold["b"] == build.Picture.from_rows(["#.#"] * build.ROWS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no regular glyph"),
        ("a\n#\n#", "'a' needs 11 rows"),
        (block("a b"), "11 rows of 2 pictures"),
        (block("a") + "#", "'a' must be a rectangle"),
        (block("a", "x"), "'a' must be a rectangle"),
        (block("ab"), "'ab' is neither one character"),
        (block("a a", "# #"), "'a' is drawn twice"),
    ],
)
def test_a_bad_picture_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        build.parse_alphabets(text)
