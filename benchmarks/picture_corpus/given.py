"""Screenshots from the folder `shared` beside the checkout, which come with their positions."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.picture_corpus.shots import Shot

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "screenshots"
# Model-labelled. They only say where to crop, and no reading is judged by them.
BOXES = {
    "jsminesweeper-0": (188, 173, 908, 557),
    "jsminesweeper-1": (376, 346, 808, 778),
    "sgt-mines-0": (30, 55, 630, 375),
    "sgt-mines-1": (54, 79, 378, 403),
}


def shots() -> Iterator[Shot]:
    for name, box in BOXES.items():
        if (path := FOLDER / f"{name}.png").exists():
            size, *rows = path.with_suffix(".txt").read_text().split()
            skin, _, number = name.rpartition("-")
            yield Shot(skin, f"given-{number}", Image.open(path), rows, int(size.split("/")[1]), box)
