"""`demine review`, `convert` and `history`."""

import json
from contextlib import closing

import pytest

from demine import generate
from demine.app.play.options import change_options
from demine.formats import mines_id
from demine.storage.file.store import FILE_NAME, SqliteStore
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal
from tests.support.histories import played_game, store_games
from tests.support.replay_files import EVENTS, FIGURES, avf, board, evf, rawvf

WILD_NAME = b"[bold]\x1b[31m:smile:"


def output(*arguments, stdin=b""):
    status, text, error = demine(*arguments, stdin=stdin)
    assert (status, error) == (0, "")
    return text


@pytest.fixture
def home(tmp_path):
    with closing(SqliteStore(tmp_path / "home")) as store:
        store_games(store, played_game(seed=1, time_ms=12_345), played_game(seed=2, result="lost"))
        change_options(store, {"no_guess": True})
    return tmp_path / "home"


def test_review_as_json():
    report = json.loads(output("review", "-", "--json", stdin=evf(4)))
    assert report.items() >= (FIGURES | {"width": 5, "won": True, "mine_cells": [[0, 3], [2, 4]]}).items()
    assert [
        (move["time_ms"], move["action"], move["cell"], move["verdict"]) for move in report["moves"][:4]
    ] == [
        (0, "open", [0, 0], "first_click"),
        (400, "flag", [0, 3], "none"),
        (750, "chord", [1, 2], "none"),
        (950, "open", [1, 4], "needless_guess"),
    ]


def test_review_as_a_table_keeps_a_name_as_text():
    text = output("review", "-", stdin=avf(name=WILD_NAME))
    assert "won after 70.250 s" in text
    assert "3 left, 1 right, 1 chord" in text
    assert "[bold][31m:smile:" in text


def test_review_refuses_what_is_no_whole_replay():
    assert "a board, not a replay" in refusal("review", "-", stdin=board())
    assert "cut short" in refusal("review", "-", stdin=avf()[:150])


def test_analyze_says_what_it_was_given_instead_of_a_position():
    assert "Try: demine review" in refusal("analyze", "-", stdin=avf())
    assert "a board, not a position" in refusal("analyze", "-", stdin=board())


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_what_generate_prints_is_a_board_file(form):
    dealt = output("generate", "--seed", 1, *form)
    assert output("convert", "-", "-", stdin=dealt.encode()) == mines_id.write(generate(seed=1)) + "\n"
    assert "several boards" in refusal("convert", "-", "-", stdin=2 * dealt.encode())


def test_convert_goes_by_the_extension(tmp_path):
    output("convert", "-", tmp_path / "game.RAWVF", stdin=avf())
    output("convert", tmp_path / "game.RAWVF", tmp_path / "game.mbf")
    assert (tmp_path / "game.mbf").read_bytes() == board()
    assert output("convert", tmp_path / "game.mbf", "-").startswith("5x3:m")


@pytest.mark.parametrize(
    ("name", "cause"), [("a.avf", "cannot save"), ("a", "extension"), ("a.rawvf", "no moves")]
)
def test_a_refused_conversion_leaves_the_old_file(tmp_path, name, cause):
    (tmp_path / name).write_text("old")
    assert cause in refusal("convert", "-", tmp_path / name, stdin=board())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_history_marks_imported_games_and_never_ranks_them(home, tmp_path):
    (tmp_path / "a.avf").write_bytes(avf(name=WILD_NAME))
    (tmp_path / "b.txt").write_bytes(rawvf(events=EVENTS[:2]))
    arguments = ("history", "--data-dir", home)
    assert output(*arguments, "--import", tmp_path / "a.avf", tmp_path / "b.txt") == "Added 2 games.\n"
    text = output(*arguments)
    best_times = text[text.index("Best times") : text.index("Games")]
    assert ("12.345 s" in best_times, "70.250 s" in best_times) == (True, False)
    assert "imported: [bold][31m:smile:" in text


def test_export_then_import_gives_an_identical_history(home, tmp_path):
    output("history", "--data-dir", home, "--export", tmp_path / "all.json")
    away = ("history", "--data-dir", tmp_path / "away")
    reports = [json.loads(output(*away, "--import", tmp_path / "all.json", "--json")) for _ in range(2)]
    assert [(report["added"], report["known"]) for report in reports] == [(2, 0), (0, 2)]
    assert output(*away, "--export", "-") == (tmp_path / "all.json").read_text()
    assert output(*away, "--json") == output("history", "--data-dir", home, "--json")
    output(*away, "--export", tmp_path / "all.CSV")
    assert len((tmp_path / "all.CSV").read_text("utf-8-sig").splitlines()) == 3


def test_one_bad_file_among_many_changes_nothing(home, tmp_path):
    (tmp_path / "good.avf").write_bytes(avf())
    (tmp_path / "cut.json").write_text(output("history", "--data-dir", home, "--export", "-")[:-9])
    away = ("history", "--data-dir", tmp_path / "away")
    error = refusal(*away, "--import", tmp_path / "good.avf", tmp_path / "cut.json")
    assert ("cut.json" in error, "cut short" in error) == (True, True)
    assert not (tmp_path / "away").exists()


def test_an_export_never_replaces_the_history_itself(home):
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        assert "history itself" in refusal("history", "--data-dir", home, "--export", home / name)
    assert "Cannot write" in refusal("history", "--data-dir", home, "--export", home / "no" / "all.json")


def test_json_and_csv_keep_the_released_names_of_the_rules(home):
    report = json.loads(output("history", "--data-dir", home, "--json"))
    (level,) = report["levels"]
    assert {each["rules_label"] for each in [level, *level["best"], *report["games"]]} == {"Opening start"}
    output("history", "--data-dir", home, "--export", home / "games.csv")
    assert (home / "games.csv").read_text("utf-8-sig").count(",Opening start,") == 2
