"""Plays exercises in the Learn window by real input, reading only what the page shows."""

from playwright.sync_api import expect

from demine import Position
from demine.coach.lessons.attempt import Attempt
from demine.coach.lessons.exercise import Exercise, Task
from demine.rules import Action

READ_ROWS = """(grid) => [...grid.children].map((row) => [...row.children]
    .map(({dataset: {face}}) => ({covered: ".", flag: "F"})[face] ?? face).join(""))"""


def solution(exercise):
    """Right moves that finish the exercise, as (action, cell)."""
    attempt = Attempt(exercise)
    cells = attempt.grid.cells
    if exercise.task is Task.FAST:
        return [(action, *cells(cell)) for action, cell in attempt.plan()]
    moves = [(Action.FLAG, cell) for cell in cells(attempt.to_flag)]
    moves += [(Action.OPEN, cell) for cell in cells(attempt.to_open)]
    return moves[:1] if exercise.task in (Task.ONE_SAFE, Task.GUESS, Task.COIN_FLIP) else moves


class LessonPage:
    def __init__(self, game):
        self.page = game.page
        self.window = game.page.get_by_role("dialog", name="Learn")
        self.lesson = self.window.locator(".lesson")
        self.view = self.lesson.locator(".exercise")
        self.grid = self.view.get_by_role("grid")
        self.words = self.view.locator(".exercise-words")

    def button(self, name):
        return self.window.get_by_role("button", name=name, exact=True)

    def cell(self, row, col):
        return self.grid.locator(f"[data-row='{row}'][data-col='{col}']")

    def expect_stage(self, stage):
        expect(self.lesson).to_have_attribute("data-stage", stage)

    def exercise(self, task):
        self.expect_stage("exercise")
        rows = self.grid.evaluate(READ_ROWS)
        left = int(self.view.locator(".mines-left").inner_text().split()[0])
        return Exercise(str(Position.from_rows(rows, left + "".join(rows).count("F"))), task)

    def click(self, action, cell):
        self.cell(*cell).click(button="right" if action is Action.FLAG else "left")

    def solve(self, task, play=None):
        for move in solution(self.exercise(task)):
            (play or self.click)(*move)
        self.expect_stage("solved")
