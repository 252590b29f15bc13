"""Draws the installed app's icons from the favicon: python -m scripts.app_icons"""

from playwright.sync_api import sync_playwright

from demine.hosts.page import SITE_ROOT, WEB_ROOT
from tests.support import chromium

TILE_COLOUR = "#ffd23f"
# Name, side, and the margin in percent. A launcher may cut a maskable icon down to a circle.
ICONS = [("192", 192, 0), ("512", 512, 0), ("maskable", 512, 11)]


def main() -> None:
    picture = (WEB_ROOT / "favicon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, side, margin in ICONS:
            page.set_viewport_size({"width": side, "height": side})
            ground = TILE_COLOUR if margin else "none"
            page.set_content(f'<body style="display:grid;margin:{margin}%;background:{ground}">{picture}')
            page.screenshot(path=SITE_ROOT / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
