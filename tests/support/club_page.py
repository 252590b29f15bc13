"""Drives a club's page: its account, its rooms and its races."""

from playwright.sync_api import expect

from tests.support.audit import misfits, violations
from tests.support.game_page import GamePage

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
COVERED = """(grid) => [...grid.querySelectorAll('[data-face=covered]')]
    .map(({dataset: {row, col}}) => [Number(row), Number(col)])"""


def audit(*tabs):
    """Checks the front dialog or window of each."""
    for tab in tabs:
        front = tab.dialog if tab.dialog.count() else tab.page.locator(".window[data-active]")
        assert violations(tab.page, front) == []
        assert tab.page.viewport_size != PHONE["viewport"] or misfits(tab.page) == []


class ClubTab(GamePage):
    def __init__(self, page, host):
        super().__init__(page, host)
        self.club = self.page.get_by_role("dialog", name="Club", exact=True).and_(
            self.page.locator(".window")
        )
        self.dialog = self.page.locator("dialog[open]").last
        self.panel = self.window.locator(".race-panel")

    def open_page(self, title):
        self.choose("Club", f"{title}…")
        expect(self.club.get_by_role("tab", name=title)).to_have_attribute("aria-selected", "true")

    def press(self, label):
        self.club.get_by_role("button", name=label, exact=True).click()

    def answer(self, verb, **fields):
        """Fills in the front dialog, by its labels with `_` for a space, and presses a button of it."""
        for label, value in fields.items():
            self.dialog.get_by_label(label.replace("_", " "), exact=True).fill(value)
        self.dialog.get_by_role("button", name=verb, exact=True).click()

    def give_name(self, name):
        self.answer("OK", Name=name)
        expect(self.page.locator(".club-form")).to_have_count(0)

    def open_room(self, name, rules):
        """Returns its code."""
        self.open_page("Races")
        self.press("Open a room")
        self.give_name(name)
        for label, value in rules.items():
            self.club.get_by_label(label, exact=True).select_option(value)
        return self.room_code()

    def act_on(self, name, entry):
        self.club.get_by_role("listitem").filter(has_text=name).get_by_role("button").click()
        self.page.get_by_role("menuitem", name=entry).click()

    def room_code(self):
        expect(self.club.locator(".room-header h3")).to_contain_text("Room")
        return "".join(filter(str.isdigit, self.club.locator(".room-header h3").inner_text()))

    def wait_for_race(self):
        expect(self.message.get_by_role("button", name="Give up")).to_be_visible()
        expect(self.window.locator(".cover")).to_be_hidden()
        self.expect_state("playing")

    def covered(self):
        """The race's covered cells: the safe ones, and the mines."""
        mines = self.records()[-1].replay().layout.mine_cells
        cells = sorted(map(tuple, self.grid.evaluate(COVERED)))
        return [cell for cell in cells if cell not in mines], [cell for cell in cells if cell in mines]

    def open_safely(self, count=1):
        """Opens numbers only, each of which opens no other cell, and never the last."""
        layout = self.records()[-1].replay().layout
        near = {
            (row + down, col + across)
            for row, col in layout.mine_cells
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
        }
        for cell in [cell for cell in self.covered()[0] if cell in near][:-1][:count]:
            self.click(*cell)
            expect(self.cell(*cell)).not_to_have_attribute("data-face", "covered")

    def finish(self):
        self.activate(self.covered()[0])
        self.expect_state("won")

    def lane(self, name):
        return self.panel.get_by_role("progressbar", name=name, exact=True)
