"""Moves whose results a table knows."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from py_engine.opponents.master.searcher import DECIDED
from py_engine.sides import Side

# A score for each move that is settled: 0 for a draw, and for a win `WIN` less the turns to go, or
# `UNCOUNTED` if that is not known. A loss is the negative.
Settled = Mapping[str, int]

UNCOUNTED = DECIDED + 1
SPARE_PIECE = 20  # what the search makes of one in a drawn ending, as an opponent may yet go wrong


class Verdict(NamedTuple):
    """How a game ends with best play."""

    winner: Side | None  # None for a draw
    moves: int | None  # that the winner has still to make, where that is known


class Lookup:
    """A searcher that has nothing left to search."""

    def __init__(self, scores: Settled) -> None:
        self.nodes = 0
        self._scores = scores

    def score(self, move: str, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        self.nodes += 1
        yield
        return self._scores[move]


def contenders(moves: list[str], settled: Settled) -> list[str]:
    """The moves that win, if any is known to; else those that are not known to lose; else all."""
    winning = [move for move in moves if settled.get(move, 0) > 0]
    return winning or [move for move in moves if settled.get(move, 0) == 0] or moves
