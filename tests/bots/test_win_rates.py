"""The published win rates must be those of the bot as it is."""

import re
from pathlib import Path
from zlib import crc32

from benchmarks import bot
from demine.bots import Result, players, simulate

ROOT = Path(__file__).parents[2]


def test_the_bot_plays_as_it_did_when_its_win_rates_were_measured(monkeypatch):
    """If this fails, take the table in docs/performance.md again, and only then change these numbers."""
    guesses, best_guess = [], players.best_guess
    monkeypatch.setattr(players, "best_guess", lambda seen: guesses.append(best_guess(seen)) or guesses[-1])
    monkeypatch.setattr(players, "_remembered_move", players._move)
    wins = simulate("expert", 150, seed=bot.SEED, jobs=1).wins
    assert (wins, crc32(str([guess.cell for guess in guesses]).encode())) == (61, 2407072044)


def test_the_table_and_the_headline_follow_from_the_counts_of_wins():
    text = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| (\w+) \| (safe|opening) \| ([\d,]+) \| ([\d,]+) \| (.*) \| [\d.]+% \|$", text, re.M
    )
    assert f"--seed {bot.SEED}" in text
    assert {(level.lower(), first_click) for level, first_click, *_ in rows} == set(bot.RUNS)
    for level, first_click, games, wins, rates in rows:
        result = Result(int(games.replace(",", "")), int(wins.replace(",", "")))
        low, high = result.interval
        assert rates.replace("*", "") == f"{result.win_rate:.2%} | {100 * low:.2f} to {100 * high:.2f}"
        if (level, first_click) == ("Expert", "safe"):
            assert f"{result.win_rate:.2%}" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_a_logged_run_goes_on_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(bot, "_BATCH", 10)
    log = tmp_path / "log.jsonl"
    list(bot.results("6x6/7", "safe", 20, log, jobs=1))
    resumed = sum(bot.results("6x6/7", "safe", 35, log, jobs=1), Result())
    assert resumed == simulate("6x6/7", 35, seed=bot.SEED, jobs=1)
    assert len(log.read_text(encoding="utf-8").splitlines()) == 4
