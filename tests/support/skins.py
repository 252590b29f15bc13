"""Paints positions in invented skins, each chosen by a seed, for the recogniser to read."""

import colorsys
import io
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from demine.formats.pictures.picture import Frame, Picture

STYLES = ("bevelled", "ruled", "gapped", "chequered", "bare", "tinted", "shaded", "glossy", "outlined")
_FINE = 96
_CLASSIC_INKS = ("#00f", "#080", "#f00", "#008", "#800", "#088", "#000", "#666")
_DOTS = (
    "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    ".###. #...# ....# ..##. .#... #.... #####",
    "####. ....# ....# .###. ....# ....# ####.",
    "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "##### #.... ####. ....# ....# #...# .###.",
    ".###. #.... #.... ####. #...# #...# .###.",
    "##### ....# ...#. ..#.. ..#.. .#... .#...",
    ".###. #...# #...# .###. #...# #...# .###.",
)


def position(seed, width=9, height=9, *, lost=False):
    """The rows of a game played part of the way."""
    chance = Random(seed)
    cells = [(row, col) for row in range(height) for col in range(width)]
    mines = set(chance.sample(cells, round(len(cells) * chance.uniform(0.13, 0.22))))
    around = {
        (row, col): [
            (y, x)
            for y in range(max(0, row - 1), min(height, row + 2))
            for x in range(max(0, col - 1), min(width, col + 2))
        ]
        for row, col in cells
    }
    counts = {cell: len(mines.intersection(around[cell])) for cell in cells if cell not in mines}
    faces, reached = {}, [min(counts, key=counts.get)]
    goal = len(counts) * chance.uniform(0.25, 0.9)
    while len(faces) < goal:
        choices = [cell for cell in reached if cell in counts and cell not in faces]
        queue = [chance.choice(choices or list(counts))]
        for cell in queue:
            if cell not in faces:
                faces[cell] = str(counts[cell])
                reached += around[cell]
                queue += [] if counts[cell] else around[cell]
    flagging = chance.choice((0, 0.4, 0.9))
    faces |= {cell: "F" for cell in sorted(mines.intersection(reached)) if chance.random() < flagging}
    if lost and (hidden := sorted(mines - faces.keys())):
        faces |= dict.fromkeys(hidden, "*") | {chance.choice(hidden): "!"}
    return ["".join(faces.get((row, col), ".") for col in range(width)) for row in range(height)]


def _shade(hue, lightness, saturation):
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, lightness, saturation))


def _lighter(colour, levels):
    return tuple(max(0, min(255, part + levels)) for part in colour)


