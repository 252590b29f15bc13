"""The analysis board: positions that are typed, linked or pasted as a screenshot."""

import io
import struct

import pytest
from PIL import Image
from playwright.sync_api import expect

from demine import DemineError
from demine.formats.pictures import files as picture_files
from tests.browser.test_files import JOB_MS, hand_over
from tests.support.audit import looks, misfits, violations
from tests.support.fingers import Fingers, phone
from tests.support.game_page import FACE_CHARACTERS

BOARD = "*...*.. ......* .*.*... ......* ....... ..*.... ......."
START = (6, 6)
FACES = "(cells) => cells.map((cell) => cell.dataset.face)"


def window_of(game):
    return game.page.get_by_role("dialog", name="Analysis Board").first


def cell(window, row, col):
    return window.locator(f"[data-row='{row}'][data-col='{col}']")


def press(window, name):
    window.get_by_role("button", name=name, exact=True).click()


def faces_in(window):
    return "".join(
        FACE_CHARACTERS.get(face, face) for face in window.get_by_role("gridcell").evaluate_all(FACES)
    )


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def screenshot(game):
    """Of a game that has begun: the picture, its faces, and its cells' box."""
    game.load(BOARD, start=START)
    game.activate([(2, 2), (1, 1), (1, 2), (1, 3), (4, 0), (4, 1), (4, 2), (3, 0), (3, 1), (3, 2), (6, 0)])
    game.expect_face(6, 0, "0")
    game.mouse.move(0, 0)
    image = Image.open(io.BytesIO(game.page.screenshot(scale="css", animations="disabled"))).convert("RGB")
    box = game.grid.bounding_box()
    return image, game.picture().replace(" ", ""), [round(box[name]) for name in ("x", "y", "width")]


@pytest.mark.one_host
def test_it_takes_text_paint_cut_sides_and_the_current_game(tab):
    tab.load(BOARD, start=START).choose("Help", "Analysis Board…")
    window = window_of(tab)
    text, headline = window.get_by_label("The position as text"), window.get_by_role("heading", level=3)
    press(window, "Edit")
    text.fill("4x2/1\n01..\n01..")
    expect(window.get_by_role("gridcell")).to_have_count(8)
    expect(cell(window, 0, 2)).to_have_attribute("data-odds", "50")
    press(window, "3")
    cell(window, 0, 1).click()
    expect(window.locator(".refusal")).to_contain_text("row 1, column 2")
    expect(cell(window, 0, 1)).to_have_attribute("data-mark", "conflict")
    tab.keyboard.press("1")
    window.get_by_label("Mines").fill("")
    window.get_by_role("checkbox", name="Top").check()
    expect(text).to_have_value("4x2/?/cut-top\n01..\n01..")
    expect(headline).to_have_text("The numbers alone show no safe cell.")
    expect(window.locator("[data-side=top]")).to_be_visible()
    press(window, "Undo")
    press(window, "Undo")
    press(window, "Done")
    cell(window, 1, 2).click()
    expect(window).to_contain_text("Row 2, column 3 could be safe or a mine. Its chance of a mine is 50%")

    press(window, "Take my game")
    expect(cell(window, 5, 2)).to_have_attribute("data-odds", "mine")
    assert tab.records()[-1].is_assisted


def test_a_link_opens_its_position_and_leaves_the_game_alone(new_game):
    game = new_game(permissions=["clipboard-read", "clipboard-write"]).visit("#position=4x2/1,01..,01..")
    window = window_of(game)
    expect(window).to_contain_text("2 cells are safe.", timeout=JOB_MS)
    press(window, "Copy")
    game.page.get_by_role("menuitem", name="Copy as Link").click()
    expect(window).to_contain_text("The link is copied.")
    link = game.page.evaluate("navigator.clipboard.readText()")
    assert link == game.host.url + "#position=4x2/1,01..,01.%2E"

    press(window, "Close")
    game.load(BOARD, start=START).right_click(0, 0)
    game.expect_face(0, 0, "flag")
    game.visit("#position=3x1/?/cut-top,11.")
    expect(window).to_contain_text("1 cell is safe.")
    game.visit("#position=4x2/1,01..")
    expect(game.page.locator("dialog")).to_contain_text("This link does not hold a whole position.")
    game.keyboard.press("Enter")
    assert faces_in(window) == "11."
    press(window, "Paste")
    expect(window).to_contain_text("2 cells are safe.", timeout=JOB_MS)

    game.reload().choose("Help", "Analysis Board…")
    expect(window).to_contain_text("2 cells are safe.")
    game.expect_face(0, 0, "flag")


