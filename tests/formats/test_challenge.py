"""A game as a code, and what becomes of a code on its way."""

import json
import textwrap
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from demine import DemineError, Layout
from demine.formats import challenge
from demine.formats.challenge_code import pack, unpack
from demine.rules import Action, Level, Options
from demine.rules.record import Deal, Help, Move, QuestionMarks, Record
from tests.support.histories import clumsy_game, played_game

GAME = played_game("beginner", 3, time_ms=41_237)
CODE = challenge.write(GAME, "Ada")
LINK = f"https://example.org/games/demine/#challenge={CODE}"


def with_header(**changes):
    line, _, rest = unpack(CODE)[1].partition(b"\n")
    return pack([json.dumps(json.loads(line) | changes).encode(), b"\n", rest])


def game_on(picture, *cells):
    layout = Layout.from_picture(picture)
    events = [Deal(0, layout), *(Move(0, Action.OPEN, cell) for cell in cells)]
    return Record("", Level(layout.width, layout.height, layout.mines), Options(), 0, events=events)


@pytest.mark.parametrize("seed", range(20))
def test_a_game_comes_back_with_its_moves_to_a_hundredth_and_its_exact_time(seed):
    game = clumsy_game(Random(seed))
    code = challenge.write(game, None)
    again = challenge.read(code).record
    assert code.isalnum()
    assert (again.replay().picture(), again.level) == (game.replay().picture(), game.level)
    assert again.time_ms == game.time_ms
    assert again.moves[:-1] == [replace(move, time_ms=move.time_ms // 10 * 10) for move in game.moves[:-1]]


@pytest.mark.parametrize("time_ms", [40_000, 200_000, 900_000])
def test_an_expert_win_takes_under_2000_characters(time_ms):
    game, rng = played_game("expert", 1, time_ms=time_ms), Random(1)
    start = game.moves[0].cell
    for _ in range(200):
        place = rng.randrange(2, len(game.events) - 1)
        game.events.insert(place, Move(game.events[place].time_ms, Action.OPEN, start))
    assert len(game.moves) > 400
    assert len(LINK.replace(CODE, challenge.write(game, "李" * 30))) < 2_000


def test_it_carries_the_rules_the_marks_and_the_start():
    game = replace(GAME, options=Options(easy_flags=True, no_guess=True), forked_from="x", given_start=True)
    game.events = [*GAME.events[:2], Help(0, "hint"), QuestionMarks(0, True), *GAME.events[2:]]
    found = challenge.read(challenge.write(game, " Ada\n\u202e<b> " + "x" * 50))
    assert (found.had_help, found.knew_board, found.record.given_start) == (True, True, True)
    assert (found.record.options, found.record.player) == (game.options, "Ada <b> " + "x" * 22)
    assert (found.board, found.board.start) == (GAME.board, GAME.moves[0].cell)
    assert found.record.replay().options.question_marks


def test_a_no_guess_board_that_was_begun_elsewhere_promises_nothing():
    game = game_on("*.... ..... .*...", (0, 1), (0, 0))
    game.options = Options(no_guess=True, strict=True)
    game.events[0] = Deal(0, Layout(5, 3, game.board.mine_cells, (0, 4)))
    options = challenge.read(challenge.write(game, None)).record.options
    assert (options.no_guess, options.strict) == (False, False)


@pytest.mark.parametrize(
    "text",
    [
        f"Beat me ({LINK}), if you can",
        f"**[{LINK}]({LINK})**",
        f"{LINK} and good luck",
        f"{LINK}?utm_source=chat",
        f"https://example.org/out?to={quote(LINK, safe='')}&x=1",
        "\r\n> ".join(textwrap.wrap(LINK, 60)),
        "\r\n> > ".join(textwrap.wrap(LINK, 60)),
        f"demine-challenge={CODE[:50]}\u200b{CODE[50:]}.",
    ],
)
def test_it_survives_chat_and_mail_programs(text):
    assert challenge.read(text).code == CODE


def test_a_code_that_is_cut_anywhere_says_so():
    for length in range(len(CODE)):
        with pytest.raises(DemineError, match="cut short"):
            challenge.read(f"#challenge={CODE[:length]}")


def test_a_changed_character_never_gives_another_game():
    # The last characters may only fill up a group.
    for place in range(len(CODE) - 4):
        changed = CODE[:place] + "AB"[CODE[place] == "A"] + CODE[place + 1 :]
        with pytest.raises(DemineError, match=r"changed or damaged|cut short"):
            challenge.read(changed)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("2" + CODE[1:], "newer Demine"),
        ("0" + CODE[1:], "damaged"),
        (with_header(options={"hexagons": True}), "rule, 'hexagons', that only a newer"),
        (with_header(size="255x255/10"), "at most 10,000 cells"),
        (with_header(moves=4_001), "at most 4,000 moves"),
        (with_header(moves=3), "damaged"),
        (with_header(moves=1e9 + 0.5), "damaged"),
        (with_header(ms=-5), "damaged"),
        (with_header(player=["Ada"]), "damaged"),
        (with_header(size="9x9/11"), "damaged"),
        (pack([bytes(10**6)]), "damaged"),
        (pack([b"[" * 20_000]), "damaged"),
        ("1x" + "f" * 10**6, "at most 12,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_made_up_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(DemineError, match=cause):
        challenge.read(code)


def test_a_stated_result_counts_for_nothing():
    record = challenge.read(with_header(result="lost", time_ms=1)).record
    assert (record.replay().state, record.time_ms) == ("won", 41_237)


@pytest.mark.parametrize("cell", [(0, 0), (0, 3)])
def test_a_game_that_its_first_click_ended_is_no_challenge(cell):
    with pytest.raises(DemineError, match="nothing to race"):
        challenge.write(game_on("*...", cell), None)
