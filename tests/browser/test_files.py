"""Opening and saving, by every way in."""

from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from demine.formats.load import load
from tests.support import audit
from tests.support.figures import figures_of_moves
from tests.support.replay_files import EVENTS, avf, board, rawvf, rmv

HAND_OVER = """([type, files, text, selector]) => {
    const data = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
        data.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
    }
    if (text) data.setData("text/plain", text);
    const init = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    const event = type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init);
    document.querySelector(selector).dispatchEvent(event);
    return event.defaultPrevented;
}"""
JOB_MS = 60_000


def hand_over(game, how, files=None, text="", onto="body"):
    """Whether the page took it."""
    contents = {name: b64encode(data).decode() for name, data in (files or {}).items()}
    return game.page.evaluate(HAND_OVER, [how, contents, text, onto])


def saved(game, entry):
    with game.page.expect_download() as download:
        game.choose("Game", "Save", entry)
    return download.value.path()


def choose_file(game, name, data):
    with game.page.expect_file_chooser() as chooser:
        game.choose("Game", "Open…")
    # As a path: Playwright takes a minute to pass a large buffer.
    chooser.value.set_files(
        data
        if isinstance(data, Path)
        else {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def test_a_game_played_here_is_saved_whole_and_opening_it_adds_no_second_game(tab):
    tab.load("...*. ..... *...*")
    tab.click(0, 0)
    tab.cell(0, 3).click(modifiers=["Shift"])
    tab.click(1, 2)
    tab.expect_face(2, 3, "1")
    assert saved(tab, "Save Position").read_text() == "5x3x3\n001FH\n1112H\nH101H\n"
    for cell in ((0, 4), (1, 4)):
        tab.click(*cell)
    tab.expect_state("won")
    assert load(saved(tab, "Save Board")) == tab.dealt_layout()
    replay = saved(tab, "Save Replay as RAWVF").read_bytes()
    assert b" rc 4 1 " in replay
    assert b" mc 3 2 " in replay

    *earlier, played = tab.records()
    choose_file(tab, "GAME.AVF", replay)
    expect(tab.page.locator("[data-program=review]")).to_be_visible()
    assert tab.records() == [*earlier, played]
    assert (played.origin, figures_of_moves(load(replay))) == ("shared", figures_of_moves(played))
    assert played.time_ms > 0


@pytest.mark.one_host
def test_an_unfinished_game_gives_neither_its_replay_nor_its_board(tab):
    tab.load("..*.*.", start=(0, 0)).choose("Game", "Save")
    for entry in ("Save Replay as RAWVF", "Save Replay as EVF", "Save Board"):
        expect(tab.page.get_by_role("menuitem", name=entry)).to_be_disabled()


def test_a_dropped_board_is_played_and_a_pasted_position_analysed(tab):
    hand_over(tab.start(), "drop", {"board.mbf": board()})
    tab.expect_picture("..... ..... .....")
    hand_over(tab, "paste", text="5x3:0,2,m685c")
    tab.expect_face(2, 0, "0")
    hand_over(tab, "paste", text="4x2x1\r\n01HH\r\n01HH")
    expect(tab.page.locator("[data-program=analysis]")).to_be_visible()


def test_several_replays_join_the_history_and_each_fault_is_named(game):
    long = rawvf(name="李雷".encode("gbk"), events=[*EVENTS[:2], *[(0, "mv", 1, 1)] * 40_000])
    files = {"a.avf": avf(name=b"<img src=x>"), "same.rmv": rmv(1), "long.txt": long, "<b>.avf": avf()[:150]}
    hand_over(game.visit(), "drop", files)
    dialog = game.page.get_by_role("dialog", name="Import", exact=True)
    expect(dialog).to_contain_text("Added 2 games. 1 game was in the history already.", timeout=JOB_MS)
    expect(dialog).to_contain_text("<b>.avf: This AVF file is cut short")
    dialog.get_by_role("button", name="OK").click()
    for name in ("<img src=x>", "李雷"):
        expect(game.page.get_by_role("dialog", name="History")).to_contain_text(f"Imported · {name}")


@pytest.mark.one_host
@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"%PDF-1.4", "PDF"), (bytes(32 * 2**20 + 1), "32 MB")],
    ids=["empty", "foreign", "huge"],
)
def test_a_refused_file_changes_nothing(tab, tmp_path, data, cause):
    (tmp_path / "game.avf").write_bytes(data)
    tab.load("..*.*.", start=(0, 0)).expect_picture("01....")
    before = tab.records()
    choose_file(tab, "game.avf", tmp_path / "game.avf")
    expect(tab.page.get_by_role("dialog", name="Open", exact=True)).to_contain_text(cause)
    assert tab.records() == before


@pytest.mark.one_host
def test_a_message_that_is_open_is_not_shown_twice(tab):
    tab.page.evaluate("""async () => {
        const {showMessage} = joinedModule('windows/dialog.js');
        for (const text of ['Unreadable.', 'Unreadable.', 'Too large.']) showMessage('Open', text);
    }""")
    for texts in (["Unreadable.", "Too large."], ["Unreadable."]):
        expect(tab.page.locator("dialog p")).to_have_text(texts)
        tab.keyboard.press("Escape")
    expect(tab.page.locator("dialog")).to_have_count(0)


@pytest.mark.one_host
def test_the_paste_box_keeps_refused_text_and_takes_its_own_pastes(kept_tab, look):
    game = kept_tab({"look": look}).start()
    game.choose("Game", "Paste…")
    dialog = game.page.get_by_role("dialog", name="Paste")
    dialog.get_by_role("textbox").fill("5x3:0,2,m68")
    assert not hand_over(game, "paste", text="5x3:0,2,m685c", onto="textarea")
    dialog.get_by_role("button", name="Open").click()
    expect(dialog.get_by_role("alert")).to_contain_text("needs 4 hex digits")
    expect(dialog.get_by_role("textbox")).to_have_value("5x3:0,2,m68")
    assert audit.violations(game.page) == []
    dialog.get_by_role("textbox").fill("5x3:0,2,m685c")
    dialog.get_by_role("button", name="Open").click()
    game.expect_face(2, 0, "0")


@pytest.mark.one_host
def test_play_goes_on_while_a_big_replay_is_read_and_it_can_be_cancelled(game, tmp_path):
    (tmp_path / "big.rawvf").write_bytes(rawvf(events=EVENTS[:2]) + b"1 mv (1 1)\n" * 1_900_000)
    with game.load("..*.*.").page.expect_file_chooser() as chooser:
        game.choose("Game", "Open…")
    chooser.value.set_files(tmp_path / "big.rawvf")
    panel = game.page.get_by_role("dialog", name="Opening")
    expect(panel).to_contain_text("big.rawvf")
    game.click(0, 0)
    game.expect_picture("01....")
    panel.get_by_role("button", name="Cancel").click()
    expect(panel).to_be_hidden()
    hand_over(game, "drop", {"board.mbf": board()})
    game.page.get_by_role("button", name="End this game").click()
    game.expect_picture("..... ..... .....")
    assert "imported" not in [record.origin for record in game.records()]
