"""The challengers' games that were last watched. They stay out of the history and its figures."""

from demine.app.ports import Store
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.formats import challenge

_SETTING = "rivals"
_MOST_KEPT = 4
"""Each tab may have one open."""


def keep_rival(store: Store, code: str) -> str:
    """Gives the game's id."""
    found = challenge.read(code)
    others = [each for each in (store.setting(_SETTING) or {}).items() if each[0] != found.record.id]
    store.put_setting(_SETTING, dict([*others[1 - _MOST_KEPT :], (found.record.id, found.code)]))
    return found.record.id


def kept_code(store: Store, game_id: str) -> str | None:
    code = (store.setting(_SETTING) or {}).get(game_id)
    return code if isinstance(code, str) else None


def kept_rival(store: Store, game_id: str) -> tuple[Summary, Packed] | None:
    if (code := kept_code(store, game_id)) is None:
        return None
    record = challenge.read(code).record
    return Summary.of(record, record.replay()), Packed.of(record)


def forget_rivals(store: Store) -> None:
    if store.setting(_SETTING):
        store.put_setting(_SETTING, {})
