"""Makes "generated/cast.css": the ladders' faces, and the rare letters in their people's names.

A browser fetches a sheet of faces, or those letters, only when a page shows one.
"""

import base64
import json
import re
from collections.abc import Sequence
from pathlib import Path

from site_src.builder.fonts import WEIGHTS, font_file, font_rule, parts_needed
from site_src.builder.workspace import BUILDER, Workspace, digest
from site_src.content.cast import CASTS
from site_src.content.cast.character import Character

_CELL = 704  # the side of one of DiceBear's drawings
_GROWN_UP = "translate(-22 14)"  # brings the head to the middle of the circle
_CHILD = "translate(22 104) scale(.88)"
_DRAWING = re.compile(r'<g mask="[^"]*">(.*)</g></svg>', re.DOTALL)
_PATH = re.compile(r'<path ([^>]*?)\bd="([^"]+)"([^>]*)/>')


def cast_styles(workspace: Workspace) -> Path:
    """A cached folder for esbuild to look in."""
    recipe = [Path(__file__), BUILDER / "fonts.py", BUILDER / "node/cast.mjs"]
    recipe.append(workspace.root / "package-lock.json")
    looks = [(each.emblem, each.name, each.tint, each.face) for each in _everyone()]
    name = digest(repr(looks), *(file.read_bytes() for file in recipe))
    return workspace.cached(f"cast-{name}", lambda folder: _make(workspace, folder / "generated"))


def _everyone() -> list[Character]:
    return [character for cast in CASTS.values() for character in cast]


def _make(workspace: Workspace, folder: Path) -> None:
    parts = parts_needed(workspace, "".join(each.name for each in _everyone()))
    fonts = [(part, weight) for part in parts for weight in WEIGHTS]
    job = {
        "faces": [_options(each) for each in _everyone()],
        "fonts": [str(font_file(workspace, *font)) for font in fonts],
        "letters": "".join(part.letters for part in parts),
    }
    made = json.loads(workspace.run_script("cast.mjs", job, failure="A face could not be drawn."))
    drawings = dict(zip(_everyone(), made["faces"], strict=True))
    rows = max(map(len, CASTS.values()))

    folder.mkdir()
    rules = [f"[data-character]{{background-size:100% {100 * rows}%}}"]
    for row in range(rows):
        down = f"{row / (rows - 1):.3%}"
        rules.append(f'[data-character~="{row + 1}"]{{background-position:0 {down}}}')
    for game, cast in CASTS.items():
        sheet = _sheet(cast, [drawings[each] for each in cast], rows)
        (folder / f"{game}.faces.svg").write_text(sheet, encoding="utf-8")
        rules.append(f'[data-character~="{game}"]{{background-image:url({game}.faces.svg)}}')
    for (part, weight), font in zip(fonts, made["fonts"], strict=True):
        file = folder / f"names-{part.name}-{weight}.woff2"
        file.write_bytes(base64.b64decode(font))
        letters = ",".join(f"U+{ord(letter):X}" for letter in part.letters)
        rules.append(font_rule(file.name, weight, letters))
    (folder / "cast.css").write_text("\n".join(rules), encoding="utf-8")


def _options(character: Character) -> dict[str, object]:
    """Every feature is chosen, since DiceBear leaves the rest to chance."""
    face = character.face
    return {
        "head": [face.head],
        "face": [face.expression],
        "facialHair": [face.beard] if face.beard else [],
        "facialHairProbability": 100,
        "accessories": [face.glasses] if face.glasses else [],
        "accessoriesProbability": 100,
        "maskProbability": 0,
        "skinColor": [face.skin[1:]],
        "headContrastColor": [face.hair[1:]],
        "clothingColor": [character.shade[1:]],
    }


def _sheet(cast: Sequence[Character], drawings: Sequence[str], rows: int) -> str:
    """A column of square cells. A shape that several faces share is written once."""
    shapes: dict[str, int] = {}

    def use(path: re.Match[str]) -> str:
        return f'<use {path[1]}href="#s{shapes.setdefault(path[2], len(shapes))}"{path[3]}/>'

    cells = "".join(
        f'<svg y="{_CELL * (character.rung - 1)}" width="{_CELL}" height="{_CELL}">'
        f'<g transform="{_CHILD if character.face.child else _GROWN_UP}">'
        f"{_PATH.sub(use, _DRAWING.findall(drawing)[0])}</g></svg>"
        for character, drawing in zip(cast, drawings, strict=True)
    )
    defined = "".join(f'<path id="s{number}" d="{shape}"/>' for shape, number in shapes.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_CELL} {_CELL * rows}" '
        f'preserveAspectRatio="none" fill="none"><defs>{defined}</defs>{cells}</svg>'
    )
