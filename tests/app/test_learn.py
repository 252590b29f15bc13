"""The course's messages: stars, practice, and the judging of an exercise."""

import pytest

from demine.app.progress.daily_practice import daily_practice

ONE_ONE = {"position": "5x3/4\n.....\n.....\n11111", "task": "safe"}
CHORD = {"position": "3x3/1\n1F.\n11.\n000", "task": "fast"}


def stars(page):
    chapters = page.ask("learn.get_course")["chapters"]
    return {it["id"]: it["stars"] for chapter in chapters for it in chapter["lessons"] if it["stars"]}


def judge(page, exercise, *moves):
    answers = [{"intent": intent, "cell": cell} for intent, *cell in moves]
    return page.answer("learn.judge", exercise=exercise, answers=answers)


def test_a_lesson_keeps_its_most_stars_and_other_pages_hear(app, page):
    other = app.page()
    earned = [page.ask("learn.finish_lesson", lesson="1-2", slips=slips)["stars"] for slips in (3, 2, 0, 5)]
    assert earned == [1, 2, 3, 1]
    assert stars(other) == {"1-2": 3}
    assert len(other.heard("progress_changed")) == 3


def test_a_solved_exercise_counts_once_as_practice(app, page):
    for _ in range(2):
        assert page.ask("learn.count_exercise", today="2030-01-02", n=50)["type"] == "done"
    with app.store.transaction(write=False):
        assert daily_practice(app.store, "2030-01-02").week[-1] == 1


@pytest.mark.parametrize(
    ("kind", "more"), [("get_lesson", {}), ("get_exercise", {"number": 0}), ("finish_lesson", {"slips": 0})]
)
def test_an_unknown_lesson_is_named(page, kind, more):
    assert "no lesson called '1-9'" in page.ask(f"learn.{kind}", lesson="1-9", **more)["text"]


def test_where_only_openings_are_asked_for_flags_are_notes_and_a_chord_is_judged_by_its_cells(page):
    start = judge(page, ONE_ONE)
    assert (start["board"]["text"], start["needs"]) == ("Open the cell that must be safe.", ["open"])
    flagged = judge(page, ONE_ONE, ("flag", 1, 0))
    assert (flagged["ruling"], flagged["board"]["mines_left"]) == ("harmless", 3)
    assert judge(page, ONE_ONE, ("flag", 1, 0), ("sweep", 1, 0))["lead"].endswith("cannot be opened.")
    chorded = judge(page, ONE_ONE, ("flag", 1, 0), ("sweep", 2, 1))
    assert (chorded["ruling"], chorded["lead"]) == ("wrong", "That cell could be a mine.")
    assert chorded["slides"][0]["marks"]["conflict"] == [[1, 1]]
    assert "right count of flags" in judge(page, ONE_ONE, ("sweep", 2, 1))["lead"]
    solved = judge(page, ONE_ONE, ("sweep", 1, 2))
    assert (solved["is_solved"], solved["board"]["marks"]) == (True, {"safe": [[1, 2]]})


def test_a_chord_shows_the_numbers_that_it_opens(page):
    assert judge(page, CHORD, ("open", 0, 2))["ruling"] == "wasteful"
    chorded = judge(page, CHORD, ("sweep", 1, 1))
    assert (chorded["is_solved"], chorded["board"]["faces"]) == (True, "1F1111000")


@pytest.mark.parametrize(
    ("exercise", "cause"),
    [
        ({"position": "2x2/1\n..\n11", "task": "safe"}, "cannot be solved"),
        (ONE_ONE | {"task": "clear"}, "cannot be solved"),
        (ONE_ONE | {"only": [7, 7]}, "outside"),
        ({"position": "3x1/?\n1..", "task": "mines"}, "number of mines"),
    ],
)
def test_a_position_that_does_not_suit_its_task_is_refused(page, exercise, cause):
    assert cause in judge(page, exercise)["text"]


@pytest.mark.parametrize(
    ("lesson", "needs"),
    [("chording", ["chord"]), ("no-flags", ["open"]), ("fewer-clicks", ["flag", "chord"])],
)
def test_an_exercise_tells_how_to_make_only_the_moves_that_its_lesson_teaches(page, lesson, needs):
    for number in range(3):
        exercise = page.ask("learn.get_exercise", lesson=lesson, number=number)["exercise"]
        assert judge(page, exercise)["needs"] == needs
