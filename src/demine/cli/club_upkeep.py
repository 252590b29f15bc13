"""The subcommands of `demine club`. Each acts at once on a club that is running."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from demine.cli.club import ClubDataDir, DatabaseUrl, club, club_place
from demine.cli.figures import local_time, print_table, seconds
from demine.cli.play import data_folder
from demine.cli.signals import stopping_like_ctrl_c
from demine.rules import DemineError
from demine.rules.errors import excerpt

if TYPE_CHECKING:
    from demine.storage.club.accounts import Account
    from demine.storage.club.copying import Size
    from demine.storage.club.database import Database

__all__ = ["club"]

_Name = Annotated[str, typer.Argument(metavar="NAME", help="The player's name.")]
_Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_Replace = Annotated[bool, typer.Option("--replace", help="Delete the players and games that are there now.")]

_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None can be mistaken for another."""


@club.command()
def players(data_dir: ClubDataDir = None, database: DatabaseUrl = None, as_json: _Json = False) -> None:
    """List the players."""
    from demine.storage.club import upkeep

    with _opened(data_dir, database) as opened:
        listed = upkeep.players(opened)
    if as_json:
        print(json.dumps({"players": [each._asdict() for each in listed]}))
        return
    rows = [
        (
            each.name,
            "banned" if each.is_banned else "password" if each.has_password else "guest",
            *(local_time(each.seen_at), f"{each.games:,}", f"{each.bytes / 2**20:.1f}"),
        )
        for each in listed
        if each.name is not None
    ]
    if rows:
        print_table("Players", ("Name", "Account", "Last visit", "Games>", "MB>"), rows)
    print(f"Players with a name: {len(rows):,}. Visitors without one: {len(listed) - len(rows):,}.")


@club.command()
def wins(
    name: _Name, data_dir: ClubDataDir = None, database: DatabaseUrl = None, as_json: _Json = False
) -> None:
    """List a player's ranked wins, with their ids."""
    from demine.storage.club.rankings import PlayerRankings

    with _opened(data_dir, database) as opened, opened.transaction(write=False):
        player = _named(opened, name)
        found: list[dict[str, Any]] = PlayerRankings(opened, player.id).exported()
    if as_json:
        print(json.dumps({"wins": found}))
        return
    if not found:
        print(f"{player.name} has no ranked wins.")
    # Not a table, which would fold the id in a narrow terminal.
    for win in found:
        facts = local_time(win["won_at"]), win["level"], win["variant"], seconds(win["time_ms"])
        print(win["id"], *facts, *["struck"] * win["struck"], sep="  ")


@club.command()
def reset_password(name: _Name, data_dir: ClubDataDir = None, database: DatabaseUrl = None) -> None:
    """Give a player a new password, and sign them out."""
    from demine.hosts.club.passwords import hash_password
    from demine.storage.club.accounts import Accounts

    password = "-".join("".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(4)) for _ in range(3))
    password_hash = hash_password(password)
    with _changing(data_dir, database) as opened:
        player = _named(opened, name, locked=True)
        Accounts(opened).set_password(player.id, password_hash)
    print(f"{player.name} can sign in with this password, and then change it: {password}")


@club.command()
def rename(
    name: _Name,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="What they are called from now on.")],
    data_dir: ClubDataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Change a player's name."""
    from demine.storage.club.accounts import Accounts

    with _changing(data_dir, database) as opened:
        player = _named(opened, name, locked=True)
        Accounts(opened).rename(player.id, new_name)
        renamed = _named(opened, new_name)
    print(f"{player.name} is now called {renamed.name}.")


@club.command()
def ban(name: _Name, data_dir: ClubDataDir = None, database: DatabaseUrl = None) -> None:
    """Shut a player out, and hide them in rooms and rankings. Nothing is deleted."""
    print(f"{_set_banned(name, data_dir, database, is_banned=True)} is banned.")


@club.command()
def unban(name: _Name, data_dir: ClubDataDir = None, database: DatabaseUrl = None) -> None:
    """Let a banned player back in, with their ranks."""
    print(f"{_set_banned(name, data_dir, database, is_banned=False)} can play again.")


