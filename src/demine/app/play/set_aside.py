"""Unfinished games that could not be read. They stay in the store, but no new tab is offered them."""

from demine.app.ports import Store
from demine.version import __version__

_SETTING = "set aside"


def games_set_aside(store: Store) -> set[str]:
    """Those that this version failed on. Another may read them, and gets its own try."""
    return {game_id for game_id, version in (store.setting(_SETTING) or {}).items() if version == __version__}


def set_aside(store: Store, game_id: str) -> None:
    store.put_setting(_SETTING, (store.setting(_SETTING) or {}) | {game_id: __version__})


def delete_games_set_aside(store: Store) -> None:
    if doomed := games_set_aside(store):
        for game_id in doomed:
            store.delete(game_id)
        store.put_setting(_SETTING, {})
