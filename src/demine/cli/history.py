"""`demine history`: best times and games, and moving them in and out."""

import json
from dataclasses import asdict
from typing import Annotated, Any

import typer

from demine.cli.play import DataDir, data_folder
from demine.cli.signals import stopping_like_ctrl_c
from demine.rules import DemineError

_TOP_TIMES = 5


def history(
    more_files: Annotated[list[str] | None, typer.Argument(metavar="FILE", hidden=True)] = None,
    data_dir: DataDir = None,
    export: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Write every game, your progress and the rules, or a table if FILE is .csv."
        ),
    ] = None,
    imports: Annotated[
        list[str] | None,
        typer.Option("--import", metavar="FILE...", help="Add replays, or a history exported elsewhere."),
    ] = None,
    games: Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help="How many games to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Show your records and games, or export and import them."""
    from demine.app.history.overview import overview
    from demine.cli import history_files, history_text
    from demine.storage.file.store import reading

    if more_files and not imports:
        raise DemineError("Put --import before the files to add.")
    if export == "-" and (as_json or imports):
        raise DemineError(
            "With --export -, standard output is the history alone. Leave out --json and --import."
        )
    folder = data_folder(data_dir)
    report: dict[str, Any] = {}
    if data_dir and not imports and not folder.is_dir():
        raise DemineError("There is no history in {folder}: there is no such folder.", folder=folder)
    with stopping_like_ctrl_c():
        if imports:
            report |= history_files.import_files(folder, [*imports, *(more_files or [])])
        with reading(folder) as store:
            if export is not None:
                report |= history_files.export_file(store, export)
            elif not imports:
                found = store.run(lambda store: overview(store.summaries, games, _TOP_TIMES), write=False)
                report = asdict(found)
            history_text.print_notices(store)
    history_text.print_skipped(report.get("skipped", []))
    if as_json:
        print(json.dumps(report))
    elif export != "-":
        history_text.print_report(report)
