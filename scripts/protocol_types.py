"""Writes the page's types for the messages. With --check, only tells if they are stale."""

import json
import sys
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from demine.app.protocol import FEATURES, REQUESTS, Message
from demine.app.protocol.codec import SomeFieldsOf
from demine.app.routing import import_handlers
from demine.hosts.page import WEB_ROOT

PATH = WEB_ROOT / "transport/protocol.d.ts"
HEADING = "// Made from demine/app/protocol/ by `scripts/lint --fix`. Its dataclasses explain the fields.\n"
SIMPLE = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null", Any: "unknown"}


class Declarations:
    """Collects each class that a type names."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def type_of(self, hint: Any, *, is_sent: bool = False) -> str:
        """In what the page sends, a field that has a default may be left out."""
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            is_partial = isinstance(parts[1], SomeFieldsOf)
            return f"Partial<{self.type_of(parts[1].kind)}>" if is_partial else self.type_of(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        inner = [self.type_of(part, is_sent=is_sent) for part in parts if part is not ...]
        if origin in (Union, UnionType):
            return " | ".join(inner)
        if origin is list or ... in parts:
            return f"Array<{inner[0]}>"
        if origin is tuple:
            return f"[{', '.join(inner)}]"
        if origin is dict:
            return f"Record<{', '.join(inner)}>"
        return SIMPLE.get(hint) or self._declared(hint, is_sent)

    def members(self, kind: Any, *, is_sent: bool) -> list[str]:
        def member(field: Field[Any]) -> str:
            mark = "?" if is_sent and field.default is not MISSING else ""
            return f"{field.name}{mark}: {self.type_of(field.type, is_sent=is_sent)}"

        return [
            *[f'type: "{kind.type}"' for _ in range(issubclass(kind, Message))],
            *map(member, fields(kind)),
        ]

    def _declared(self, kind: Any, is_sent: bool) -> str:
        name = str(kind.__name__)
        if name not in self._classes:
            self._classes[name] = kind
            if is_dataclass(kind):
                members = "".join(f"  {member};\n" for member in self.members(kind, is_sent=is_sent))
                self.texts[name] = f"export interface {name} {{\n{members}}}\n"
            else:
                is_enum = issubclass(kind, Enum)
                twin = (
                    Literal[*(each.value for each in kind)]
                    if is_enum
                    else tuple[*kind.__annotations__.values()]
                )
                self.texts[name] = f"export type {name} = {self.type_of(twin)};\n"
        assert self._classes[name] is kind, f"Two classes are named {name}."
        return name


def reply_of(request: Any) -> Any:
    return next(get_args(base)[0] for base in request.__orig_bases__ if get_args(base))


def messages(base: type[Message] = Message) -> list[type[Message]]:
    return [each for child in base.__subclasses__() for each in (child, *messages(child))]


def source() -> str:
    for feature in FEATURES:
        import_handlers(feature)
    found = Declarations()
    requests = ""
    for name, kind in sorted(REQUESTS.items()):
        sent, reply = "; ".join(found.members(kind, is_sent=True)), found.type_of(reply_of(kind))
        requests += f'  "{name}": {{\n'
        requests += f"    fields: {{ {sent or 'none?: never'} }};\n    reply: {reply};\n  }};\n"
    incoming = "".join(sorted(f"\n  | {found.type_of(kind)}" for kind in messages()))
    declarations = (text for _, text in sorted(found.texts.items()))
    return "\n".join(
        [
            HEADING,
            f"export interface Requests {{\n{requests}}}\n",
            f"export type Incoming ={incoming};\n",
            *declarations,
        ]
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        PATH.write_text(source(), "utf-8", newline="\n")
    elif PATH.read_text("utf-8") != source():
        sys.exit(f"{PATH.name} is stale. Run scripts/lint --fix.")
