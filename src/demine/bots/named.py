"""A strategy named on the command line, which each worker imports for itself."""

import sys
import traceback
from functools import reduce
from importlib import import_module
from pathlib import Path
from types import ModuleType

from demine.advice import best_move
from demine.bots.players import Strategy
from demine.formats.load import quoted
from demine.rules import Cell, DemineError, Position
from demine.rules.errors import excerpt

_LONGEST_CAUSE = 300


class NamedStrategy:
    """`MODULE:NAME`, which is installed or in the current folder, or `FILE.py:NAME`.

    It travels by name, so it may be a lambda or a model. Whatever it raises becomes a `DemineError`.
    """

    def __init__(self, text: str) -> None:
        self.__name__ = text
        self._source, _, self._name = text.strip().rpartition(":")
        path = Path(self._source)
        self._is_file = path.suffix == ".py"
        self._module = path.stem if self._is_file else self._source
        if not (self._name and self._module) or self._module.startswith("."):
            raise DemineError(
                "A strategy is named as MODULE:NAME, such as mybot:play for the function play in mybot.py, "
                "not as {text}.",
                text=quoted(text),
            )
        self._folder = (path.parent if self._is_file else Path()).resolve()
        self._function: Strategy | None = None

    @property
    def file(self) -> Path | None:
        """Its source, if that is one file of the user's folder."""
        path = self._folder / f"{self._module}.py"
        return path if path.is_file() else None

    def checked(self) -> Strategy:
        """Imports it now, so that a typo is told before any game. The built-in bot is given as itself."""
        if self._is_file and not self.file:
            raise DemineError("There is no file {name}.", name=quoted(self._source))
        found = getattr(self._import_module(), "__file__", None)
        if self.file and not (found and self.file.samefile(found)):
            raise DemineError(
                "Another module is already named {module}. Rename your file.", module=quoted(self._module)
            )
        return best_move if self._imported() is best_move else self

    def __call__(self, position: Position) -> Cell:
        function = self._function or self._imported()
        try:
            return function(position)
        except (Exception, SystemExit) as error:
            raise DemineError("The strategy raised {cause}.", cause=self._cause(error)) from None

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_function": None}

    def _imported(self) -> Strategy:
        module = self._import_module()
        try:
            function: object = reduce(getattr, self._name.split("."), module)
        except AttributeError:
            raise DemineError(
                "{module} has nothing named {name}.", module=quoted(self._source), name=excerpt(self._name)
            ) from None
        if not callable(function):
            raise DemineError("A strategy must be a function, not {kind}.", kind=type(function).__name__)
        self._function = function
        return function

    def _import_module(self) -> ModuleType:
        if str(self._folder) not in sys.path:
            # Last, so that a user's file cannot take the place of a module that Demine needs.
            sys.path.append(str(self._folder))
        try:
            return import_module(self._module)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{self._module}.".startswith(f"{error.name}."):
                raise DemineError(
                    "There is no module {module} in this folder or among the installed packages.",
                    module=quoted(self._module),
                ) from None
            raise DemineError(
                "Importing {module} raised {cause}.", module=quoted(self._source), cause=self._cause(error)
            ) from None

    def _cause(self, error: BaseException) -> str:
        """The error, with the last line of the user's own code that led to it."""
        text = f"{type(error).__name__}: {error}".removesuffix(": ").removesuffix(".")[:_LONGEST_CAUSE]
        own = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if self._module.partition(".")[0] in Path(frame.filename.removesuffix(".py")).parts
        ]
        return f"{text} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else text
