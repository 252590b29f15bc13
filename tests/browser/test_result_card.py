"""The card at a game's end."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import misfits, violations
from tests.support.fingers import phone

pytestmark = pytest.mark.one_host

# From the start, row 0 hides one mine that the numbers show.
BOARD = "*.... ..... .*.*. ..... ..... ....."
BOXES = """() => [".board", ".field", ".face", ".window"].map((part) =>
    JSON.stringify(document.querySelector(part).getBoundingClientRect()))"""
FAULTS = """(card) => {
    const box = (element) => element.getBoundingClientRect();
    const own = box(card);
    const meets = (other) =>
        Math.min(own.right, other.right) - Math.max(own.left, other.left) > 0.5 &&
        Math.min(own.bottom, other.bottom) - Math.max(own.top, other.top) > 0.5;
    const text = card.querySelector(".result-text");
    const faults = {
        covers: [".field", ".face"].some((part) => meets(box(document.querySelector(part)))),
        leaves: own.left < 0 || own.top < 0 || own.right > innerWidth || own.bottom > innerHeight,
        scrolls: text.scrollHeight > text.clientHeight + 1,
        clips: [...card.querySelectorAll("button")].some((each) => box(each).right > own.right + 0.5),
    };
    return Object.keys(faults).filter((name) => faults[name]);
}"""
HEAR = """() => {
    window.heard = [];
    const region = document.querySelector("[aria-live]");
    new MutationObserver(() => heard.push(region.textContent)).observe(region, {childList: true});
}"""


def lose_expert(game):
    game.visit("#level=expert").activate([(8, 8)])
    mine = min(game.dealt_layout().mine_cells)
    before = game.page.evaluate(BOXES)
    game.activate([mine])
    expect(game.result).to_contain_text("mistake", timeout=30_000)
    assert game.page.evaluate(BOXES) == before


@pytest.mark.parametrize(
    ("device", "sizes"),
    [
        ({}, [(1920, 1080), (1024, 768), (768, 1024), (500, 700), (1366, 768)]),
        (phone(320, 568), [(568, 320), (768, 1024), (360, 640)]),
    ],
    ids=["mouse", "touch"],
)
def test_the_card_fits_and_neither_covers_nor_moves_the_board(new_game, look, device, sizes):
    game = new_game({"look": look, "effects": False}, **device)
    lose_expert(game)
    assert game.result.evaluate(FAULTS) == []
    assert violations(game.page, game.result) + (misfits(game.page) if device else []) == []
    for size in sizes:
        game.resize(*size)
        game.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert game.result.evaluate(FAULTS) == [], size
    game.result.get_by_role("button", name="Again").click()
    game.expect_state("ready")
    expect(game.result).to_be_hidden()


def test_a_screen_reader_hears_the_result_and_its_lesson_once(game):
    game.load(BOARD, start=(5, 2))
    game.page.wait_for_selector(".result-card", state="attached")
    game.page.evaluate(HEAR)
    game.click(2, 1)
    expect(game.result).to_contain_text("1 mistake")
    lesson = game.result.locator(".result-notes").text_content()
    heard = " ".join(game.page.evaluate("() => heard"))
    assert (heard.count("Boom!"), heard.count(lesson)) == (1, 1)


def test_a_card_that_loads_late_neither_delays_a_restart_nor_shows_an_old_result(game):
    held = []
    game.page.route("**/result/card.js", lambda route: held.append(route))
    game.load(BOARD, start=(5, 2)).click(2, 1)
    expect(game.message).to_have_text("Boom! You hit a mine. Game over.")
    game.face.click()
    game.expect_state("ready")
    held[0].continue_()
    game.page.wait_for_selector(".result-card", state="attached")
    expect(game.result).to_be_hidden()
    game.load("*...").click(0, 3)
    expect(game.result).to_contain_text("You won!")
