"""Ways of playing a mill game: each liking says how much a step appeals, from 0 to 1."""

from collections.abc import Callable

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.opponents.packing import mill_model

_CROSSING = 4  # neighbours
_MIDDLE = "d4"
_HALF_TURN = str.maketrans("abcdefg1234567", "gfedcba7654321")


def outer_square(position: MillPosition, step: MillMove) -> float:
    squares = [_square_of(point) for point in position.rules.board.points]
    return squares[step.destination] == max(squares)


def inner_square(position: MillPosition, step: MillMove) -> float:
    squares = [_square_of(point) for point in position.rules.board.points]
    return squares[step.destination] == min(squares)


def side_by_side(position: MillPosition, step: MillMove) -> float:
    staying = position.own if step.origin is None else position.own ^ 1 << step.origin
    return bool(position.rules.board.neighbours[step.destination] & staying)


def copying(position: MillPosition, step: MillMove) -> float:
    """Standing opposite an opposing piece, across the middle of the board."""
    board = position.rules.board
    return board.points[step.destination].translate(_HALF_TURN) in board.names(position.opposing)


def corners(position: MillPosition, step: MillMove) -> float:
    board = position.rules.board
    point = board.points[step.destination]
    return all(middle != point for _, middle, _ in board.lines)


def own_mills(position: MillPosition, step: MillMove) -> float:
    return bool(_new_threats(position, step))


def blocking(position: MillPosition, step: MillMove) -> float:
    return mill_model(position.rules).shape(position.opposing).gaps >> step.destination & 1


def crossings(position: MillPosition, step: MillMove) -> float:
    return position.rules.board.neighbours[step.destination].bit_count() >= _CROSSING


def two_at_once(position: MillPosition, step: MillMove) -> float:
    return bool(_new_threats(position, step)) and _threats_after(position, step).bit_count() > 1


def hemming_in(position: MillPosition, step: MillMove) -> float:
    """The opposing slides that the step shuts, less those that it opens."""
    neighbours = position.rules.board.neighbours
    shut = (neighbours[step.destination] & position.opposing).bit_count()
    opened = 0 if step.origin is None else (neighbours[step.origin] & position.opposing).bit_count()
    return min(1, max(0, shut - opened) / 2)


def opening_mills(position: MillPosition, step: MillMove) -> float:
    """Stepping out of a mill. Stepping back captures, and so needs no liking."""
    return step.origin is not None and bool(
        position.rules.board.mills_at(step.origin, position.own)
    )


def giving_little_away(position: MillPosition, step: MillMove) -> float:
    """Spoiling the lines that the opponent has begun, before they become threats."""
    lines = position.rules.board.mills_through[step.destination]
    spoiled = sum(bool(line & position.opposing) and not line & position.own for line in lines)
    return spoiled / len(lines)


def room_to_move(position: MillPosition, step: MillMove) -> float:
    """The empty points next to where the piece arrives."""
    near = position.rules.board.neighbours[step.destination]
    return min(1, (near & position.empty).bit_count() / _CROSSING)


def _square_of(point: str) -> int:
    """How far out from the middle a point lies."""
    return max(abs(ord(sign) - ord(middle)) for sign, middle in zip(point, _MIDDLE, strict=True))


def _threats_after(position: MillPosition, step: MillMove) -> int:
    after = position.after(step)
    hand = after.hands[position.turn - 1]
    return mill_model(position.rules).threats(after.opposing, after.own, hand)


def _new_threats(position: MillPosition, step: MillMove) -> int:
    hand = position.hands[position.turn - 1]
    before = mill_model(position.rules).threats(position.own, position.opposing, hand)
    return _threats_after(position, step) & ~before


MILL_LIKINGS: dict[str, Callable[[MillPosition, MillMove], float]] = {
    liking.__name__: liking
    for liking in (
        outer_square,
        inner_square,
        side_by_side,
        copying,
        corners,
        own_mills,
        blocking,
        crossings,
        two_at_once,
        hemming_in,
        opening_mills,
        giving_little_away,
        room_to_move,
    )
}
