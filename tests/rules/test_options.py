"""An option is declared once, and everything else follows from its traits."""

from dataclasses import fields
from inspect import signature
from itertools import product

from demine import LEVELS, Game
from demine.app.records.rule_sets import is_rule_set, rule_set
from demine.rules import Options
from demine.rules.options import TRAITS, Stage


def every_choice():
    special = {bool: (False, True), tuple[int, int] | None: (None, (5, 9))}
    values = [special.get(field.type) or tuple(field.type) for field in fields(Options)]
    return [Options(*choice) for choice in product(*values)]


def test_games_share_best_times_only_if_their_rules_differ_in_nothing_that_waits_for_a_new_game():
    ranked = [name for name, traits in TRAITS.items() if traits.stage is not Stage.AT_ONCE]
    # Any game can be played without flags, so the option only holds the player to it.
    ranked.remove("no_flags")
    choices = every_choice()
    for level in LEVELS.values():
        seen = {}
        for rules in set(map(level.rules, choices)):
            key, values = rule_set(level, rules), [getattr(rules, name) for name in ranked]
            assert is_rule_set(key)
            assert seen.setdefault(key, values) == values


def test_the_keys_that_version_1_stored_stay_as_they_are():
    everything = Options("safe", flags_win=True, question_marks=True, mercy=True)
    assert rule_set(LEVELS["expert"], everything) == "safe mercy flags-win"
    assert rule_set(LEVELS["expert"], Options(no_guess=True, difficulty="hard")) == "no-guess hard"
    assert (
        rule_set(LEVELS["tutorial"], LEVELS["tutorial"].rules(everything)) == "no-guess head-start flags-win"
    )


def test_the_python_game_takes_every_option_with_its_default():
    parameters = signature(Game).parameters
    assert Options(**{name: parameters[name].default for name in TRAITS}) == Options()
