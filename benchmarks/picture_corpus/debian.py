"""Debian's Minesweepers, really played on a virtual screen.

Each is made to lay a known board: Mines by a game ID, and the others by loaded dice. The truth is that board
after the same clicks, and `check_tiles` holds it against the screen's pixels.
"""

import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from pathlib import Path
from statistics import fmean

from PIL import Image, ImageChops, ImageFilter

from benchmarks.picture_corpus.games import Stage, around, deal, lost_rows, stages
from benchmarks.picture_corpus.screen import Screen, running, screen
from benchmarks.picture_corpus.shots import Shot
from demine import Layout
from demine.formats import mines_id


@dataclass(frozen=True)
class Scene:
    name: str
    level: str
    high_numbers: tuple[int, ...]
    screen: str
    colour: str
    window: tuple[int, int, int, int]
    """Left, top, width and height."""


SCENES = (
    Scene("large", "expert", (8, 7, 6, 5), "1920x1080", "#31465a", (230, 120, 1400, 820)),
    Scene("medium", "intermediate", (6, 7), "1366x768", "#d8d2c4", (410, 50, 800, 640)),
    Scene("small", "12x9/18", (5,), "1280x800", "#101010", (90, 130, 860, 560)),
)


def index_of(layout: Layout, cell: tuple[int, int]) -> int:
    return cell[0] * layout.width + cell[1]


def centred(layout: Layout, cell: int, width: int, height: int, top: int) -> tuple[int, int, int]:
    return (width - cell * layout.width) // 2, top + (height - cell * layout.height) // 2, cell


class Program:
    skin: str
    window_class: str
    resizes = True
    opens_start = False
    message_seconds = 0
    """For how long its message covers a lost board."""

    def prepare(self, layout: Layout, settings: Path) -> tuple[list[str], list[int]]:
        """Its command, and the random numbers that make it lay this board."""
        raise NotImplementedError

    def place(self, layout: Layout, window: Image.Image) -> tuple[float, float, float]:
        """The board's left and top in the window, and the size of a cell."""
        raise NotImplementedError

    def lost_rows(self, layout: Layout, stage: Stage) -> list[str]:
        return lost_rows(layout, stage)


