"""From pasting a 1920x1080 screenshot to its advice, on both hosts: `python -m benchmarks.pasting`.

The picture is the page's own game of Expert: as it is, and as a JPEG with a noisy wallpaper, which is the
costliest to send. The first paste also loads the analysis board and the recogniser. A stall is the longest
time for which the page could not take a click.
"""

import io
from base64 import b64encode
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.support import chromium
from tests.support.command import demine
from tests.support.server import Server
from tests.support.site import Site
from tests.support.tabs import Tabs

SCREEN = {"width": 1920, "height": 1080}
REPEATS = 4
WARM_UP_MS = 10_000
"""The site starts its spare worker some seconds into a visit."""

PASTE = """(content) => new Promise((resolve) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], "shot"));
    const start = performance.now();
    let [last, stall, hasBegun] = [start, 0, false];
    const timer = setInterval(() => {
        const now = performance.now();
        [last, stall] = [now, Math.max(stall, now - last)];
        const isReading = Boolean(document.querySelector(".reader:not([hidden]) progress"));
        const headlines = document.querySelectorAll(".headline");
        const text = [...headlines].find((each) => each.offsetParent)?.textContent;
        hasBegun ||= isReading;
        if (!hasBegun || !text?.endsWith(".")) return;
        clearInterval(timer);
        resolve([now - start, stall, text]);
    }, 5);
    document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData: data}));
})"""


def pictures(tabs: Tabs) -> dict[str, bytes]:
    game = tabs.open(viewport=SCREEN).visit("#level=expert")
    game.click(8, 15)
    layout, rng = game.dealt_layout(), Random(1)
    cells = [(row, col) for row in range(16) for col in range(30) if (row, col) not in layout.mine_cells]
    opened = rng.sample(cells, 60)
    game.activate(opened)
    game.page.wait_for_timeout(2000)
    plain, box = game.page.screenshot(), game.window.bounding_box()
    game.page.close()
    frame = tuple(map(round, (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])))
    wallpaper = Image.frombytes("RGB", (480, 270), rng.randbytes(3 * 480 * 270)).resize((1920, 1080))
    wallpaper.paste(Image.open(io.BytesIO(plain)).crop(frame), frame)
    wallpaper.save(noisy := io.BytesIO(), "JPEG", quality=90)
    return {"PNG": plain, "noisy JPEG": noisy.getvalue()}


def cpu_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(each["cpuTime"] for each in processes)


def report(label: str, browser: Browser, host: Site | Server, data: bytes) -> None:
    with Tabs(browser, host) as tabs:
        page = tabs.open().visit().page
        page.wait_for_timeout(WARM_UP_MS)
        runs = []
        for _ in range(1 + REPEATS):
            before = cpu_seconds(browser)
            wall, stall, headline = page.evaluate(PASTE, b64encode(data).decode())
            runs.append((wall / 1000, cpu_seconds(browser) - before, stall))
            page.wait_for_timeout(1000)
    for name, (wall, cpu, stall) in {
        "first": runs[0],
        "later": map(median, zip(*runs[1:], strict=True)),
    }.items():
        print(f"{label}, {name}: {wall:.2f} s, browser CPU {cpu:.2f} s, stall {stall:.0f} ms. {headline}")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        demine("site", Path(folder, "site"))
        browser = chromium.launch(playwright)
        with Server(Path(folder, "data")) as server, Site(Path(folder, "site")) as site:
            with Tabs(browser, server) as tabs:
                shots = pictures(tabs)
            for kind, data in shots.items():
                for name, host in {"site": site, "server": server}.items():
                    report(f"{kind} on the {name}", browser, host, data)


if __name__ == "__main__":
    main()