class Skin:
    """`fonts` are files to choose from, besides Pillow's own font and one of dots."""

    def __init__(self, seed, style=None, fonts=()):
        self._chance = chance = Random(seed)
        self.style = style or chance.choice(STYLES)
        self.dark = dark = chance.random() < 0.35
        level = chance.uniform(0.1, 0.22) if dark else chance.uniform(0.74, 0.93)
        self.open = _shade(chance.random(), level, chance.choice((0, 0.15, 0.4)))
        apart = chance.uniform(0.16, 0.3) * (1 if dark else -1)
        self.covered = _shade(chance.random(), level + apart, chance.choice((0, 0.3, 0.6)))
        if self.style == "bevelled" and chance.random() < 0.6:
            self.covered = _lighter(self.open, chance.choice((0, 10)))
        self.line = _lighter(self.open, chance.randint(18, 60) * (1 if dark else -1))
        self.page = _lighter(self.open, chance.choice((-25, -14, 18, 30)))
        self.edge = chance.uniform(0.06, 0.15) * _FINE
        self.gap, self.radius = chance.uniform(0.02, 0.07) * _FINE, chance.uniform(0, 0.22) * _FINE
        self.inks = [_shade(0.6 + 0.37 * n, 0.7 if dark else 0.3, 0.8) for n in chance.sample(range(8), 8)]
        if self.style == "tinted" or chance.random() < 0.2:
            self.inks = ["#eee" if dark else "#222"] * 8
        elif not dark and chance.random() < 0.6:
            self.inks = _CLASSIC_INKS
        self.font = chance.choice([None, None, "dots", *fonts])
        self.tall, self.wide = chance.uniform(0.48, 0.7), chance.uniform(0.9, 1.2)
        self.bold = chance.choice((0, 1, 2) if self.font else (1, 3, 5))
        self.flag, self.spikes = chance.randrange(5), chance.choice((0, 4, 8))
        self.cloth = chance.choice(("#e11", "#f60", "#fff" if dark else "#222"))
        self.mine_is_open = chance.random() < 0.6

    def tile(self, face, odd):
        tile = self._ground(face, odd)
        pen, dark = ImageDraw.Draw(tile), "#eee" if self.dark else "#111"
        if face in "12345678?":
            mask = self._digit(face)
            place = ((_FINE - mask.width) // 2, (_FINE - mask.height) // 2)
            tile.paste(dark if face == "?" else self.inks[int(face) - 1], place, mask)
        elif face == "F":
            cloth = (
                [(54, 18), (20, 35), (54, 52)],
                [(32, 16), (78, 34), (32, 52)],
                [(30, 20), (52, 17), (74, 24), (74, 52), (52, 46), (30, 50)],
                [(34, 20), (76, 22), (62, 36), (76, 50), (34, 50)],
                [(40, 18), (76, 44), (40, 52)],
            )[self.flag]
            x = cloth[0][0]
            pen.line([(x, 18), (x, 78)], self.cloth if self.flag % 2 else dark, 7)
            pen.polygon(cloth, self.cloth)
            if self.flag in (0, 1):
                pen.rectangle((x - 14, 72, x + 14, 80), self.cloth if self.flag else dark)
        elif face in "*!":
            pen.ellipse((25, 25, 71, 71), dark)
            for line in ((48, 14, 48, 82), (14, 48, 82, 48), (24, 24, 72, 72), (24, 72, 72, 24))[
                : self.spikes // 2
            ]:
                pen.line(line, dark, 6)
            pen.ellipse((36, 36, 45, 45), "#999")
        return tile

    def _ground(self, face, odd):
        covered = face in ".F?hf" or (face == "*" and not self.mine_is_open)
        fill = (230, 30, 30) if face == "!" else self.covered if covered else self.open
        if face == "h":
            fill = _lighter(fill, 22)
        if self.style == "tinted" and face in "12345678":
            fill = _shade(0.33 - 0.05 * int(face), 0.25 if self.dark else 0.84 - 0.03 * int(face), 0.6)
        chequered = self.style in ("chequered", "outlined")
        if chequered:
            fill = _lighter(fill, -9 * odd)
        tile = Image.new("RGB", (_FINE, _FINE), fill)
        pen, end = ImageDraw.Draw(tile), _FINE - 1
        if self.style == "bevelled" and covered:
            pen.polygon([(0, 0), (end, 0), (0, end)], _lighter(fill, 60))
            pen.polygon([(end, end), (end, 0), (0, end)], _lighter(fill, -60))
            pen.rectangle((self.edge, self.edge, end - self.edge, end - self.edge), fill)
        elif self.style in ("bevelled", "ruled"):
            pen.line([(2, end), (2, 2), (end, 2)], self.line, 5)
        elif not chequered and (covered or self.style != "bare"):
            pen.rectangle((0, 0, end, end), self.open if self.style == "bare" else self.page)
            pen.rounded_rectangle((self.gap, self.gap, end - self.gap, end - self.gap), self.radius, fill)
        if self.style == "glossy" and covered:
            shine = Image.new("RGB", tile.size)
            ImageDraw.Draw(shine).ellipse((-30, -40, 85, 20 + 3 * self.edge), (45, 45, 45))
            tile = ImageChops.add(tile, shine.filter(ImageFilter.GaussianBlur(2 * self.gap)))
            pen = ImageDraw.Draw(tile)
        if face == "f":
            pen.rectangle((4, 4, end - 4, end - 4), None, "#fc0" if self.dark else "#03c", 7)
        if self.style == "shaded":
            slope = Image.linear_gradient("L").resize(tile.size).point(lambda v: v // (5 if covered else 16))
            tile = ImageChops.subtract(tile, slope.convert("RGB"))
        return tile

    def _digit(self, face):
        mask = Image.new("L", (160, 160))
        pen = ImageDraw.Draw(mask)
        if self.font == "dots" and face != "?":
            for y, row in enumerate(_DOTS[int(face) - 1].split()):
                for x in (x for x, dot in enumerate(row) if dot == "#"):
                    pen.rectangle((10 * x, 10 * y, 10 * x + 9 + 4 * self.bold, 10 * y + 9), 255)
        else:
            font = (
                ImageFont.load_default(100)
                if self.font in (None, "dots")
                else ImageFont.truetype(self.font, 100)
            )
            pen.text((20, 10), face, 255, font, stroke_width=self.bold)
        mask = mask.crop(mask.getbbox())
        scale = self.tall * _FINE / mask.height
        return mask.resize((round(mask.width * scale * self.wide), round(mask.height * scale)), Image.LANCZOS)

    def board(self, rows, pitch):
        """`h` is a covered cell under the pointer, and `f` one with the focus."""
        tiles = {
            (face, odd): self.tile(face, odd).resize((pitch, pitch), Image.BOX)
            for face in set("".join(rows))
            for odd in (0, 1)
        }
        board = Image.new("RGB", (len(rows[0]) * pitch, len(rows) * pitch))
        for y, row in enumerate(rows):
            for x, face in enumerate(row):
                board.paste(tiles[face, (x + y) % 2], (x * pitch, y * pitch))
        if self.style == "glossy":
            slope = Image.linear_gradient("L").resize(board.size).point(lambda value: value // 6)
            board = ImageChops.subtract(board, slope.convert("RGB"))
        if self.style == "outlined":
            covered = Image.new("L", (len(rows[0]), len(rows)))
            covered.putdata([255 * (not face.isdigit()) for face in "".join(rows)])
            covered = covered.resize(board.size, Image.NEAREST)
            outline = ImageChops.subtract(covered.filter(ImageFilter.MaxFilter(pitch // 14 * 2 + 1)), covered)
            board.paste(_lighter(self.covered, -30), mask=outline)
        return board

    def desktop(self, rows, pitch):
        """The board in a window among clutter, and its frame."""
        chance, board = self._chance, self.board(rows, pitch)
        size = (board.width + chance.randint(120, 400), board.height + chance.randint(160, 300))
        screen = wallpaper(chance.random(), size)
        left, top = (
            chance.randint(30, size[0] - board.width - 30),
            chance.randint(90, size[1] - board.height - 30),
        )
        right, bottom, pad = left + board.width, top + board.height, chance.choice((0, 4, 12, 28))
        pen = ImageDraw.Draw(screen)
        pen.rectangle((left - pad - 1, top - pad - 60, right + pad, bottom + pad), self.page, "#555")
        pen.rectangle((left - pad, top - pad - 60, right + pad - 1, top - pad - 38), "#347")
        pen.text((left, top - pad - 57), "Game  View  Help", "#fff", font_size=14)
        pen.text((left + 5, top - pad - 30), "Mines 10    0:42", self.inks[0], font_size=20)
        screen.paste(board, (left, top))
        return screen, Frame(left, top, right, bottom, len(rows[0]), len(rows))


def wallpaper(seed, size):
    """Soft colours, with lines of text on them."""
    chance = Random(seed)
    image = Image.frombytes("RGB", (12, 9), chance.randbytes(324)).resize(size, Image.BICUBIC)
    image = image.filter(ImageFilter.UnsharpMask(3, 300))
    pen = ImageDraw.Draw(image)
    for y in range(chance.randint(0, 200), size[1], chance.randint(17, 60)):
        words = "".join(chance.choices("etaoin shrdlu 123", k=chance.randint(10, 60)))
        pen.text((8, y), words, "#000", font_size=14)
    return image


def scaled(image, scale):
    return image.resize((round(image.width * scale), round(image.height * scale)), Image.BICUBIC)


def as_jpeg(image, quality=75):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def picture(image):
    return Picture(image.width, image.height, image.convert("RGB").tobytes())
