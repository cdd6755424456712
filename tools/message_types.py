"""Write the engine's message types as TypeScript: python -m tools.message_types"""

import json
from collections.abc import Generator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from py_engine import bridge, errors, events, problems, sides
from py_engine.api import matches
from py_engine.api.operation_table import OPERATIONS
from py_engine.api.operations import operation
from py_engine.learn import attempt, exercise
from py_engine.views import opening, taps

TARGET = Path(__file__).parents[1] / "site_src" / "scripts" / "messages.ts"

# Unions have no name of their own at run time.
ALIASES: dict[str, Any] = {
    "Side": sides.Side,
    "Refusal": errors.Refusal,
    "Prompt": taps.Prompt,
    "ProblemCode": problems.ProblemCode,
    "GameEvent": events.Event,
    "Goal": exercise.Goal,
    "MissCode": attempt.MissCode,
}
ROOTS: list[Any] = [bridge.Effects, matches.FromPage, opening.Opening]

_HEADER = """\
// Written by tools/message_types.py from the engine's own types. Change those, then run it.
// biome-ignore-all format: generated
"""
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class _Translator:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name(self, hint: Any) -> str:
        alias = next((name for name, aliased in ALIASES.items() if aliased == hint), None)
        return alias or self.spell_out(hint)

    def spell_out(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._interface(hint)
        if origin is Literal:
            return " | ".join(json.dumps(argument) for argument in arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, arguments))
        if origin is Generator:
            return self.name(arguments[2])
        if origin is list:
            return f"Array<{self.name(arguments[0])}>"
        if origin is dict:
            return f"Record<{self.name(arguments[0])}, {self.name(arguments[1])}>"
        return _PLAIN[hint]

    def _interface(self, record: Any) -> str:
        name: str = record.__name__
        fields = "".join(
            f"  {field}{'?' * (field in record.__optional_keys__)}: {self.name(hint)};\n"
            for field, hint in get_type_hints(record).items()
        )
        text = f"export interface {name} {{\n{fields}}}\n"
        if not fields:
            text = f"export type {name} = Record<string, never>;\n"
        if self.interfaces.setdefault(name, text) != text:
            raise TypeError(f"Two message types are named {name}")
        return name


def _operation_types(translator: _Translator, name: str) -> str:
    hints = get_type_hints(operation(name))
    request, reply = map(translator.name, list(hints.values())[1:])
    return f"  {name}: {{ request: {request}; reply: {reply} }};\n"


def typescript() -> str:
    translator = _Translator()
    aliases = [
        f"export type {name} = {translator.spell_out(hint)};\n" for name, hint in ALIASES.items()
    ]
    for root in ROOTS:
        translator.name(root)
    rows = "".join(_operation_types(translator, name) for name in OPERATIONS)
    table = f"export interface Operations {{\n{rows}}}\n"
    return "\n".join([_HEADER, table, *aliases, *translator.interfaces.values()])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
