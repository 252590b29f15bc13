"""Demine's own looks, themes and packs. The truth is what the page's cells say that they show."""

from collections.abc import Iterator
from io import BytesIO
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

import demine
from benchmarks.picture_corpus.games import deal, lost_rows, stages
from benchmarks.picture_corpus.shots import Shot
from demine.formats import mines_id
from tests.support import chromium
from tests.support.game_page import GamePage, remember
from tests.support.server import Server

WEB = Path(demine.__file__).parent / "web"
PHONE = {"is_mobile": True, "has_touch": True}
GAMES = (
    ("desktop", "expert", (8, 7, 6, 5), {"viewport": {"width": 1920, "height": 1080}}),
    ("phone", "beginner", (), {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, **PHONE}),
    (
        "laptop",
        "intermediate",
        (6,),
        {"viewport": {"width": 1093, "height": 614}, "device_scale_factor": 1.25},
    ),
    (
        "android",
        "12x18/45",
        (7, 5),
        {"viewport": {"width": 412, "height": 915}, "device_scale_factor": 2.625, **PHONE},
    ),
)
BOX = """(grid) => {
    const cells = [...grid.querySelectorAll("[role=gridcell]")];
    const [first, last] = [cells[0], cells.at(-1)].map((cell) => cell.getBoundingClientRect());
    return [first.left, first.top, last.right, last.bottom].map((edge) => edge * devicePixelRatio);
}"""


def skins() -> dict[str, dict[str, str]]:
    themes = sorted(path.stem for path in (WEB / "themes").glob("*.css"))
    return {"classic": {"look": "classic"}} | {theme: {"look": "modern", "theme": theme} for theme in themes}


def shots() -> Iterator[Shot]:
    packs = cycle(sorted(path.stem for path in (WEB / "packs").glob("*.svg")))
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for seed, (device, level, high_numbers, screen) in enumerate(GAMES):
            with browser.new_context(**screen) as context:
                remember(context, helpOffered=True, effects=False)
                layout = deal(level, seed, high_numbers)
                page = GamePage(context.new_page(), server).visit("#board=" + mines_id.write(layout))
                for stage in stages(layout, seed):
                    for cell in stage.flags:
                        page.right_click(*cell)
                    for cell in stage.opens:
                        page.click(*cell)
                    page.mouse.move(0, 0)
                    rows = lost_rows(layout, stage) if stage.name == "lost" else stage.rows
                    page.expect_picture(" ".join(rows))
                    for skin, prefs in skins().items():
                        pack = next(packs)
                        page.set_prefs(**prefs, pack=pack)
                        image = Image.open(BytesIO(page.page.screenshot(animations="disabled")))
                        name = f"{pack}-{device}-{stage.name}"
                        yield Shot(f"demine-{skin}", name, image, rows, layout.mines, page.grid.evaluate(BOX))
