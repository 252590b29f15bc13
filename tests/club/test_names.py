import pytest

from demine.app.club.names import checked_name, name_key
from demine.rules import DemineError

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"


@pytest.mark.parametrize(
    "name",
    [
        *("Ada", "王", "Дима", "श्रीनिवास", "น้ำผึ้ง", PERSIAN, "O'Neil", "=1+1", "<b>x</b>", "Abbot", "Robot"),
        *("Botond", "\u2764\ufe0f", "\U0001f469\u200d\U0001f680", "x" * 30),
    ],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert checked_name(name) == name


def test_spaces_and_accents_are_tidied():
    assert checked_name("  Zoe\u0308 \u00a0\tLi\n") == "Zo\u00eb Li"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "aDA"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Stra\u00dfe", "STRASSE"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Ada", "\U0001d400da"),
        ("Ada L", " ada\u3000 l"),
        ("\u039f\u0394\u039f\u03a3", "\u03bf\u03b4\u03bf\u03c2"),
        (PERSIAN, PERSIAN.replace("\u200c", "")),
        ("\u2764\ufe0f", "\u2764"),
    ],
)
def test_case_and_form_do_not_make_another_name(one, other):
    assert name_key(one) == name_key(other) != name_key("Zoe")


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("Type a name", ["", " \n"]),
        ("at most 30", ["x" * 31]),
        (
            "invisible",
            ["A\u200bda", "\u202eadA", "A\u2066da", "A\u200dda", "\u3164", "A\0", "A\ud800", "A\ufe0f"],
        ),
        ("invisible", ["\u2800", "A\u00adda", "王\u200d", "Ada\U000e0041", "\x1b[2J"]),
        ("accents", ["A" + "\u0334" * 5, "\u0301A"]),
        ("letter or digit", ["...", "-"]),
        ("bots", ["Bot", "Fast bot", "slow-BOT", "Medium B0t", "Fast b\u043et", "Ada (bot)", "Bot (fast)"]),
    ],
)
def test_a_name_that_would_mislead_is_refused(cause, names):
    for name in names:
        with pytest.raises(DemineError, match=cause):
            checked_name(name)
