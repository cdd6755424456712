"""The one table of operations. The scripts' types and the tests' tour are both made from it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from py_engine.saves.records import Saves

# Each is the function of that name in that module of this package. It takes the player's saves and
# its request, and gives its reply, or slow `Work` that does. A module is imported when first asked.
_MODULES = {
    "matches": (
        *("ping", "open_page", "start", "play_again", "play_next", "fork", "resume", "discard"),
        *("look", "play", "answer", "undo", "hint", "share", "list_matches", "look_at_ladder"),
        "seat",
    ),
    "coach": ("check_move", "look_back", "scenes"),
    "learn": ("pose", "attempt", "clue", "learned"),
    "progress": ("tallies", "code", "enter_code", "summary", "open_ladder", "backup", "restore"),
    "editor": ("check_draft",),
    "files": ("read_file", "write_file"),
}

OPERATIONS = {name: module for module, names in _MODULES.items() for name in names}


def operation(name: str) -> Callable[[Saves, Any], Any]:
    found: Callable[[Saves, Any], Any] = getattr(
        import_module(f"py_engine.api.{OPERATIONS[name]}"), name
    )
    return found
