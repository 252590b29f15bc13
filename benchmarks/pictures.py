"""Reads the pictures that `benchmarks.picture_corpus` made: `python -m benchmarks.pictures FOLDER`.

The peer is `ms_toollib.obr_board`. Its wheel lacks its network's weights, which are `base/params.onnx` in its
source distribution. It knows no flags or mines, so for it those count as covered cells.
"""

import argparse
import json
import multiprocessing
import os
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.site import write_site
from demine import DemineError
from demine.formats.pictures import files
from demine.formats.pictures.picture import Picture
from demine.formats.pictures.read import read_picture
from tests.browser.test_files import hand_over
from tests.support import chromium
from tests.support.game_page import GamePage
from tests.support.site import Site, wait_for_offline_copy

LEAST_RIGHT, MOST_SECONDS, MOST_SITE_SECONDS = 0.95, 1, 3
FULL_HD = (1920, 1080)
PEER_SECONDS = 60
IS_READ = "() => document.querySelector('[data-program=analysis] .picture')?.checkVisibility()"
ALIKE = str.maketrans("!X", "*F")
"""The mine that was opened is a mine, and a wrong flag is a flag."""
FOR_PEER = str.maketrans("F*!X", "....")
COLUMNS = {
    "pictures": "Pictures",
    "right": "Every cell right",
    "sure": "Right, with no doubt",
    "refused": "Refused",
    "doubted": "Wrong, with a doubt",
    "silent": "Wrong, with no doubt",
    "count right": "Count right",
    "count wrong": "Count wrong",
    "peer": "Peer right",
}


def pictures_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in (".png", ".jpg"))


def truth_of(path: Path) -> tuple[int, str]:
    size, *rows = path.with_suffix(".txt").read_text().split()
    return int(size.split("/")[1]), " ".join(rows)


def judge(path: Path) -> list[str]:
    """The columns in which this picture counts."""
    mines, rows = truth_of(path)
    try:
        position = files.read(path.read_bytes())
    except DemineError:
        return ["refused"]
    counted = [] if position.mines is None else ["count right" if position.mines == mines else "count wrong"]
    if " ".join(position.reading.rows).translate(ALIKE) != rows.translate(ALIKE):
        return ["doubted" if position.doubtful else "silent", *counted]
    return ["right", *counted] if position.doubtful else ["right", "sure", *counted]


def peer_is_right(path: Path, model: Path) -> bool:
    """In a process of its own, since the peer aborts on some pictures."""
    import ms_toollib

    def read() -> None:
        image = Image.open(path).convert("RGBA")
        os.chdir(model.parent)
        board = ms_toollib.obr_board(list(image.tobytes("raw", "BGRA")), image.height, image.width)
        rows = ("".join("." if cell in (10, 11) else str(cell) for cell in row) for row in board)
        sys.exit(" ".join(rows) != truth_of(path)[1].translate(FOR_PEER))

    child = multiprocessing.get_context("fork").Process(target=read)
    child.start()
    child.join(PEER_SECONDS)
    child.kill()
    return child.exitcode == 0


def finds_a_board_in_none(path: Path) -> bool:
    """With the board painted out, what is left is a desktop of windows, buttons and text."""
    image = Image.open(path).convert("RGB")
    image.paste("grey", [round(edge) for edge in json.loads(path.with_suffix(".json").read_text())["box"]])
    with suppress(DemineError):
        return bool(read_picture(Picture(*image.size, image.tobytes())))
    return False


def measure(path: Path, model: Path | None) -> tuple[list[str], float]:
    began = process_time()
    columns = ["pictures", *judge(path)]
    seconds = process_time() - began
    return [*columns, "peer"] if model and peer_is_right(path, model) else columns, seconds


def report(folder: Path, model: Path | None, times: list[float], verbose: bool) -> bool:
    """Prints a table, and tells whether its targets were met."""
    tallies = defaultdict(Counter)
    paths, desktops = pictures_in(folder), sorted(folder.glob("*_whole.png"))
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(measure, model=model), paths))
        imagined = sum(pool.map(finds_a_board_in_none, desktops))
    for path, (columns, seconds) in zip(paths, results, strict=True):
        if Image.open(path).size == FULL_HD:
            times.append(seconds)
        if verbose and ("sure" not in columns or "count wrong" in columns):
            print(path.name, *columns[1:], file=sys.stderr)
        skin, scene, copy = path.stem.split("_")
        state = "lost" if scene.endswith("lost") else "in play"
        for name in ((0, skin), (1, copy), (2, state), (3, "all")):
            tallies[name].update(columns)
    shown = [column for column in COLUMNS if model or column != "peer"]
    print(f"\n| {folder.name} |", " | ".join(COLUMNS[column] for column in shown), "|")
    for (_, name), tally in sorted(tallies.items()):
        print(f"| {name} |", " | ".join(str(tally[column]) for column in shown), "|")
    print(f"With the board painted out, one was still found in {imagined} of {len(desktops)}.", flush=True)
    total = tallies[3, "all"]
    return total["right"] >= LEAST_RIGHT * total["pictures"] and not total["silent"] and not imagined


def site_seconds(paths: list[Path]) -> list[float]:
    """From the drop to the reading on the screen, each in a page that has just loaded."""
    seconds = []
    with (
        TemporaryDirectory() as folder,
        Site(write_site(Path(folder) / "site")) as site,
        sync_playwright() as playwright,
    ):
        game = GamePage(chromium.launch(playwright).new_page(), site).visit()
        wait_for_offline_copy(game.page)
        for path in paths:
            game.reload()
            began = perf_counter()
            hand_over(game, "drop", {path.name: path.read_bytes()})
            game.page.wait_for_function(IS_READ, polling=20, timeout=60_000)
            seconds.append(perf_counter() - began)
    return seconds


def report_times(label: str, seconds: list[float], limit: float) -> bool:
    print(
        f"{label}: median {median(seconds):.2f} s, most {max(seconds):.2f} s, of {len(seconds)}", flush=True
    )
    return max(seconds) < limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--peer", type=Path, metavar="params.onnx", help="measure the peer too")
    parser.add_argument("--held-out", action="store_true", help="also read the skins kept out of tuning")
    parser.add_argument("--site", action="store_true", help="also time the static site in Chromium")
    parser.add_argument("--verbose", action="store_true", help="list the tuning pictures that fall short")
    given = parser.parse_args()
    corpus, model, times = given.folder.resolve(), given.peer and given.peer.resolve(), []
    if not pictures_in(corpus / "tuning"):
        parser.error("Make the pictures first: python -m benchmarks.picture_corpus FOLDER")
    met = [report(corpus / "tuning", model, times, given.verbose)]
    if given.held_out:
        met.append(report(corpus / "held-out", model, times, verbose=False))
    met.append(report_times("\nCPU time at 1920x1080, decoding included", times, MOST_SECONDS))
    if given.site:
        paths = [
            path
            for path in sorted(corpus.glob("tuning/*-middle_whole.png"))
            if Image.open(path).size == FULL_HD
        ]
        met.append(report_times("On the site", site_seconds(paths), MOST_SITE_SECONDS))
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
