"""Draws the picture for link previews, from two embedded boards: python -m scripts.link_preview"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Frame, sync_playwright

import demine
from demine.coach import hint
from demine.formats import mines_id
from demine.hosts.page import SITE_ROOT, WEB_ROOT
from demine.hosts.publishing import pyodide
from demine.hosts.publishing.files import site_files
from demine.hosts.publishing.folder import write_site
from demine.hosts.publishing.library import Library
from demine.hosts.publishing.pages import PREVIEW, PREVIEW_SIZE
from tests.support import chromium
from tests.support.embedding import frame
from tests.support.site import Site

START = (4, 4)
BOARDS = [("classic", 3, 1), ("modern&theme=light", 8, 1)]
"""A look, a seed, and how many cells are opened."""
PAGE = """<style>
body {{ display: flex; align-items: center; justify-content: center; gap: 30px; height: 100vh; margin: 0;
  background: #008080; color: #fff; font: 30px/1.3 "DejaVu Sans", sans-serif; text-align: center; }}
iframe:last-child {{ border-radius: 14px; }}
div {{ width: 310px; }}
h1 {{ margin: 16px 0 8px; font-size: 66px; line-height: 1.1; }}
svg {{ width: 130px; }}
</style>{0}<div>{icon}<h1>Demine</h1>Minesweeper,<br>with a coach</div>{1}"""


def play(board: Frame, layout: demine.Layout, openings: int) -> None:
    """Opens proven cells, and flags the mines that are proven by then."""
    board.locator(".embed-footer").evaluate(
        "(line) => { line.hidden = true; dispatchEvent(new Event('resize')); }"
    )
    game = demine.Game(layout)
    game.open(*START)
    cell = "[data-row='{}'][data-col='{}']".format
    for _ in range(openings):
        safe = hint(game.position, near=START).cell
        game.open(*safe)
        board.click(cell(*safe))
    for mine, chance in demine.probabilities(game.position).items():
        if chance == 1:
            board.click(cell(*mine), button="right")


def main() -> None:
    layouts = [demine.generate("beginner", no_guess=True, start=START, seed=seed) for _, seed, _ in BOARDS]
    with TemporaryDirectory() as name, Site(Path(name)) as site, sync_playwright() as playwright:
        # These boards need no Python.
        write_site(site.folder, site_files(dict.fromkeys(pyodide.FILES, b""), Library(b"", {})))
        frames = [
            frame(site, f"#board={mines_id.write(layout)}&look={look}", (376, 440))
            for layout, (look, _, _) in zip(layouts, BOARDS, strict=True)
        ]
        icon = (WEB_ROOT / "favicon.svg").read_text("utf-8")
        (site.folder / "picture.html").write_text(PAGE.format(*frames, icon=icon), "utf-8")
        width, height = PREVIEW_SIZE
        page = chromium.launch(playwright).new_page(viewport={"width": width, "height": height})
        page.clock.install()
        page.goto(f"{site.url}picture.html")
        for board, layout, (_, _, openings) in zip(page.frames[1:], layouts, BOARDS, strict=True):
            play(board, layout, openings)
        page.clock.fast_forward(12_000)
        page.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(SITE_ROOT / PREVIEW, optimize=True)


if __name__ == "__main__":
    main()
