"""Write the engine's table of operations: python -m tools.operation_table"""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

API = Path(__file__).parents[1] / "py_engine" / "api"
TARGET = API / "operation_table.py"

_HEADER = '''\
"""The module of each operation. Written by tools/operation_table.py."""

# fmt: off
'''


def _operations_in(module: Path) -> Iterator[str]:
    for node in ast.parse(module.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            parameters = [each.arg.lstrip("_") for each in node.args.args]
            if parameters == ["saves", "request"]:
                yield node.name


def source() -> str:
    table: dict[str, str] = {}
    for module in sorted(API.glob("*.py")):
        for name in _operations_in(module):
            if table.setdefault(name, module.stem) != module.stem:
                raise ValueError(f"Two operations are named {name}")
    return f"{_HEADER}OPERATIONS: dict[str, str] = {json.dumps(table, indent=4)}\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
