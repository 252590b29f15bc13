"""Two friends, each with a Demine of their own."""

import json
from uuid import uuid4

import pytest

from demine.formats import challenge
from demine.rules import Action, Options
from demine.rules.record import Deal
from tests.app.test_files import exported, send
from tests.support.app_client import App
from tests.support.histories import played_game, store_games

ADAS = played_game("beginner", 3, time_ms=41_237)
CODE = challenge.write(ADAS, "Ada")


@pytest.fixture
def friend(tmp_path):
    app = App(tmp_path / "friend", seed=2)
    yield app.page()
    app.store.close()


def code_of(page, player=""):
    return page.answer("challenge.get_code", game=page.game, player=player)["code"]


def compared(page, **fields):
    return page.answer("challenge.compare", **{"game": page.game} | fields)


def lose(page, time_ms=500):
    game = page.app.record(page.game).replay()
    return page.answer(
        "move", game=page.game, intent="open", time_ms=time_ms, **place(min(game.layout.mine_cells))
    )


def place(cell):
    return {"row": cell[0], "col": cell[1]}


def test_a_challenge_is_raced_answered_and_compared_by_both(app, page, friend):
    store_games(app.store, ADAS)
    code = page.answer("challenge.get_code", game=ADAS.id, player="Ada")["code"]
    invitation = friend.answer("challenge.read", text=f"https://example.org/#challenge={code}")
    assert (invitation["rival"]["player"], invitation["rival"]["time_ms"]) == ("Ada", 41_237)
    assert invitation["played"] is None
    snapshot = friend.new(challenge=code)
    assert (snapshot["is_challenge"], snapshot["status"]["is_underway"]) == (True, True)
    assert friend.app.record(friend.game).moves == ADAS.moves[:1]
    assert compared(friend)["text"] == "That game is not over yet."
    assert friend.win(30_000)["status"]["outcome"]["unranked"] == "known"
    result = compared(friend)
    assert (result["winner"], result["own_counters"]["bbbv"]) == ("own", ADAS.board.bbbv)

    answer = code_of(friend, "Bob")
    invitation = page.answer("challenge.read", text=answer)
    assert (invitation["played"], invitation["has_ended"]) == (ADAS.id, True)
    result = compared(page, game=ADAS.id, code=answer)
    assert (result["winner"], result["rival"]["player"]) == ("rival", "Bob")


@pytest.mark.parametrize(
    ("theirs", "own_ms", "winner"),
    [("won", 9_999, "own"), ("won", 10_000, None), ("won", None, "rival"), ("lost", 99_000, "own")]
    + [(result, None, "rival") for result in ("lost", "abandoned")],
)
def test_the_faster_win_or_else_the_further_game_wins(friend, theirs, own_ms, winner):
    friend.new(challenge=challenge.write(played_game("intermediate", 3, theirs), None))
    friend.win(own_ms) if own_ms else lose(friend)
    result = compared(friend)
    assert (result["rival"]["result"], result["winner"]) == (theirs, winner)


def test_the_ghost_tells_of_no_cell_and_follows_the_game_to_another_tab(friend):
    friend.new(challenge=CODE)
    friend.close()
    tab = friend.app.page(adopt=True)
    assert tab.greeting["is_challenge"]
    assert CODE not in json.dumps(tab.inbox)
    ghost = tab.answer("challenge.get_ghost")["rival"]
    assert ghost.keys() == {"player", "result", "time_ms", "course", "had_help", "knew_board"}
    assert ghost["course"][-1] == [41_237, 1.0]
    begun = {"played": tab.game, "has_ended": False, "is_race": True}
    assert tab.answer("challenge.read", text=CODE).items() >= begun.items()


def test_a_daily_board_is_raced_until_the_friend_has_made_a_move_on_it(page, friend):
    for each in (page, friend):
        each.new(daily="2030-01-01")
    page.win(41_200)
    code = code_of(page)
    assert friend.answer("challenge.read", text=code)["played"] is None
    friend.move("flag", *min(challenge.read(code).board.mine_cells))
    begun = {"played": friend.game, "has_ended": False, "is_race": False}
    assert friend.answer("challenge.read", text=code).items() >= begun.items()


def test_a_rematch_and_a_move_taken_back_keep_the_ghost_and_are_marked(friend):
    friend.new(challenge=CODE)
    lose(friend)
    assert not compared(friend)["own"]["knew_board"]
    for wish in (
        {"fork": friend.game, "event": 2},
        {"retry": True},
        {"challenge": CODE, "fork": friend.game},
    ):
        assert friend.new(**wish)["is_challenge"]
        friend.win(1_000)
        assert compared(friend)["own"]["knew_board"]
        assert challenge.read(code_of(friend)).knew_board


