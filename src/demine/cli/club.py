"""`demine club`: serve a club. Its upkeep is in subcommands."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer

from demine.cli.play import data_folder, open_in_browser, print_qr_code
from demine.cli.signals import stopping_like_ctrl_c
from demine.rules import DemineError

ClubDataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the club's SQLite file is kept. [default: your data folder]"),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="DEMINE_DATABASE", help="A PostgreSQL database to use instead: postgresql://..."
    ),
]

club = typer.Typer(rich_markup_mode=None)


def club_place(data_dir: Path | None, database: str | None) -> str | Path:
    """What `open_database` takes. A folder on the command line counts before a URL in the environment."""
    if data_dir and database == os.environ.get("DEMINE_DATABASE"):
        database = None
    if data_dir and database is not None:
        raise DemineError("A club is in one place. Give --data-dir or --database, but not both.")
    # An empty URL, as from a variable that was never set, must not open some other club.
    return data_folder(data_dir) if database is None else database


@club.callback(invoke_without_command=True)
def serve_club(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port. [default: 19952]")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Listen here. 0.0.0.0 lets your whole network in."),
    ] = None,
    data_dir: ClubDataDir = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Believe the X-Forwarded headers from here. Can be repeated."),
    ] = None,
    invitation: Annotated[
        str | None,
        typer.Option(metavar="CODE", envvar="DEMINE_INVITATION", help="New players must give this code."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Host races and rankings for a class, an office or the internet."""
    if context.invoked_subcommand is not None:
        sources = [context.get_parameter_source(name) for name in context.params]
        if any(source and source.name == "COMMANDLINE" for source in sources):
            raise DemineError(
                "Put the options of '{command}' after that word.", command=context.invoked_subcommand
            )
        return

    from demine.hosts.club.guard import Reach, checked_origin, checked_proxy
    from demine.hosts.club.quotas import Limits
    from demine.hosts.club.run import serve
    from demine.hosts.club.services import Services
    from demine.hosts.serving import address
    from demine.storage.club.database import open_database

    if invitation is not None and not invitation.strip():
        raise DemineError("The invitation code is empty. Give one, or leave --invitation out.")
    host = host or address.LOOPBACK
    origin = None if public_url is None else checked_origin(public_url)
    reach = Reach(host, origin, tuple(map(checked_proxy, trusted_proxy or ())))
    place = club_place(data_dir, database)
    # Unlike the local game it takes no other port, since players' links and a proxy name this one.
    listener = address.listen(host, address.CLUB_PORT if port is None else port)
    with listener, stopping_like_ctrl_c(), closing(open_database(place)) as opened:
        opened.begin_serving()
        port = listener.getsockname()[1]
        url = f"{origin}/" if origin else address.url_for(host, port)
        link = f"{url}?{urlencode({'invite': invitation})}" if invitation else url
        # Output that is not a terminal is a log, and the code is a secret.
        shown = link if sys.stdout.isatty() else url
        print(
            f"The club is at {shown}" + (f" (listening on {host}, port {port})" if origin else ""), flush=True
        )
        if origin or not address.is_loopback(host):
            print("Players can scan this with a phone.")
            print_qr_code(shown)
        else:
            print("Only this computer can reach it. To let your network in, add: --host 0.0.0.0")
        if invitation:
            print("New players need the invitation code.")
        print(f"Its database is {opened.name}")
        print("Press Ctrl+C to stop. Every move is saved as it is made.", flush=True)
        if not (no_browser or origin):
            open_in_browser(link)
        services = Services(
            opened, Limits(), is_shared=isinstance(place, str), url=url, invitation=invitation
        )
        serve(listener, services, reach)