@club.command()
def strike(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The win's id, or the address of its replay.")],
    undo: Annotated[bool, typer.Option("--undo", help="Put it back.")] = False,
    data_dir: ClubDataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Take a game off the rankings. It stays in its player's history."""
    from demine.storage.club.rankings import SqlRankings

    win = game.strip().rpartition("/")[2].removesuffix(".rawvf")
    with _changing(data_dir, database) as opened:
        if not SqlRankings(opened).strike(win, _now_ms(), is_struck=not undo):
            raise DemineError(
                "No ranked game has the id {id}. To see a player's, run: demine club wins NAME",
                id=excerpt(win),
            )
    print("The game is ranked again." if undo else "The game is off the rankings.")


@club.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the file if it exists.")] = False,
    data_dir: ClubDataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy the whole club to a file. It can go on running."""
    from demine.storage.club import copying

    if file.is_dir() or not file.parent.is_dir():
        raise DemineError("{path} is not a file's name in a folder that exists.", path=file)
    if file.exists() and not (replace and file.is_file()):
        raise DemineError("{path} exists. Choose another name, or add --replace.", path=file)
    with stopping_like_ctrl_c(), _opened(data_dir, database) as opened:
        size = copying.back_up(opened, file)
    print(f"The club is backed up in {file}. {_words(size)}")


@club.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, from either database.")],
    replace: _Replace = False,
    data_dir: ClubDataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Put the club back as it was in a backup."""
    from demine.storage.club import copying

    with stopping_like_ctrl_c():
        size = copying.restore(file, club_place(data_dir, database), may_replace=replace)
    print(f"The club is restored from {file}. {_words(size)}")


@club.command()
def move(replace: _Replace = False, data_dir: ClubDataDir = None, database: DatabaseUrl = None) -> None:
    """Copy a stopped club from SQLite to PostgreSQL."""
    from demine.storage.club import copying

    if not database:
        raise DemineError("Say where the club is to go: --database postgresql://...")
    size = copying.move(data_folder(data_dir), database, may_replace=replace)
    print(f"The club is in PostgreSQL now. {_words(size)}")
    print("Start it with the same --database. Its SQLite file is unchanged, and no longer needed.")


@club.command()
def sweep(data_dir: ClubDataDir = None, database: DatabaseUrl = None) -> None:
    """Delete idle guests and old rooms now. A running club does this every hour."""
    from demine.storage.club import upkeep

    with _opened(data_dir, database) as opened:
        swept = upkeep.sweep(opened, _now_ms())
    print(f"Idle guests deleted: {swept.guests:,}. Old rooms deleted: {swept.rooms:,}.")


def _set_banned(name: str, data_dir: Path | None, database: str | None, *, is_banned: bool) -> str | None:
    from demine.storage.club.accounts import Accounts

    with _changing(data_dir, database) as opened:
        player = _named(opened, name, locked=True)
        Accounts(opened).set_banned(player.id, is_banned)
    return player.name


def _opened(data_dir: Path | None, database: str | None) -> "closing[Database]":
    from demine.storage.club.database import open_existing

    return closing(open_existing(club_place(data_dir, database)))


@contextmanager
def _changing(data_dir: Path | None, database: str | None) -> Iterator["Database"]:
    """A name or a rank may stand on any page, so all are told to look again."""
    from demine.storage.club.database import EVERYTHING

    with _opened(data_dir, database) as opened, opened.transaction(write=True):
        yield opened
        opened.notify(EVERYTHING)


def _named(opened: "Database", name: str, *, locked: bool = False) -> "Account":
    from demine.storage.club.accounts import Accounts

    accounts = Accounts(opened)
    found = accounts.named(name)
    if found and locked:
        found = accounts.lock(found.id)
    if found is None:
        raise DemineError(
            "No player is called {name}. To see them all, run: demine club players", name=excerpt(name)
        )
    return found


def _words(size: "Size") -> str:
    return f"Players: {size.players:,}. Games: {size.games:,}."


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
