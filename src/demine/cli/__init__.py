"""The `demine` command. Each module adds one command, and imports what is slow only when it runs."""

import os
import sys

import typer

from demine.cli.analyze import analyze
from demine.cli.club_upkeep import club
from demine.cli.console import tolerate_any_text
from demine.cli.convert import convert
from demine.cli.dataset import dataset
from demine.cli.generate import generate
from demine.cli.history import history
from demine.cli.life import life
from demine.cli.play import play
from demine.cli.review import review
from demine.cli.simulate import simulate
from demine.cli.site import site
from demine.formats.os_errors import os_cause
from demine.rules import DemineError
from demine.rules.errors import word

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play)
for command in (analyze, generate, simulate, dataset, review, convert, history, life, site):
    app.command()(command)
app.add_typer(club, name="club")


def main() -> None:
    """Runs the command line. Bad input ends with one line on standard error and status 2."""
    tolerate_any_text()
    try:
        status = app(prog_name="demine", standalone_mode=False)
        print(end="", flush=True)
        sys.exit(status)
    except DemineError as error:
        message = word(error)
    except typer.TyperException as error:
        message = error.format_message()
    except OSError as error:
        _drop_unwritten_output()
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        cause = word(os_cause(error))
        message = f"{error.filename}: {cause}" if error.filename else cause
    print("demine:", " ".join(message.split()), file=sys.stderr)
    sys.exit(2)


def _drop_unwritten_output() -> None:
    """Python would try to write it again as it exits, and complain a second time."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
