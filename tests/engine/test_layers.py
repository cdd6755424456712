"""The engine's layers, as docs/architecture.md lists them."""

import ast
import subprocess
import sys
from pathlib import Path

import py_engine

ENGINE = Path(py_engine.__file__).parent

# Lowest first. A module may import from its own part, and from any part before it.
PARTS = [
    *("errors", "sides", "problems", "limits", "work", "counts", "events", "outcome", "history"),
    *("mill", "sowing", "rule_sets", "game", "tree"),
    *("opponents", "puzzles", "views", "coach"),
    *("files", "saves", "progress", "match", "learn", "study", "classes", "api"),
    *("bridge", "__init__"),
]


def imports():
    """Each module of the engine, with each name that it imports."""
    for file in sorted(ENGINE.rglob("*.py")):
        module = ".".join(file.relative_to(ENGINE.parent).with_suffix("").parts)
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((module, source + alias.name) for alias in node.names)


def layer_of(name):
    layers = [at for at, part in enumerate(PARTS) if f"{name}.".startswith(f"py_engine.{part}.")]
    assert layers, f"{name} is in no layer: add its part to PARTS"
    return layers[0]


def test_each_layer_imports_only_from_those_before_it():
    own = [(module, name) for module, name in imports() if name.startswith("py_engine.")]

    assert own
    assert [(module, name) for module, name in own if layer_of(name) > layer_of(module)] == []


def test_only_the_file_reader_needs_more_than_the_standard_library():
    own = {"py_engine", *sys.stdlib_module_names}
    others = {(module, name) for module, name in imports() if name.partition(".")[0] not in own}

    assert others == {("py_engine.files.decoding", "charset_normalizer.from_bytes")}


def test_the_engine_and_its_bridge_import_with_no_package_installed():
    command = [sys.executable, "-S", "-c", "import py_engine.bridge"]

    assert subprocess.run(command, cwd=ENGINE.parent, check=False).returncode == 0