def test_a_screenshot_is_read_as_python_reads_it_and_only_the_last_one_counts(tab):
    image, faces, _ = screenshot(tab)
    window = window_of(tab)
    hand_over(tab, "paste", {"image.png": saved(Image.new("RGB", (900, 900)))})
    expect(window).to_be_visible()
    hand_over(tab, "drop", {"shot.webp": saved(image, "WEBP", lossless=True, method=0)})
    expect(window).to_contain_text("cells are safe.", timeout=JOB_MS)
    assert faces_in(window) == faces
    expect(window.get_by_label("Mines")).to_have_value(str(picture_files.read(saved(image)).mines))
    expect(window.get_by_role("img", name="Your picture")).to_be_visible()
    expect(window).to_contain_text("that game cannot set a record")


@pytest.mark.one_host
def test_a_reading_that_breaks_the_rules_gets_no_advice_until_it_is_corrected(tab):
    image, faces, (left, top, side) = screenshot(tab)
    size = side // 7
    x, y = (left + faces.index("2") % 7 * size, top + faces.index("2") // 7 * size)
    image.paste(image.crop((x, y, x + size, y + size)), (left + 5 * size, top + 6 * size))
    window = window_of(tab)
    hand_over(tab, "paste", {"image.png": saved(image)})
    expect(window).to_contain_text("Something here is wrong.", timeout=JOB_MS)
    expect(cell(window, 6, 5)).to_have_accessible_name("Row 7, column 6: 2, look here, please check")
    expect(window.locator("[data-odds]")).to_have_count(0)
    assert violations(tab.page, window) == []

    press(window, "Blank")
    expect(window).to_contain_text(f"so are {faces.count('2')} that look like it")
    assert faces_in(window) == faces.replace("2", "0")
    expect(tab.live_region).to_contain_text("that look like it. ")
    press(window, "Only this cell")
    expect(window).to_contain_text("cells are safe.")
    assert faces_in(window) == faces
    press(window, "Undo")
    press(window, "Yes")
    expect(window).to_contain_text("Compare the cells there with the picture")
    expect(window.locator("[data-odds]")).to_have_count(0)


@pytest.mark.one_host
def test_on_a_phone_a_picture_is_chosen_and_its_grid_placed_by_hand(kept_tab):
    game = kept_tab(**phone(320, 568))
    image, faces, _ = screenshot(game)
    game.choose("Help", "Analysis Board…")
    window = window_of(game)
    with game.page.expect_file_chooser() as chooser:
        press(window, "Picture")
    chooser.value.set_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": saved(image, "JPEG", quality=90)}
    )
    expect(window.get_by_role("gridcell")).to_have_count(49, timeout=JOB_MS)
    press(window, "Adjust the grid")
    for look in looks(game):
        assert violations(game.page, window) + misfits(game.page) == [], look

    corner, first = window.get_by_label("Bottom right corner"), window.get_by_label("Top left corner")
    fingers = Fingers(game.page)
    for before, after in [(7, 6), (6, 7)]:
        box = corner.bounding_box()
        x, y, row = box["x"] + 22, box["y"] + 22, (box["y"] - first.bounding_box()["y"]) / before
        fingers.slide(((x, y), (x, y + (after - before) * row)))
        expect(window.get_by_label("Rows")).to_have_value(str(after))
        expect(window.locator(".magnifier")).to_be_visible()
        fingers.lift()
        expect(window.locator(".magnifier")).to_be_hidden()
    corner.press("ArrowLeft")
    press(window, "Read")
    expect(window.get_by_role("gridcell")).to_have_count(49, timeout=JOB_MS)
    assert faces_in(window) == faces
    press(window, "Edit")
    assert violations(game.page, window) + misfits(game.page) == []


@pytest.mark.one_host
def test_the_page_refuses_a_picture_in_the_words_that_python_uses(tab):
    small = Image.new("RGB", (64, 48))
    png, jpeg, webp = saved(small), saved(small, "JPEG"), saved(small, "WEBP")
    huge = saved(Image.new("1", (8000, 5001)))
    files = [
        huge,
        jpeg.replace(struct.pack(">HH", 48, 64), struct.pack(">HH", 5001, 8000)),
        webp.replace(struct.pack("<HH", 64, 48), struct.pack("<HH", 8000, 5001)),
        png[:20],
        png[:45],
    ]
    for data in files:
        with pytest.raises(DemineError) as refusal:
            picture_files.read(data)
        hand_over(tab, "drop", {"picture": data})
        expect(tab.page.locator("dialog")).to_contain_text(str(refusal.value))
        tab.keyboard.press("Enter")
        expect(tab.page.locator("dialog")).to_have_count(0)
    hand_over(tab, "drop", {"picture": png})
    expect(window_of(tab)).to_contain_text("place the grid yourself", timeout=JOB_MS)
    expect(window_of(tab).get_by_label("Top left corner")).to_be_visible()
