"""The endgame tables, written by `python -m tools.solve_endings`.

A browser fetches this package apart from the engine, and last. Until then it cannot be imported.
"""

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from importlib.abc import ResourceLoader


def read(name: str) -> bytes:
    """From this folder, whether it lies on a disk or in an archive."""
    return cast("ResourceLoader", __spec__.loader).get_data(f"{__path__[0]}/{name}")
