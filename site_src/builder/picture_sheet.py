"""Draws the players' pictures in one file, which a page fetches only when it shows one."""

from itertools import cycle

from site_src.builder.icons import icon_shapes
from site_src.builder.workspace import Workspace
from site_src.content.pictures import PICTURES, TINTS

PICTURE_SHEET = "pictures.svg"

_CELL, _ICON = 36, 24


def picture_sheet(workspace: Workspace) -> bytes:
    """A column of square cells. scripts/ui/portraits.ts shows one at a time."""
    margin, middle, height = (_CELL - _ICON) // 2, _ICON // 2, _CELL * len(PICTURES)
    cells = "".join(
        f'<g transform="translate({margin} {_CELL * row + margin})">'
        f'<circle cx="{middle}" cy="{middle}" r="{_CELL / 2 - 0.5}" fill="{tint}" stroke="none"/>'
        f"{icon_shapes(workspace, name)}</g>"
        for row, (name, tint) in enumerate(zip(PICTURES, cycle(TINTS)))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_CELL}" height="{height}" '
        f'viewBox="0 0 {_CELL} {height}" fill="none" stroke="#2c1d12" stroke-width="1.6" '
        f'stroke-linecap="round" stroke-linejoin="round">{cells}</svg>'
    ).encode()
