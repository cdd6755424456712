"""An entry's moves, spelled as the engine spells them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from py_engine.files.faults import BadGameFile
from py_engine.files.tokens import Token
from py_engine.game import STOP
from py_engine.limits import MOST_MOVES

_POINT = re.compile("[a-g][1-7]")


class Written(NamedTuple):
    move: str
    line: int
    label: str  # the file's own number before it, such as "12."


class MoveList(NamedTuple):
    moves: list[Written]
    comments: dict[int, list[str]]  # by the number of moves before them


def move_list(tokens: Iterable[Token]) -> MoveList:
    moves: list[Written] = []
    comments: dict[int, list[str]] = {}
    label = ""
    for kind, text, line, _ in tokens:
        if kind == "number":
            label = text.rstrip(".:\u2026") + "."
        elif kind == "comment":
            comments.setdefault(len(moves), []).extend(text.split())
        elif kind == "capture" and moves:
            moves[-1] = moves[-1]._replace(move=f"{moves[-1].move[:20]}x{text[-2:].lower()}")
        else:
            for move in _moves_in(kind, text):
                if len(moves) >= MOST_MOVES + (move == STOP):
                    raise BadGameFile("too_long", line, MOST_MOVES)
                moves.append(Written(move, line, label))
                label = label and label.rstrip(".") + "..."
    return MoveList(moves, comments)


def _moves_in(kind: str, text: str) -> Iterable[str]:
    if kind == "step":
        return ["-".join(_POINT.findall(text.lower()))]
    return text if kind == "pits" else [text]
