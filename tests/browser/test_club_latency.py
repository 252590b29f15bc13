"""Fast play at a club, with 150 ms between a click and its answer."""

import time

from playwright.sync_api import expect

from demine.rules import Action
from tests.support.club import ClubServer
from tests.support.slow_line import SlowLine
from tests.support.tabs import Tabs

OPEN, FLAG, CHORD = Action.OPEN, Action.FLAG, Action.CHORD


def wait_for_moves(server, *wanted):
    """Until the newest game has these, and gives it."""
    deadline = time.monotonic() + 20
    while True:
        record = next(reversed(server.records()), None)
        made = [(move.action, move.cell) for move in record.moves] if record else []
        if made == list(wanted) or time.monotonic() > deadline:
            assert made == list(wanted)
            return record
        time.sleep(0.05)


def mines_around(game, cell):
    return list(game.grid.cells(game.grid.spread(1 << game.grid.index(*cell)) & game.layout.mine_mask))


def test_no_click_is_lost_and_none_waits_for_an_answer(browser, tmp_path):
    with ClubServer(tmp_path) as server, SlowLine(server, 150) as line, Tabs(browser, line) as tabs:
        tab = tabs.open().visit("#level=intermediate")
        expect(tab.grid.get_by_role("gridcell")).to_have_count(256)
        expect(tab.grid).to_have_attribute("aria-busy", "false")

        # With the answers held back, a page that waited for one would never send the next click.
        with line.answers_held():
            tab.right_click(0, 0)
            tab.expect_face(0, 0, "flag")
            tab.right_click(0, 0)
            tab.click(8, 8)
            moves = [(FLAG, (0, 0)), (FLAG, (0, 0)), (OPEN, (8, 8))]
            game = wait_for_moves(server, *moves).replay()
            # A number that the page has not even shown yet: flag its mines, and chord it.
            number = next(cell for cell in game.grid.cells(game.open_mask) if mines_around(game, cell))
            for mine in mines_around(game, number):
                tab.right_click(*mine)
                moves.append((FLAG, mine))
            tab.click(*number)
            game = wait_for_moves(server, *moves, (CHORD, number)).replay()
        expect(tab.grid.locator("[data-face=covered]")).to_have_count(str(game).count("."))

        with line.answers_held():
            tab.face.click()
            tab.click(3, 12)
            record = wait_for_moves(server, (OPEN, (3, 12)))
            # This press begins on the old board, and ends on the new one.
            first, *rest = tab.winning_clicks()
            tab.point_at(*first)
            tab.mouse.down()
        covered = str(record.replay()).count(".")
        expect(tab.grid.locator("[data-face=covered]")).to_have_count(covered)
        expect(tab.grid).to_have_attribute("aria-busy", "false")
        tab.mouse.up()
        for cell in rest:
            tab.click(*cell)
        tab.expect_state("won")
        record = wait_for_moves(server, *((OPEN, cell) for cell in ((3, 12), first, *rest)))
        expect(tab.message).to_contain_text(f"{record.time_ms / 1000:.3f} s")