def test_the_challengers_game_can_be_reviewed_but_is_in_no_history_or_figure(friend):
    friend.new(challenge=CODE)
    friend.win(1)
    before = exported(friend)
    rival = friend.ask("challenge.keep_rival", code=CODE)["game"]
    assert friend.answer("coach.get_replay", game=rival)["player"] == "Ada"
    assert friend.answer("coach.get_review", game=rival)["type"] == "review"
    assert friend.answer("challenge.get_code", game=rival, player="Bob")["code"] == CODE
    assert exported(friend) == before
    assert friend.ask("history.list_games", sort="date", page=0)["total"] == 1
    assert friend.ask("spots.list_unreviewed")["games"] == [friend.game]
    assert friend.ask("get_best_time")["best_ms"] is None
    friend.ask("history.clear")
    assert friend.answer("coach.get_replay", game=rival)["type"] == "failure"


def test_a_challenge_moves_house_with_its_game(page, friend):
    friend.new(challenge=CODE)
    friend.win(1)
    history = exported(friend)
    assert "cannot be imported" in send(page, "import_history", history.replace(CODE, CODE[:-9]).encode())
    send(page, "import_history", history.encode())
    assert compared(page, game=friend.game)["rival"]["player"] == "Ada"


def test_the_challengers_rules_hold_and_the_friends_own_marks(friend):
    friend.ask("set_options", options={"flags_win": True, "mercy": True, "question_marks": True})
    theirs = played_game(options=Options(easy_flags=True, mercy=True))
    rules = friend.new(challenge=challenge.write(theirs, None))["rules"]
    assert {name for name, value in rules.items() if value is True} == {"easy_flags", "question_marks"}


def test_no_flags_competition_rules_and_a_range_of_3bv_travel_too(friend):
    options = Options(no_flags=True, competition=True, bbbv_range=(2, 50))
    theirs = played_game("8x8/10", options=options)
    friend.new(challenge=challenge.write(theirs, None))
    assert friend.app.record(friend.game).options == options
    friend.win(900)
    assert friend.ask("history.list_games", sort="date", page=0)["games"][0]["mark"] == "shared"


def test_a_game_in_which_mercy_moved_the_mines_is_raced_on_its_last_layout(app, page):
    page.ask("set_options", options={"mercy": True, "first_click": "safe"})
    for _ in range(50):
        page.new(level="5x5/12")
        page.move("open", 2, 2)
        if lose(page)["status"]["state"] == "playing":
            break
    page.win(900)
    record = app.record(page.game)
    assert sum(isinstance(event, Deal) for event in record.events) > 1
    found = challenge.read(code_of(page))
    assert (found.board, found.record.replay().picture()) == (record.layout, record.replay().picture())


def test_a_strict_loss_is_shown_as_it_ended_and_raced_as_it_was_dealt(app, page, friend):
    page.ask("set_options", options={"no_guess": True, "strict": True})
    page.new(level="intermediate")
    page.answer("move", game=page.game, intent="open", row=8, col=8, time_ms=0)
    game = app.record(page.game).replay()
    far = game.grid.cells(game.grid.full & ~game.grid.spread(game.open_mask) & ~game.layout.mine_mask)
    page.answer("move", game=page.game, intent="open", time_ms=700, **place(min(far)))
    record, code = app.record(page.game), code_of(page)
    assert record.board != record.layout
    assert challenge.read(code).record.replay().picture() == record.replay().picture()
    assert page.answer("challenge.read", text=code)["played"] == page.game
    assert friend.new(challenge=code)["rules"]["strict"]
    assert friend.app.record(friend.game).layout == record.board
    friend.answer("move", game=friend.game, intent="open", time_ms=900, **place(min(far)))
    assert compared(friend)["winner"] is None


def test_a_daily_result_has_its_streak_and_its_challenge_is_no_daily_game(app, page, friend):
    for date in ("2030-01-01", "2030-01-02"):
        page.new(daily=date)
        page.win(41_200)
    result = page.answer("challenge.get_daily_result", game=page.game)
    review = page.answer("coach.get_review", game=page.game)
    assert (result["date"], result["streak"], result["attempt"]["time_ms"]) == ("2030-01-02", 2, 41_200)
    assert result["mistakes"] == sum(move["is_fault"] for move in review["moves"]) > 0
    snapshot = friend.new(challenge=code_of(page))
    assert (snapshot["daily"], snapshot["status"]["is_underway"]) == (None, False)
    page.new(retry=True)
    page.win(5)
    assert page.answer("challenge.get_daily_result", game=page.game)["streak"] == 0


def test_nothing_is_shared_of_a_game_in_play_and_a_bad_code_leaves_it_alone(app, page):
    page.move("open", 4, 4)
    assert page.answer("challenge.get_code", game=page.game)["text"] == "That game is not over yet."
    assert "cut short" in page.ask("new", game=str(uuid4()), time_ms=5, challenge=CODE[:-9])["text"]
    assert app.record(page.game).events[-1].action is Action.OPEN


def test_a_pasted_link_or_code_is_found_in_any_encoding(page):
    for text in (f"Look: https://example.org/#challenge={CODE}", f"demine-challenge={CODE}\n"):
        assert send(page, "open", text.encode("utf-16"))["code"] == CODE
