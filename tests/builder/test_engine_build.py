import shutil
from pathlib import Path

import pytest

from site_src.builder import compiler, engine
from site_src.builder.workspace import BuildError

ENGINE_TESTS = Path(__file__).parents[1] / "engine"

TAKE_THE_TOUR = """
import os
import sys

def main():
    sys.path[:0] = ["engine.whl", "."]
    import late_archive
    late_archive.mount("late.zip")
    from py_engine.bridge import handle
    # optimize=0 keeps the tour's assertions, and the requests in them, which this Python drops.
    parts = [name[:-3] for name in os.listdir("tests/engine") if name.endswith("_tour.py")]
    for name in ("browser_tab", *sorted(parts), "tour"):
        module = sys.modules[f"tests.engine.{name}"] = type(sys)(name)
        module.__file__ = f"tests/engine/{name}.py"
        source = open(module.__file__).read()
        exec(compile(source, name, "exec", optimize=0), vars(module))
    module.tour(handle)
    print("toured")
"""


MAKE_FIRST_MOVES = """
import sys

def main():
    sys.path[:0] = ["engine.whl", "."]
    from browser_tab import Tab, legal_moves
    from py_engine import LADDER, RULE_SETS
    for rules in RULE_SETS.values():
        for opponent in ("friend", "relaxed", "thinking", LADDER[0]):
            tab = Tab(rules.game).open(opponent=opponent, rules=rules.name)
            tab.play(legal_moves(tab.view)[0]).reload().undo()
        tab = Tab(rules.game).open(opponent="ladder")
        tab.ask("look_at_ladder")
    print("moved")
"""


@pytest.fixture(scope="module")
def compiled(workspace):
    return engine.compile_engine(workspace, engine.engine_sources())


def test_every_operation_runs_on_the_trimmed_library(workspace, compiled, tmp_path):
    shutil.copy(compiled / engine.WHEEL, tmp_path)
    shutil.copy(compiled / engine.LATE_ARCHIVE, tmp_path)
    shutil.copytree(ENGINE_TESTS, tmp_path / "tests/engine")
    program = tmp_path / "program.py"
    program.write_text(TAKE_THE_TOUR)
    printed = compiler.run_in_pyodide(
        workspace, program, tmp_path, library=compiled / engine.LIBRARY, failure="The tour failed."
    )
    assert printed.split() == ["toured"]


def test_a_first_move_by_any_rules_needs_no_late_archive(workspace, compiled, tmp_path):
    shutil.copy(compiled / engine.WHEEL, tmp_path)
    shutil.copy(ENGINE_TESTS / "browser_tab.py", tmp_path)
    program = tmp_path / "program.py"
    program.write_text(MAKE_FIRST_MOVES)
    printed = compiler.run_in_pyodide(
        workspace, program, tmp_path, library=compiled / engine.LIBRARY, failure="A move failed."
    )
    assert printed.split() == ["moved"]


@pytest.mark.parametrize("archive", [engine.WHEEL, engine.LIBRARY, engine.LATE_ARCHIVE])
def test_the_browser_gets_bytecode_and_no_source(compiled, archive):
    kinds = {Path(name).suffix for name in compiler.read_archive(compiled / archive)}
    assert ".pyc" in kinds
    assert ".py" not in kinds


@pytest.mark.parametrize(
    "part",
    [
        *("charset_normalizer/", "logging/", "encodings/cp1252"),
        *(f"py_engine/{part}/" for part in ("opponents/master", "files", "learn", "puzzles")),
    ],
)
def test_what_no_first_move_needs_comes_late(compiled, part):
    def has_it(archive):
        return any(name.startswith(part) for name in compiler.read_archive(compiled / archive))

    assert [*filter(has_it, [engine.WHEEL, engine.LIBRARY, engine.LATE_ARCHIVE])] == ["late.zip"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (b"def later():\n    import numpy", "No module named 'numpy'"),
        (b"import asyncio", "imports asyncio"),
    ],
)
def test_an_import_that_would_fail_in_the_browser_fails_the_build(workspace, source, complaint):
    with pytest.raises(BuildError, match=complaint):
        engine.compile_engine(workspace, {"py_engine/__init__.py": source})
