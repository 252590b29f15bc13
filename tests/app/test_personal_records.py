"""Records, and what a win's result says of them."""

import json
from dataclasses import replace
from random import Random

import pytest

from demine.app.history.personal_records import longest_streak, mastery
from demine.app.records.summary import Summary
from demine.rules.record import Help, Origin
from tests.support.command import demine_in_process as demine
from tests.support.histories import game_id, played_game, store_games

GAME = played_game()
MODEL = Summary.of(GAME, GAME.replay())._replace(
    time_ms=10_000, bbbv=20, solved_bbbv=20, left_clicks=40, right_clicks=0, chords=0, no_flag=False
)


@pytest.fixture
def play(app, page):
    """Stores the next game, and gives its id and its result."""
    rng, dates = Random(1), iter(range(10**6))

    def play(**fields):
        game = MODEL._replace(id=game_id(rng), started_at=next(dates), **fields)
        with app.store.transaction(write=True):
            app.store.put_packed(b"unread", game)
        return game.id, page.ask("history.get_result", game=game.id)["result"]

    return play


def records(page):
    return page.ask("history.get_records", size=MODEL.size, rules=MODEL.rule_set)["records"]


def test_a_result_counts_the_wins_in_a_row_until_another_game_follows(page, play):
    results = [play(result=each) for each in ("won", "won", "lost", "won", "won", "won")]
    assert [result and result["in_a_row"] for _, result in results] == [1, 2, None, 1, 2, 3]
    assert page.ask("history.get_result", game=results[1][0])["result"]["in_a_row"] == 0


def test_a_result_names_the_records_that_it_took_from_another_game(page, play):
    def after_a_loss(**fields):
        assert play(result="lost")[1] is None
        game, result = play(**fields)
        return game, (result["place"], result["wins"], result["broken"])

    wanted = [
        ({}, (1, 1, [])),
        ({}, (2, 2, [])),
        ({"time_ms": 9000}, (1, 3, ["time", "speed", "bbbv"])),
        ({"time_ms": 12_000, "bbbv": 30, "solved_bbbv": 30, "left_clicks": 60}, (4, 4, ["speed"])),
        ({"time_ms": 20_000, "left_clicks": 25, "no_flag": True}, (5, 5, ["efficiency"])),
        ({"time_ms": 19_000, "no_flag": True}, (5, 6, ["no_flag"])),
        ({"time_ms": 11_000, "bbbv": 30, "solved_bbbv": 25, "left_clicks": 60}, (4, 7, ["bbbv"])),
    ]
    ids, results = zip(*(after_a_loss(**fields) for fields, _ in wanted), strict=True)
    assert list(results) == [result for _, result in wanted]
    found = records(page)
    held = {name: (each["value"], each["game"]) for name, each in found.items() if isinstance(each, dict)}
    assert held == {
        "time_ms": (9000, ids[2]),
        "bbbv_per_second": (2.5, ids[3]),
        "efficiency": (0.8, ids[4]),
        "no_flag_ms": (19_000, ids[5]),
        "streak": (1, ids[0]),
        "mastery": (7, ids[6]),
    }
    assert [tuple(each.values()) for each in found["by_bbbv"]] == [(20, 9000, ids[2]), (30, 11_000, ids[6])]
    page.ask("history.delete_game", game=ids[2])
    assert records(page)["time_ms"]["game"] == ids[0]


def test_an_abandoned_game_ends_a_streak_and_an_unranked_one_is_passed_over(page, play):
    play()
    assert play()[1]["broken"] == ["streak"]
    play(result="abandoned")
    play()
    assert play(ranked=False, time_ms=1)[1] is None
    play(ranked=False, result="lost")
    assert play()[1]["broken"] == []
    game, result = play()
    assert (result["broken"], records(page)["streak"]["game"]) == (["streak"], game)


def test_mastery_is_news_only_after_the_first_100_games(page, play):
    for result in ["lost", "won", "won", "won", *["lost"] * 95]:
        play(result=result)
    assert [play()[1]["broken"] for _ in range(3)] == [[], ["mastery"], []]
    assert records(page)["mastery"]["value"] == 5


def test_runs_agree_with_their_definitions():
    rng = Random(1)
    for length in (1, 5, 99, 100, 101, 350):
        results = "".join(rng.choices("wwla", k=length - 1)) + "w"
        ends = range(1, length + 1)
        in_window = [results[max(0, end - 100) : end].count("w") for end in ends]
        in_a_row = [end - len(results[:end].rstrip("w")) for end in ends]
        for run, counts in ((mastery, in_window), (longest_streak, in_a_row)):
            assert run(results) == (max(counts), counts.index(max(counts)))


def test_only_your_own_unhelped_games_on_new_boards_count(app, page):
    quick = [played_game(seed=seed, time_ms=1000) for seed in range(1, 6)]
    store_games(
        app.store,
        GAME,
        replace(quick[0], origin=Origin.IMPORTED),
        replace(quick[1], origin=Origin.SHARED),
        replace(quick[2], forked_from=GAME.id),
        replace(quick[3], events=[*quick[3].events[:2], Help(0, "hint"), *quick[3].events[2:]]),
    )
    found = records(page)
    assert (found["games"], found["no_flag_ms"]) == (1, None)
    assert {each["game"] for each in found.values() if isinstance(each, dict)} == {GAME.id}


def test_a_win_in_no_time_has_no_speed_and_a_level_without_games_no_records(page, play):
    assert set(map(bool, records(page).values())) == {False}
    play(time_ms=0)
    found = records(page)
    assert (found["time_ms"]["value"], found["bbbv_per_second"]) == (0, None)


def test_the_best_times_say_which_level_is_being_played(page):
    for level in ("intermediate", "expert"):
        page.new(level=level)
        assert page.ask("history.get_best_times")["current"] is None
        page.win(9000)
    assert page.ask("history.get_best_times")["current"] == 1


def test_the_command_prints_the_records_and_gives_them_as_json(app, page, play, tmp_path):
    play(no_flag=True)
    play(time_ms=8000)
    _, text, _ = demine("history", "--data-dir", tmp_path)
    row = text[text.index("Records") :].splitlines()[2]
    assert row.split() == ["Beginner", "Opening", "start", "2.50", "50%", "10.000", "s", "2", "2"]
    _, text, _ = demine("history", "--data-dir", tmp_path, "--json")
    assert json.loads(text)["levels"][0]["records"] == records(page)
