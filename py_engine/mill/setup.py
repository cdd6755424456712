"""A mill game's first position: the opening, or one read from text such as a7d7/a1d1g4/6/6/1."""

from py_engine.counts import read_count
from py_engine.errors import InvalidPosition, quoted
from py_engine.mill.board import Board
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.sides import SIDES

_FIELDS = 5


def set_up(rules: MillRules, text: str | None) -> MillPosition:
    if text is None:
        return MillPosition(rules, (0, 0), (rules.pieces, rules.pieces), 1)
    fields = text.strip().split("/", _FIELDS)
    if len(fields) != _FIELDS or fields[-1] not in ("1", "2"):
        raise InvalidPosition(
            "malformed",
            f"{quoted(text)} is not a position: write both players' points, both hands and "
            "the player to move, as in a7d7/a1d1g4/6/6/1",
        )
    first = _read_points(rules.board, fields[0], held=0)
    second = _read_points(rules.board, fields[1], held=first)
    hands = read_count(fields[2]), read_count(fields[3])
    position = MillPosition(rules, (first, second), hands, 1 if fields[4] == "1" else 2)
    _check_counts(position)
    if rules.first_mill_wins and any(map(rules.board.in_mills, position.pieces)):
        raise InvalidPosition(
            "holds_a_mill", f"the position holds three in a row, which ends a game of {rules.name}"
        )
    return position


def _read_points(board: Board, text: str, held: int) -> int:
    points = 0
    for start in range(0, len(text), 2):
        name = text[start : start + 2]
        if name not in board.index:
            raise InvalidPosition("unknown_point", f"{quoted(name)} is no point on the board")
        point = 1 << board.index[name]
        if point & (points | held):
            raise InvalidPosition("point_held_twice", f"the point {name} is held twice")
        points |= point
    return points


def _check_counts(position: MillPosition) -> None:
    for side in SIDES:
        if position.pieces_left(side) > position.rules.pieces:
            raise InvalidPosition(
                "too_many_pieces",
                f"player {side} has too many pieces: {position.pieces_left(side)}, "
                f"where {position.rules.name} has {position.rules.pieces}",
            )
    if all(position.pieces_left(side) < FEWEST_PIECES for side in SIDES):
        raise InvalidPosition("too_few_pieces", "both players have fewer than three pieces")