class Mines(Program):
    skin = window_class = "sgt-mines"
    opens_start = True

    def prepare(self, layout, settings):
        return ["sgt-mines", mines_id.write(layout)], []

    def place(self, layout, window):
        menu, status, margins = 25, 37, 3
        height = window.height - menu - status
        cell = min(window.width // (layout.width + margins), height // (layout.height + margins))
        return centred(layout, cell, window.width, height, menu)

    def lost_rows(self, layout, stage):
        return [row.replace("*", ".").replace("X", "F") for row in lost_rows(layout, stage)]


class Xdemineur(Program):
    skin, window_class = "xdemineur", "mineur"
    resizes = False
    opens_start = True

    def prepare(self, layout, settings):
        # It draws each mine from the cells that are left, and then a blank to open.
        mines = set(layout.mine_cells)
        cells = [(row, col) for row in range(layout.height) for col in range(layout.width)]
        blanks = [cell for cell in cells if not (around(layout, cell) | {cell}) & mines]
        dice = [*(index_of(layout, cell) for cell in sorted(mines, reverse=True)), blanks.index(layout.start)]
        return ["xdemineur", "-geometry", f"{layout.width}x{layout.height}", "-m", str(layout.mines)], dice

    def place(self, layout, window):
        return 15, 79, 21


class GnomeMines(Program):
    skin = window_class = "gnome-mines"

    def prepare(self, layout, settings):
        keyfile = settings / "glib-2.0" / "settings" / "keyfile"
        keyfile.parent.mkdir(parents=True, exist_ok=True)
        size = f"xsize={layout.width}\nysize={layout.height}\nnmines={layout.mines}"
        keyfile.write_text(f"[org/gnome/Mines]\nmode=3\n{size}\n")
        option = {(16, 16): "--medium", (30, 16): "--big", (8, 8): "--small"}[layout.width, layout.height]
        return ["gnome-mines", option], [number for row, col in layout.mine_cells for number in (col, row)]

    def place(self, layout, window):
        covered = Image.new("RGB", window.size, "#babdb6")
        is_covered = ImageChops.difference(window, covered).convert("L").point(lambda level: level == 0)
        # Thin lines in the window have that colour too.
        squares = is_covered.filter(ImageFilter.MinFilter(5)).filter(ImageFilter.MaxFilter(5))
        left, top, right, _ = squares.getbbox()
        gap = 4
        return left - gap / 2, top - gap / 2, (right - left + gap) / layout.width


class KMines(Program):
    skin = window_class = "kmines"
    message_seconds = 6

    def prepare(self, layout, settings):
        size = f"custom width={layout.width}\ncustom height={layout.height}\ncustom mines={layout.mines}"
        (settings / "kminesrc").write_text(
            f"[KgDifficulty]\nLevel=Custom\n[General]\nkmines_reset=false\n[Options]\n{size}\n"
        )
        step = 2**32 // (layout.width * layout.height)
        seed = 0
        return ["kmines"], [seed, *(index_of(layout, cell) * step + step // 2 for cell in layout.mine_cells)]

    def place(self, layout, window):
        bars, status, margins = 54, 30, 2
        height = window.height - bars - status
        cell = min(window.width // (layout.width + margins), height // (layout.height + margins))
        return centred(layout, cell, window.width, height, bars)


def check_tiles(shot: Shot) -> None:
    """Each cell must look most like the average of the cells that are said to have its face."""
    tiles = defaultdict(list)

    def start(first: float, last: float, count: int, index: int) -> float:
        # GTK gives the spare pixels to the first rows and columns.
        size, spare = divmod(round(last - first), count)
        return first + index * size + min(index, spare)

    for row, line in enumerate(shot.rows):
        for col, face in enumerate(line):
            left, top = start(*shot.box[::2], len(line), col), start(*shot.box[1::2], len(shot.rows), row)
            box = (left, top, left + shot.cell, top + shot.cell)
            tiles[face].append(shot.image.resize((12, 12), box=box).tobytes())
    means = {face: [fmean(levels) for levels in zip(*alike, strict=True)] for face, alike in tiles.items()}
    for face, alike in tiles.items():
        for tile in set(alike):
            if min(means, key=lambda other: dist(tile, means[other])) != face:
                raise SystemExit(f"{shot.skin} does not show the position expected in {shot.name}.")


def play(program: Program, scene: Scene, seed: int, desktop: Screen) -> Iterator[Shot]:
    level = "8x8/10" if isinstance(program, GnomeMines) and scene.name == "small" else scene.level
    layout = deal(level, seed, scene.high_numbers)
    settings, library = desktop.home / ".config", desktop.home / "dice.so"
    settings.mkdir(exist_ok=True)
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("dice.c")], check=True)
    command, dice = program.prepare(layout, settings)
    loaded = {"LD_PRELOAD": str(library), "DICE": " ".join(map(str, dice))}
    with running(command, env=desktop.environment | loaded):
        window = desktop.window(program.window_class)
        desktop.settle()
        if program.resizes:
            desktop.run("xdotool", "windowsize", "--sync", window, *scene.window[2:])
        desktop.run("xdotool", "windowmove", "--sync", window, *scene.window[:2])
        image, bounds = desktop.settle(), desktop.bounds(window)
        left, top, cell = program.place(layout, image.crop(bounds))
        left, top = left + bounds[0], top + bounds[1]
        box = (left, top, left + cell * layout.width, top + cell * layout.height)

        def click(button: int, cells: list[tuple[int, int]]) -> None:
            for row, col in cells:
                centre = (round(left + (col + 0.5) * cell), round(top + (row + 0.5) * cell))
                desktop.run("xdotool", "mousemove", *centre, "click", button)

        click(1, [] if program.opens_start else [layout.start])
        for stage in stages(layout, seed):
            click(3, stage.flags)
            click(1, stage.opens)
            desktop.run("xdotool", "mousemove", 0, 0)
            time.sleep(program.message_seconds if stage.name == "lost" else 0)
            rows = program.lost_rows(layout, stage) if stage.name == "lost" else stage.rows
            shot = Shot(program.skin, f"{scene.name}-{stage.name}", desktop.settle(), rows, layout.mines, box)
            check_tiles(shot)
            yield shot


PROGRAMS = (Mines(), Xdemineur(), GnomeMines(), KMines())


def shots(programs: tuple[Program, ...] = PROGRAMS) -> Iterator[Shot]:
    for program in programs:
        for number, scene in enumerate(SCENES):
            with screen(scene.screen, scene.colour) as desktop:
                yield from play(program, scene, 10 * (1 + PROGRAMS.index(program)) + number, desktop)
