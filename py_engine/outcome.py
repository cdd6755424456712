"""How a game ended."""

from enum import StrEnum
from typing import NamedTuple

from py_engine.sides import Side


class Reason(StrEnum):
    THREE_IN_A_ROW = "three_in_a_row"
    TOO_FEW_PIECES = "too_few_pieces"
    FULL_BOARD = "full_board"
    BLOCKED = "blocked"
    NO_CAPTURES = "no_captures"
    REPETITION = "repetition"
    MAJORITY = "majority"
    NO_MOVE = "no_move"
    AGREED = "agreed"


class Outcome(NamedTuple):
    winner: Side | None
    reason: Reason
