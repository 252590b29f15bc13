"""`demine site`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")],
    pyodide_folder: Annotated[
        Path | None,
        typer.Option("--pyodide", metavar="DIR", help="An unpacked Pyodide. [default: fetched with npm]"),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where it will be published, so that links to it show a picture."),
    ] = None,
    wants_preview: Annotated[
        bool, typer.Option("--preview", help="Then serve the site on this computer, to try it.")
    ] = False,
) -> None:
    """Write the game as a static site that plays offline."""
    import platformdirs

    from demine.hosts.publishing import library, pyodide
    from demine.hosts.publishing.files import site_files
    from demine.hosts.publishing.folder import earlier_files, write_site
    from demine.hosts.publishing.pages import site_address

    folder = folder.expanduser()
    # What will be refused is refused before the slow part.
    address = site_address(public_url) if public_url else None
    earlier_files(folder)
    if pyodide_folder is None:
        runtime = pyodide.from_npm(platformdirs.user_cache_path("demine", appauthor=False))
    else:
        runtime = pyodide.from_folder(pyodide_folder.expanduser())
    files = site_files(runtime, library.python_library(runtime), address)
    write_site(folder, files)
    if not library.can_compile():
        print(
            "Without Node.js, Python was not trimmed or compiled: this site starts slowly.", file=sys.stderr
        )
    print(f"The site is in {folder}. Put that folder on any static host.")
    if wants_preview:
        from demine.hosts.local.preview import preview

        preview(files)
