"""`demine` with no command: serve the game and open it."""

import secrets
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from demine.cli.signals import stopping_like_ctrl_c
from demine.rules import DemineError
from demine.version import __version__

DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where the history is kept. [default: your data folder]")
]


def data_folder(chosen: Path | None) -> Path:
    import platformdirs

    if chosen is None:
        return platformdirs.user_data_path("demine", appauthor=False)
    try:
        return chosen.expanduser()
    except RuntimeError:
        raise DemineError("There is no home folder for {folder}.", folder=chosen) from None


def play(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="The port. [default: 19950, or else a free one]"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data_dir: DataDir = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let a phone on your network play, by a secret link.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Listen here. Any but loopback needs the secret link."),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Minesweeper in your browser. With no command, serves the game and opens it."""
    if version:
        print(f"demine {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _serve(host, port, data_folder(data_dir), lan=lan, open_browser=not no_browser)
    elif data_dir or host or lan or no_browser or port is not None:
        raise DemineError(
            "Put the options of '{command}' after that word.", command=context.invoked_subcommand
        )


def _serve(host: str | None, port: int | None, data_dir: Path, *, lan: bool, open_browser: bool) -> None:
    from demine.hosts.local import guard, identity
    from demine.hosts.local.run import serve
    from demine.hosts.serving import address
    from demine.storage.file.store import SqliteStore

    host = host or (address.EVERY_ADDRESS if lan else address.LOOPBACK)
    secret = secrets.token_urlsafe(16) if lan or not address.is_loopback(host) else None
    wanted_port = address.DEFAULT_PORT if port is None else port
    try:
        listener = address.listen(host, wanted_port)
    except address.PortTaken as taken:
        if secret is None and identity.is_running_at(host, wanted_port, data_dir):
            url = address.url_for(host, wanted_port)
            print(f"Minesweeper is already running at {url}")
            if open_browser:
                webbrowser.open(url)
            return
        print(taken, "Taking a free one.", file=sys.stderr)
        listener = address.listen(host, 0)

    with listener, stopping_like_ctrl_c(), closing(SqliteStore(data_dir)) as store:
        url = address.url_for(host, listener.getsockname()[1])
        if secret is not None:
            url += f"?{guard.SECRET_PARAMETER}={secret}"
        print(f"Minesweeper is at {url}", flush=True)
        if secret is not None:
            print(
                "Scan this with a phone on the same network.",
                "Whoever has the link can play and see your history.",
            )
            print_qr_code(url)
        print(f"Your history is in {store.path}")
        print("Press Ctrl+C to stop. Every move is saved as you make it.", flush=True)
        if open_browser:
            open_in_browser(url)
        serve(listener, store, host, secret)


def open_in_browser(url: str) -> None:
    # Some browsers keep their caller waiting until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def print_qr_code(url: str) -> None:
    import segno

    has_blocks = "▀".encode(sys.stdout.encoding or "ascii", errors="replace") != b"?"
    segno.make(url, error="l").terminal(border=2, compact=has_blocks)
