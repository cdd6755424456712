"""Every way to stand one side's pieces on a board, numbered, with the moves between them."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_engine.mill.board import Board, members
from py_engine.mill.symmetry import symmetries
from tools.retrograde import Numbers


class Steps(NamedTuple):
    """Slides or flights, as if the other side had no pieces."""

    source: Numbers  # a place in the list of sets that was asked about
    target: Numbers  # a set's number
    landing: Numbers  # a point
    mill: NDArray[np.bool_]

    def where(self, chosen: NDArray[np.bool_]) -> "Steps":
        return Steps(
            self.source[chosen], self.target[chosen], self.landing[chosen], self.mill[chosen]
        )


class Sets:
    """The sets of `size` points, in rising order. Of those that are mirror images, one leads."""

    def __init__(self, board: Board, size: int) -> None:
        self._board = board
        points = np.array(list(combinations(range(len(board.points)), size)))
        self.points = points[np.argsort((1 << points).sum(axis=1))]
        self.masks: Numbers = (1 << self.points).sum(axis=1)
        turns = np.array(symmetries(board))
        self.images = np.array(
            [self.number((1 << turn[self.points]).sum(axis=1)) for turn in turns]
        )
        self.undoing = np.array([symmetries(board).index(tuple(np.argsort(t))) for t in turns])
        self.to_leader = self.images.argmin(axis=0)  # the symmetry that turns a set into its leader
        self.leaders, self.row = np.unique(self.images.min(axis=0), return_inverse=True)

    def __len__(self) -> int:
        return len(self.masks)

    def number(self, masks: Numbers) -> Numbers:
        return np.searchsorted(self.masks, masks)

    def steps(self, sets: Numbers, flying: bool) -> Steps:
        board, masks, found = self._board, self.masks[sets], []
        for origin, near in enumerate(board.neighbours):
            for landing in members(board.everywhere ^ 1 << origin if flying else near):
                source = np.flatnonzero(masks >> origin & ~masks >> landing & 1)
                after = masks[source] ^ (1 << origin | 1 << landing)
                mill = np.any([after & line == line for line in board.mills_through[landing]], 0)
                found.append((source, self.number(after), np.full(len(source), landing), mill))
        return Steps(*map(np.concatenate, zip(*found, strict=True)))

    def survivors(self) -> Numbers:
        """For each set, what may be left of it after a capture, numbered among the smaller sets.

        Where a piece is safe in a mill, another victim stands in for it.
        """
        safe = np.zeros_like(self.masks)
        for line in self._board.mills:
            safe |= line * (self.masks & line == line)
        exposed = np.where(safe == self.masks, self.masks, self.masks ^ safe)[:, None]
        victims = 1 << self.points
        victims = np.where(victims & exposed, victims, exposed & -exposed)
        return sets_of(self._board, self.points.shape[1] - 1).number(self.masks[:, None] ^ victims)


@cache
def sets_of(board: Board, size: int) -> Sets:
    return Sets(board, size)
