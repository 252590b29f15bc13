"""A room's code. Digits can be read aloud in any language, and typed on any keyboard."""

import re
import unicodedata
from random import Random

from demine.app.ports import Store
from demine.rules import DemineError

_DIGITS = 8
MOST_WRONG = 10
WRONG_WINDOW_MS = 5 * 60_000
_SETTING = "wrong room codes"
_IN_LINK = re.compile(r"[#&]room=([^&]*)")


def new_code(rng: Random) -> str:
    return str(rng.randrange(10 ** (_DIGITS - 1), 10**_DIGITS))


def read_code(text: str) -> str:
    """It may be a link, have spaces or dashes, and be in the digits of any script."""
    if found := _IN_LINK.search(text):
        text = found[1].replace("%20", "")
    digits = [each for each in text[:100] if each.isalnum()]
    if len(digits) != _DIGITS or not all(map(str.isdecimal, digits)):
        raise DemineError("A room's code has 8 digits, like 1234 5678.")
    return "".join(str(unicodedata.decimal(each)) for each in digits)


def check_tries(store: Store, now: int) -> None:
    if len(_recent_wrong(store, now)) >= MOST_WRONG:
        raise DemineError("You have tried too many wrong codes. Wait five minutes, and then try again.")


def note_wrong(store: Store, now: int) -> None:
    store.put_setting(_SETTING, {"at": [*_recent_wrong(store, now), now]})


def _recent_wrong(store: Store, now: int) -> list[int]:
    return [at for at in (store.setting(_SETTING) or {}).get("at", []) if now - at < WRONG_WINDOW_MS]
