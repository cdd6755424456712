"""Finds an operation by its name. Its module is imported when it is first asked for.

An operation is a public function of this package. It takes the player's saves and its request, and
gives its reply, or slow `Work` that does.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from py_engine.api.operation_table import OPERATIONS
from py_engine.saves.records import Saves


def operation(name: str) -> Callable[[Saves, Any], Any]:
    found: Callable[[Saves, Any], Any] = getattr(
        import_module(f"py_engine.api.{OPERATIONS[name]}"), name
    )
    return found
