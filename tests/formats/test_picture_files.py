"""Picture files become the pixels that a viewer shows."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from demine import DemineError
from demine.formats.pictures import files

GREY, WHITE = bytes([128] * 3), bytes([255] * 3)


def saved(image, kind="png", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "pixel"),
    [
        ("RGB", (1, 2, 3), "png", {}, b"\1\2\3"),
        ("RGB", (1, 2, 3), "webp", {"lossless": True}, b"\1\2\3"),
        ("P", (1, 2, 3), "png", {}, b"\1\2\3"),
        ("P", (1, 2, 3), "png", {"transparency": 0}, WHITE),
        ("RGBA", (0, 0, 0, 127), "png", {}, GREY),
        ("RGBA", (0, 0, 0, 0), "webp", {}, WHITE),
        ("LA", (0, 0), "png", {}, WHITE),
        ("1", 1, "png", {}, WHITE),
        ("I;16", 128 * 257, "png", {}, GREY),
        ("L", 128, "jpeg", {"progressive": True}, GREY),
        ("CMYK", (0, 0, 0, 127), "jpeg", {}, GREY),
    ],
)
def test_colours(mode, colour, kind, options, pixel):
    data = saved(Image.new(mode, (3, 2), colour), kind, **options)
    assert files.fits(data)
    assert files.decode(data).rgb == 6 * pixel


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_picture_is_turned_upright(kind):
    image, exif = Image.new("RGB", (32, 16)), Image.Exif()
    image.paste("white", (0, 0, 16, 16))
    exif[0x0112] = 6
    picture = files.decode(saved(image, kind, exif=exif))
    assert (picture.width, picture.height, picture.rgb[0] > 200, picture.rgb[-1] < 50) == (16, 32, True, True)


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_file_that_is_cut_short(kind):
    data = saved(Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 99).convert("RGB"), kind)
    for length in (12, 30, len(data) // 2):
        with pytest.raises(DemineError, match="damaged or cut short"):
            files.decode(data[:length])


@pytest.mark.parametrize(
    ("size", "cause"),
    [((8000, 5000), "cut short"), ((8001, 5000), "40 megapixels"), ((10**9, 10**9), "40 megapixels")],
)
def test_the_size_is_judged_from_the_header(size, cause):
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
    with pytest.raises(DemineError, match=cause):
        files.decode(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:43])
