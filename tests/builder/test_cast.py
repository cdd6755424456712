"""The ladders' faces and letters, as the build makes them."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from site_src.builder.cast_styles import cast_styles
from site_src.builder.workspace import BuildError
from site_src.content.cast import CASTS


@pytest.mark.parametrize("game", CASTS)
def test_a_game_has_one_sheet_with_a_different_face_for_each_character(workspace, game):
    sheet = ElementTree.parse(cast_styles(workspace) / f"generated/{game}.faces.svg")
    faces = {ElementTree.tostring(face) for face in sheet.findall("{*}svg/{*}g")}

    assert len(faces) == len(CASTS[game])


def test_the_font_gains_only_the_letters_that_the_names_need(workspace):
    styles = (cast_styles(workspace) / "generated/cast.css").read_text()

    assert set(re.findall(r"unicode-range:(.*?)}", styles)) == {"U+186,U+254"}  # Ɔ and ɔ


def test_a_part_that_open_peeps_lacks_stops_the_build(workspace, monkeypatch):
    first, *rest = CASTS["oware"]
    mistyped = replace(first, face=replace(first.face, head="bunns"))
    monkeypatch.setitem(CASTS, "oware", (mistyped, *rest))

    with pytest.raises(BuildError, match='no head "bunns": choose from afro'):
        cast_styles(workspace)
