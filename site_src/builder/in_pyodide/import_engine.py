"""Import the modules in modules.json, and print the archives' files that each stage loaded."""

import json
import sys
from importlib import import_module


def loaded() -> set[str]:
    """As sources, and without the name of their archive."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin.replace(".whl/", ".zip/") for spec in specs if spec and spec.origin}
    return {origin.split(".zip/")[1].removesuffix("c") for origin in origins if ".zip/" in origin}


def main() -> None:
    sys.path.insert(0, "engine.whl")
    # Not pathlib, which would then count as loaded.
    with open("modules.json") as file:  # noqa: PTH123
        modules = json.load(file)

    for name in modules["early"]:
        import_module(name)
    early = loaded()

    import_module("late_archive").mount("late.zip")
    for name in modules["late"]:
        import_module(name)
    print(json.dumps([sorted(early), sorted(loaded() - early)]))
