import json
from base64 import b64decode
from itertools import islice

import pytest

from demine.life import Cells, limits, read
from demine.life.tiles import TILE_BYTES
from tests.app.test_files import chunks

VIEW = {"left": -100, "top": -100, "width": 200, "height": 200, "halvings": 0}


class Window:
    """The Life window of a page."""

    def __init__(self, page):
        self.page = page
        self.order("begin")
        self.order("clear")

    def order(self, do, view=VIEW, keep=False, chunk=None, **fields):
        return self.page.answer("life.run", order={"do": do} | fields, view=view, keep=keep, chunk=chunk)

    def upload(self, do, data, size=7, **fields):
        return [self.order(do, chunk=chunk, **fields) for chunk in chunks(data, size)][-1]

    def open(self, text):
        return self.upload("open", text.encode(), name="File")

    def cells(self):
        return cells_in(self.order("look")["frame"])


def cells_in(frame):
    data = b64decode(frame["tiles"])
    masks = [int.from_bytes(data[at : at + TILE_BYTES], "little") for at in range(0, len(data), TILE_BYTES)]
    return set(Cells(dict(zip(map(tuple, frame["places"]), masks, strict=True))))


@pytest.fixture
def life(page):
    return Window(page)


def test_draw_run_and_go_back(life):
    life.order("paint", cells="-1 0\n0 0\n1 0\n5 5", alive=True)
    life.order("paint", cells="5 5", alive=False)
    answer = life.order("advance", steps=3)
    assert (answer["steps"], answer["frame"]["generation"]) == (3, 3)
    assert cells_in(answer["frame"]) == {(0, -1), (0, 0), (0, 1)}
    life.order("paint", cells="9 9", alive=True)
    assert cells_in(life.order("rewind")["frame"]) == {(-1, 0), (0, 0), (1, 0)}


def test_drawing_after_everything_has_died_starts_afresh(life):
    life.order("classic", name="Diehard")
    assert life.order("advance", steps=500)["frame"]["generation"] == 130
    assert life.order("paint", cells="0 0", alive=True)["frame"]["generation"] == 0


def test_erasing_after_everything_has_died_keeps_the_start(life):
    life.order("classic", name="Diehard")
    life.order("advance", steps=500)
    life.order("paint", cells="0 0", alive=False)
    assert life.order("rewind")["frame"]["population"] == 7


def test_a_file_in_chunks_and_out_again(life):
    data = "#N Café\nx = 3, y = 1\n3o!".encode("utf-16")
    assert life.upload("open", data, name="File")["frame"]["name"] == "Café"
    life.order("advance", steps=1)
    assert set(read(life.order("save")["rle"]).cells) == {(1, -1), (1, 0), (1, 1)}


def test_a_refusal_changes_nothing(life):
    life.order("classic", name="Block")
    block = life.cells()
    assert "damaged" in life.upload("restore", b"not a kept pattern", is_now=False)["text"]
    assert "WireWorld" in life.open("x = 1, y = 1, rule = WireWorld\nA!")["text"]
    assert "B9" in life.order("rule", rule="B9")["text"]
    assert "steps" in life.order("advance", steps=-1)["text"]
    assert "width" in life.order("random", left=0, top=0, width=10**6, height=9, seed=1)["text"]
    assert "dance" in life.order("dance")["text"]
    assert life.cells() == block


def test_an_upload_past_the_limit_is_refused(life):
    answers = [life.order("open", chunk=chunk, name="") for chunk in islice(chunks(bytes(40 * 2**20)), 65)]
    assert [answer["type"] == "failure" for answer in answers] == [False] * 64 + [True]
    assert "32 MB" in answers[-1]["text"]


def test_a_new_job_takes_over_from_what_was_kept(life, app, page):
    start = cells_in(life.order("classic", name="Acorn")["frame"])
    answer = life.order("advance", steps=50, keep=True)
    page.ask("end_worker", name="life")
    assert app.workers == {}
    life.order("begin")
    for index, text in enumerate(answer["kept"]):
        frame = life.upload("restore", text.encode(), size=999, is_now=index > 0)["frame"]
    assert frame == answer["frame"]
    assert cells_in(life.order("rewind")["frame"]) == start


def test_a_job_that_dies_is_reported_and_replaced(life, app, page):
    page.ask("life.run", order={"do": "look"})
    app.carry_out(app.controller.job_died(*app.workers))
    assert (page.inbox[-1]["cause"], app.workers) == ("stopped", {})
    assert life.order("look")["cause"] == "lost"
    assert life.order("begin")["frame"]["name"] == "Glider Garden"


def test_an_order_that_overtakes_another_does_not_cost_the_world(life, page):
    life.order("classic", name="Block")
    page.ask("life.run", order={"do": "look"})
    assert life.order("look")["cause"] == "lost"
    assert len(life.cells()) == 4


def test_frames_stay_small_however_far_apart_the_cells_are(life):
    life.open("#Life 1.06\n0 0\n900000000 -900000000")
    assert life.cells() == {(0, 0)}
    answer = life.order("look", view=VIEW | {"halvings": 24})
    assert cells_in(answer["frame"]) == {(0, 0), (53, -54)}
    assert len(json.dumps(answer)) < 3000


def test_growth_past_the_limit_halts_with_the_pattern_whole(life, monkeypatch):
    monkeypatch.setattr(limits, "MAX_POPULATION", 100)
    life.order("classic", name="Gosper Glider Gun")
    answer = life.order("advance", steps=5000)
    assert f"After generation {answer['frame']['generation']} " in answer["halt"]
    assert 36 < answer["frame"]["population"] <= 100


def test_a_wrapping_plane_keeps_what_fits(life):
    life.open("#Life 1.06\n0 0\n1 0\n90 0")
    assert life.order("rule", rule="B3/S23:T8,8")["dropped"] == 1
    life.order("paint", cells="3 3\n4 4", alive=True)
    assert life.cells() == {(0, 0), (1, 0), (3, 3)}
    assert life.order("classic", name="Glider")["frame"]["rule"] == "B3/S23:T8,8"
    assert life.order("classic", name="Pulsar")["frame"]["rule"] == "B3/S23"


@pytest.mark.parametrize("last_move", [(0, 1), (0, 0)], ids=["lost", "won"])
def test_only_a_finished_game_gives_up_its_mines(life, app, page, last_move):
    assert "Finish" in life.order("minefield")["text"]
    page.load(".**\n*.*")
    for row, col in [(1, 1), last_move]:
        assert "Finish" in life.order("minefield")["text"]
        assert life.cells() == set()
        page.move("open", row, col)
    assert cells_in(life.order("minefield")["frame"]) == {(0, -1), (1, -1), (-1, 0), (1, 0)}
