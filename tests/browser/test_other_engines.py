"""Games in Firefox and WebKit, where they are installed. `scripts/other-browsers` installs them."""

import os

import pytest

import demine
from demine.formats import mines_id
from tests.support.embedding import Blog, frame
from tests.support.engines import Firefox, WebKit, until
from tests.support.game_page import board_link

DEALT = """const key = Object.keys(localStorage).find((key) => key.startsWith("demine.pending."));
    return JSON.parse(localStorage[key]).record.events.find(([, kind]) => kind === "deal")[2];"""
# WebKit's driver gives a frame the focus on entering it, so the frame itself must say when it is ready.
TELL_OF_EXPERT = """new MutationObserver(() => {
    if (document.querySelector("[aria-rowcount='30'][aria-busy=false]")) parent.postMessage("expert", "*");
}).observe(document.body, {subtree: true, attributes: true});"""


@pytest.fixture(params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    if request.param.missing:
        (pytest.fail if os.environ.get("DEMINE_OTHER_BROWSERS") else pytest.skip)(request.param.missing)
    with request.param() as running:
        running.start(tmp_path_factory.mktemp("browser"))
        yield running


def cell(row, col):
    return f"[data-row='{row}'][data-col='{col}']"


def clear(engine, layout):
    """Flags a mine, and opens every safe cell that the start has left."""
    game = demine.Game(layout)
    game.open(*layout.start)
    mine = cell(*min(layout.mine_cells))
    engine.shift_click(mine)
    engine.wait_for(f"{mine}[data-face=flag]")
    for safe in sorted(game.position.covered - layout.mine_cells):
        if game.state == "playing" and game.open(*safe):
            engine.click(cell(*safe))
    engine.wait_for("[data-state=won]")


def test_games_are_won_before_python_after_it_in_a_sandbox_and_on_the_server(engine, site, server, tmp_path):
    site.gives_python.clear()
    # With so many mines the first click cannot win.
    engine.visit(f"{site.url}#level=5x5/14")
    engine.wait_for("[aria-colcount='5'][aria-busy=false]")
    engine.click(cell(2, 2))
    engine.wait_for(f"{cell(2, 2)}[data-face='0']")
    clear(engine, mines_id.read(engine.run(DEALT)))
    assert engine.run("return document.documentElement.dataset.python") == "starting"

    site.gives_python.set()
    engine.wait_for("[data-python=ready]")
    until(
        lambda: engine.run("return !Object.keys(localStorage).some((key) => /pending/.test(key))"), "a save"
    )
    layout = demine.generate("6x4/4", no_guess=True, seed=5)
    engine.run("location.hash = arguments[0]", f"board={mines_id.write(layout)}")
    engine.wait_for("[aria-colcount='6'][data-state=playing]")
    clear(engine, layout)
    engine.click(".result-actions .button:nth-child(2)")
    engine.wait_for(".key-moment")

    with Blog(tmp_path) as blog:
        link = board_link("*..*..", start=(0, 1))
        engine.visit(blog.showing(frame(site, f"{link}&look=modern", sandbox="allow-scripts")))
        engine.enter_frame(0)
        engine.wait_for("[data-state=playing]")
        engine.click(cell(0, 2))
        engine.click(cell(0, 5))
        engine.wait_for("[data-state=won]")
        engine.run(TELL_OF_EXPERT)
        engine.enter_frame(None)
        assert until(lambda: engine.run("return told[0]"), "the result")["type"] == "won"
        # Drawing another board must not take back the focus.
        engine.click("input")
        engine.run("frames[0].location = arguments[0]", f"{site.url}embed.html#level=expert")
        until(lambda: engine.run("return told.includes('expert')"), "the other board")
        assert engine.run("return document.activeElement.tagName") == "INPUT"

    engine.visit(server.url + link)
    engine.wait_for("[data-state=playing]")
    clear(engine, mines_id.read(link.removeprefix("#board=")))
