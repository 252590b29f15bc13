"""Names for the options that make times comparable. Question marks change nothing, and play no part."""

from demine.rules import Difficulty, Level, Options

# These words are stored with every game, so they never change. What people read may.
_LABELS = {
    "safe": "safe first click",
    "opening": "opening start",
    "head-start": "head start",
    "no-guess": "no guessing",
    "simple": "simple",
    "tricky": "tricky",
    "hard": "hard",
    "mercy": "mercy",
    "flags-win": "flags can win",
}


def rule_set(level: Level, options: Options) -> str:
    """A key such as `opening flags-win`, for the options in force."""
    words = ["no-guess" if options.no_guess else options.first_click.value]
    if options.difficulty is not Difficulty.ANY:
        words.append(options.difficulty.value)
    if level.head_start:
        words.append("head-start")
    if options.mercy:
        words.append("mercy")
    if options.flags_win:
        words.append("flags-win")
    return " ".join(words)


def is_rule_set(key: str) -> bool:
    return all(word in _LABELS for word in key.split(" "))


def rule_set_label(key: str) -> str:
    return ", ".join(_LABELS[word] for word in key.split()).capitalize()
