"""A screenshot with its truth, and the copies that people make of one: cropped, rescaled and as JPEG."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from PIL import Image

SMALLEST_CELL = 12
FILTERS = (Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS)


@dataclass(frozen=True)
class Shot:
    skin: str
    name: str
    image: Image.Image
    rows: list[str]
    """`.` covered, `F` flag, `0`-`8`, and after a loss `*` mine, `!` the opened mine and `X` a wrong flag."""
    mines: int
    box: tuple[float, float, float, float]
    """The cells' left, top, right and bottom, in pixels."""

    @property
    def cell(self) -> float:
        return (self.box[2] - self.box[0]) / len(self.rows[0])


def cropped(shot: Shot, rng: Random) -> Shot:
    """The board with an uneven margin of up to half a cell, as a hand would drag it."""
    left, top, right, bottom = (
        min(max(round(edge + way * rng.uniform(0, shot.cell / 2)), 0), limit)
        for edge, way, limit in zip(shot.box, (-1, -1, 1, 1), shot.image.size * 2, strict=True)
    )
    box = tuple(edge - origin for edge, origin in zip(shot.box, (left, top) * 2, strict=True))
    return replace(shot, image=shot.image.crop((left, top, right, bottom)), box=box)


def rescaled(shot: Shot, cell: float, rng: Random) -> Shot:
    size = tuple(round(side * cell / shot.cell) for side in shot.image.size)
    scales = [new / old for new, old in zip(size, shot.image.size, strict=True)]
    box = tuple(edge * scale for edge, scale in zip(shot.box, scales * 2, strict=True))
    return replace(shot, image=shot.image.resize(size, rng.choice(FILTERS)), box=box)


def copies(shot: Shot, rng: Random) -> Iterator[tuple[str, Shot]]:
    def any_size() -> float:
        return rng.uniform(SMALLEST_CELL, shot.cell * 1.25)

    yield "whole.png", shot
    yield "crop.png", cropped(shot, rng)
    yield "whole-scaled.png", rescaled(shot, any_size(), rng)
    yield "crop-smallest.png", rescaled(cropped(shot, rng), SMALLEST_CELL + rng.random() / 2, rng)
    yield "whole-jpeg.jpg", shot
    yield "crop-scaled-jpeg.jpg", rescaled(cropped(shot, rng), any_size(), rng)


def save(shot: Shot, folder: Path) -> None:
    """Writes each copy, its position as `.txt`, and where its board lies as `.json`."""
    folder.mkdir(parents=True, exist_ok=True)
    rng = Random(f"{shot.skin} {shot.name}")
    for ending, copy in copies(shot, rng):
        path = folder / f"{shot.skin}_{shot.name}_{ending}"
        copy.image.convert("RGB").save(path, quality=rng.randint(70, 92), compress_level=3)
        size = f"{len(shot.rows[0])}x{len(shot.rows)}/{shot.mines}"
        path.with_suffix(".txt").write_text("\n".join([size, *shot.rows, ""]))
        path.with_suffix(".json").write_text(json.dumps({"box": [round(edge, 2) for edge in copy.box]}))
