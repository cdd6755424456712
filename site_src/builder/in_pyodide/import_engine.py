"""Import the modules in modules.json, and print the library's files that each stage loaded."""

import json
import sys
from importlib import import_module


def loaded_from(library: str) -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.origin}
    return {
        origin.removeprefix(library).removesuffix("c")
        for origin in origins
        if origin.startswith(library)
    }


def main() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip")) + "/"
    sys.path.insert(0, "engine.whl")
    # Not pathlib, which would then count as loaded.
    with open("modules.json") as file:  # noqa: PTH123
        modules = json.load(file)

    for name in modules["early"]:
        import_module(name)
    early = loaded_from(library)

    import_module("late_archive").mount("late.zip")
    for name in modules["late"]:
        import_module(name)
    print(json.dumps([sorted(early), sorted(loaded_from(library) - early)]))
