"""Other programs' position texts: Sanmill's rings of points, and PlayStrategy's rows of pits."""

import re

from py_engine.errors import InvalidPosition, quoted
from py_engine.mill.position import MillPosition
from py_engine.sowing.rules import SEEDS
from py_engine.views.scene import owners

# From the inner square outwards, each clockwise from the middle of its top.
RINGS = (
    ("d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"),
    ("d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6"),
    ("d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7"),
)
_POINTS = [point for ring in RINGS for point in ring]
_MARKS = "*O@"  # empty, player 1, player 2
_TURNS = {"w": "1", "b": "2"}
_FIELDS_READ = 8
# Captures owed, last mills, mills used and the quiet count; then the move number.
_NO_HISTORY = "0 0 0 0 0 0 0 0 1"

_ROW = r"((?:\d\d?S,?|[1-6],?){1,6})"
_ROWS = re.compile(rf"{_ROW}/{_ROW} (\d\d?) (\d\d?) ([SN])(?: \d+)?")


def position_of(text: str) -> str:
    """The position in the engine's own text, whoever wrote it."""
    if rows := _ROWS.fullmatch(text):
        return _from_rows(*rows.groups())
    return _from_rings(text) if " " in text and "/" in text and "S" not in text else text


def is_mill_position(text: str) -> bool:
    return "/" in text and "S" not in text


def _from_rows(top: str, bottom: str, south: str, north: str, turn: str) -> str:
    rows = _pits_in(bottom), _pits_in(top)[::-1]
    stores = [int(south), int(north)]
    if sum(stores) == SEEDS:  # A finished game's scores already count the rows.
        stores = [store - sum(row) for store, row in zip(stores, rows, strict=True)]
    if len(rows[0]) != len(rows[1]):
        raise InvalidPosition("malformed", "its rows do not have six pits each")
    return "-".join(map(str, (*rows[0], *rows[1], *stores, turn)))


def _pits_in(row: str) -> list[int]:
    """4S is a pit of four seeds, and a bare 2 is two empty pits."""
    pits: list[int] = []
    for count, seeds in re.findall(r"(\d\d?(?=S)|\d)(S?)", row):
        pits += [int(count)] if seeds else [0] * int(count)
    return pits


def _from_rings(fen: str) -> str:
    fields = fen.split()
    marks = fields[0].replace("/", "")
    if (
        len(fields) < _FIELDS_READ
        or len(marks) != len(_POINTS)
        or marks.strip(_MARKS)
        or fields[1] not in _TURNS
    ):
        raise InvalidPosition("malformed", f"{quoted(fen)} is not a position that Sanmill writes")
    _, turn, _, action, _, first_hand, _, second_hand = fields[:_FIELDS_READ]
    if action == "r":
        raise InvalidPosition("mid_turn", "it stands between a mill and its capture")
    sides = (
        "".join(point for point, mark in zip(_POINTS, marks, strict=True) if mark == side)
        for side in _MARKS[1:]
    )
    return "/".join((*sides, first_hand, second_hand, _TURNS[turn]))


def fen_of(state: MillPosition) -> str | None:
    """None on a board with a point that Sanmill lacks."""
    if len(state.rules.board.points) != len(_POINTS):
        return None
    held = owners(state)
    rings = "/".join("".join(_MARKS[held.get(point, 0)] for point in ring) for ring in RINGS)
    stage = "p p" if state.placing else "m s"
    counts = " ".join(
        f"{pieces.bit_count()} {hand}"
        for pieces, hand in zip(state.pieces, state.hands, strict=True)
    )
    return f"{rings} {'wb'[state.turn - 1]} {stage} {counts} {_NO_HISTORY}"
