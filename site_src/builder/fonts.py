"""Gives a language the parts of the font that its own letters need, such as Twi's ɛ and ɔ."""

import json
from pathlib import Path
from typing import NamedTuple

from site_src.builder.catalogue import Language
from site_src.builder.proofreading import forms_of
from site_src.builder.workspace import Workspace, digest

WEIGHTS = (400, 700)

_FONT = "@fontsource/andika"
_IN_EVERY_PAGE = "latin"


class FontPart(NamedTuple):
    name: str
    unicode_range: str
    letters: str  # those of it that are needed


def extra_letters(workspace: Workspace, language: Language) -> dict[str, bytes]:
    """letters.css and its fonts, or nothing if the usual font has every letter."""
    words = (form for message in language.catalog for form in forms_of(message.string))
    files, rules = {}, []
    for part in parts_needed(workspace, "".join(words)):
        for weight in WEIGHTS:
            contents = font_file(workspace, part, weight).read_bytes()
            name = f"andika-{part.name}-{weight}-{digest(contents)}.woff2"
            files[name] = contents
            rules.append(font_rule(name, weight, part.unicode_range))
    return files | {"letters.css": "\n".join(rules).encode()} if files else {}


def parts_needed(workspace: Workspace, text: str) -> list[FontPart]:
    """The parts of the font that a text needs, beyond the one that every page has."""
    ranges: dict[str, str] = json.loads(
        (workspace.node_modules / _FONT / "unicode.json").read_bytes()
    )
    lacking = set(text) - _letters_in(ranges.pop(_IN_EVERY_PAGE))
    return [
        FontPart(name, unicode_range, "".join(sorted(letters)))
        for name, unicode_range in ranges.items()
        if (letters := lacking & _letters_in(unicode_range))
    ]


def font_file(workspace: Workspace, part: FontPart, weight: int) -> Path:
    return workspace.node_modules / _FONT / f"files/andika-{part.name}-{weight}-normal.woff2"


def font_rule(file: str, weight: int, unicode_range: str) -> str:
    return (
        f"@font-face{{font-family:Andika;font-weight:{weight};font-display:swap;"
        f"src:url({file});unicode-range:{unicode_range}}}"
    )


def _letters_in(unicode_range: str) -> set[str]:
    """The characters of a CSS range, such as "U+0100-02BA,U+2020"."""
    spans = (span.removeprefix("U+").split("-") for span in unicode_range.split(","))
    return {chr(n) for span in spans for n in range(int(span[0], 16), int(span[-1], 16) + 1)}
