"""Plays the Puzzles page from what it shows."""

import re

from playwright.sync_api import expect

from demine import Position, probabilities

ROWS = """(exercise) => [...exercise.querySelectorAll("[role=row]")].map((row) =>
    [...row.children].map(({dataset: {face}}) => ({covered: ".", flag: "F"})[face] ?? face).join(""))"""


class PuzzlePage:
    def __init__(self, game):
        game.choose("Help", "Puzzles…")
        self.window = game.page.locator("[data-program=learn]")
        self.exercise = self.window.locator(".exercise:visible")

    def button(self, name):
        return self.window.get_by_role("button", name=name)

    def position(self):
        """Waits for a puzzle that takes answers."""
        expect(self.exercise).to_have_attribute("data-state", "task")
        rows = self.exercise.evaluate(ROWS)
        left = int(re.search(r"\d+", self.exercise.locator(".mines-left").text_content())[0])
        mines = left + "".join(rows).count("F")
        return Position.parse("\n".join([f"{len(rows[0])}x{len(rows)}/{mines}", *rows]))

    def cells(self, *, safe):
        position = self.position()
        odds = probabilities(position)
        places = [cell for cell in sorted(position.covered - position.flags) if (odds[cell] == 0) == safe]
        return [self.exercise.locator(f"[data-row='{row}'][data-col='{col}']") for row, col in places]

    def outlast_a_double_click(self):
        """For half a second after a ruling or a button, a click on the board may be taken for its rest."""
        page = self.window.page
        page.wait_for_function(
            "(end) => performance.now() > end", arg=page.evaluate("() => performance.now() + 510")
        )
