"""Reads Lucide's icons."""

import re
from functools import cache

from site_src.builder.workspace import BuildError, Workspace


@cache
def icon_shapes(workspace: Workspace, name: str) -> str:
    """An icon's unstyled shapes, in a square of 24."""
    file = workspace.node_modules / f"lucide-static/icons/{name}.svg"
    drawing = file.is_file() and re.search(r"<svg.*?>(.*)</svg>", file.read_text(), re.DOTALL)
    if not drawing:
        raise BuildError(f'Lucide has no icon named "{name}".')
    return re.sub(r"\s*(<|/>)\s*", r"\1", drawing[1])
