"""The two sides. Player 1 moves first, and is South in a sowing game."""

from typing import Literal, TypeVar

Side = Literal[1, 2]
SIDES: tuple[Side, Side] = (1, 2)

_Value = TypeVar("_Value")


def other(side: Side) -> Side:
    return 2 if side == 1 else 1


def by_side(side: Side, own: _Value, opposing: _Value) -> tuple[_Value, _Value]:
    """Put a pair that is seen from one player's side in player order."""
    return (own, opposing) if side == 1 else (opposing, own)
