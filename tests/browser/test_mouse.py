"""A real mouse. Each of its habits is tested in tests/page/mouse.test.js."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.one_host

BOARD = "*...* ..... ....* *.*.*"


def expect_chorded(game):
    game.expect_picture("F101. 1102. 1213. .....")


def test_a_press_sinks_the_cell_a_drag_moves_it_and_the_release_opens(tab):
    tab.load(BOARD).point_at(0, 0)
    tab.mouse.down()
    expect(tab.cell(0, 0)).to_have_attribute("data-sunk", "")
    expect(tab.face).to_have_attribute("data-mood", "worried")
    tab.point_at(0, 1)
    expect(tab.cell(0, 1)).to_have_attribute("data-sunk", "")
    expect(tab.sunk).to_have_count(1)
    tab.expect_state("ready")
    tab.mouse.up()
    tab.expect_picture(".1... ..... ..... .....")
    expect(tab.face).to_have_attribute("data-mood", "smile")


def test_every_button_reaches_the_game(tab):
    tab.load(BOARD).right_click(0, 0)
    tab.mouse.dblclick(*tab.centre(1, 1))
    expect_chorded(tab)
    tab.cell(0, 4).click(modifiers=["Shift"])
    tab.point_at(2, 4)
    tab.mouse.down(button="right")
    tab.expect_face(2, 4, "flag")
    tab.point_at(2, 3)
    tab.mouse.down()
    expect(tab.sunk).to_have_count(4)
    tab.point_at(1, 3)
    tab.mouse.up()
    tab.expect_face(1, 4, "2")
    tab.point_at(3, 0)
    tab.mouse.up(button="right")
    tab.point_at(3, 0)
    tab.mouse.down()
    tab.mouse.move(300, 5)
    expect(tab.sunk).to_have_count(0)
    tab.mouse.up()
    tab.right_click(3, 4)
    tab.expect_picture("F101F 11022 1213F ....F")
    actions = [move.action for move in tab.records()[-1].moves]
    assert actions == ["flag", "open", "chord", "flag", "flag", "chord", "flag"]


def test_the_board_has_no_context_menu_selection_or_autoscroll(tab):
    tab.load(BOARD).page.evaluate("""() => {
        window.seen = [];
        for (const type of ['contextmenu', 'mousedown']) {
            addEventListener(type, (event) => seen.push([type, event.defaultPrevented]));
        }
    }""")
    tab.right_click(0, 0)
    tab.click(3, 3, "middle")
    tab.mouse.dblclick(*tab.centre(0, 1))
    seen = tab.page.evaluate("() => seen")
    assert {tuple(event) for event in seen} == {("contextmenu", True), ("mousedown", True)}
    assert tab.page.evaluate("() => getSelection().toString()") == ""


def test_a_middle_click_does_not_paste_the_last_selection_as_it_would_on_linux(tab):
    tab.load(BOARD, start=(1, 1)).choose("Game", "Custom…")
    tab.page.locator("dialog input").first.dblclick()
    tab.keyboard.press("Escape")
    tab.page.evaluate("() => { window.pastes = 0; addEventListener('paste', () => pastes++); }")
    tab.right_click(0, 0)
    tab.click(1, 1, "middle")
    expect_chorded(tab)
    assert tab.page.evaluate("() => pastes") == 0


def test_the_cell_under_the_pointer_is_highlighted_unless_that_is_turned_off(kept_tab, look):
    game = kept_tab({"look": look}).load(BOARD)
    plain = game.cell(0, 1).evaluate("(cell) => getComputedStyle(cell).backgroundColor")
    game.point_at(0, 1)
    expect(game.cell(0, 1)).not_to_have_css("background-color", plain)
    game.change_setting("Look", "Highlight the cell under the pointer", on=False)
    game.point_at(0, 1)
    expect(game.cell(0, 1)).to_have_css("background-color", plain)


def test_the_face_shows_the_result_and_it_or_f2_restarts(tab):
    tab.load("*.").click(0, 0)
    expect(tab.face).to_have_attribute("data-mood", "dead")
    tab.face.click()
    tab.expect_picture("..")
    tab.click(0, 0)
    expect(tab.face).to_have_attribute("data-mood", "cool")
    tab.keyboard.press("F2")
    tab.expect_state("ready")
    expect(tab.face).to_have_attribute("data-mood", "smile")


def test_nothing_moves_between_a_new_a_won_and_a_lost_board(kept_tab, look):
    game = kept_tab({"look": look}).visit("#level=9x9/20")
    measure = """() => [...document.querySelectorAll('.window, .row, .cell, .face, .status')]
        .map((element) => JSON.stringify(element.getBoundingClientRect()))"""
    places = game.page.evaluate(measure)
    game.win()
    assert game.page.evaluate(measure) == places
    game.keyboard.press("F2")
    game.expect_state("ready")
    game.click(4, 4)
    mines = list(game.dealt_layout().mine_cells)
    game.right_click(*mines[0])
    assert game.page.evaluate(measure) == places
    game.click(*mines[1])
    game.expect_state("lost")
    assert game.page.evaluate(measure) == places


@pytest.mark.server_only
def test_a_cell_stays_sunk_until_its_answer_arrives(game):
    held_back = []

    def relay(page_side):
        server_side = page_side.connect_to_server()
        server_side.on_message(
            lambda text: (
                held_back.append(lambda: page_side.send(text)) if '"update"' in text else page_side.send(text)
            )
        )

    game.page.route_web_socket("**/socket", relay)
    game.load(BOARD).click(0, 1)
    while not held_back:
        expect(game.cell(0, 1)).to_have_attribute("data-sunk", "")
    expect(game.cell(0, 1)).to_have_attribute("data-sunk", "")
    expect(game.face).to_have_attribute("data-mood", "worried")
    held_back[0]()
    game.expect_face(0, 1, "1")
    expect(game.sunk).to_have_count(0)
