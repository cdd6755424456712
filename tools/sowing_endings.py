"""Retrograde analysis of Oware with few seeds on the board.

A board's value is how many more of its seeds the player to move wins than the opponent. A game
that repeats is counted by the rows as they lie then, which depends on the way there, so a board has
three values: with play that circles counted as an even split, and the least and the most that the
player gets however it is counted.
"""

from functools import cache
from math import comb
from pathlib import Path

import numpy as np

from py_engine.sowing.rules import PITS, SEEDS
from tools.retrograde import KEPT, Arrivals, Numbers, Table, distinct, kept
from tools.sowing_batches import Boards, counted, oware_moves

LEAST, EVEN, MOST = range(3)  # the rows of a table

_NO_CAPTURE = -SEEDS - 1
_AT_ONCE = 200_000  # boards
_WAYS = np.array([[comb(n + pit, pit + 1) for n in range(SEEDS + 1)] for pit in range(len(PITS))])


@cache
def boards_of(seeds: int, pits: int = len(PITS)) -> Boards:
    """Every way to lay out the seeds, in the order of `number_of`."""
    if pits == 1:
        return np.array([[seeds]], np.int8)
    parts = [boards_of(before, pits - 1) for before in range(seeds + 1)]
    last = np.repeat(np.arange(seeds, -1, -1, dtype=np.int8), list(map(len, parts)))
    return np.column_stack([np.concatenate(parts), last])


def number_of(boards: Boards) -> Numbers:
    """Each board's place among those with as many seeds, by the combinatorial number system."""
    numbers, so_far = np.zeros(len(boards), np.intp), np.zeros(len(boards), np.int8)
    for ways, counts in zip(_WAYS[:-1], boards.T, strict=False):
        so_far += counts
        numbers += ways.take(so_far)
    return numbers


class OwareEndings:
    """Solves each number of seeds when it is first asked for, after those below it."""

    def __init__(self, folder: Path | None = KEPT) -> None:
        self._folder = folder
        self._tables: dict[int, Table] = {}

    def table(self, seeds: int) -> Table:
        if seeds not in self._tables:
            self._tables[seeds] = kept(self._folder, f"oware-{seeds}", lambda: self._solve(seeds))
        return self._tables[seeds]

    def values(self, boards: Boards) -> Table:
        """A column for each board."""
        values, seeds = np.empty((3, len(boards)), np.int8), np.einsum("bp->b", boards)
        numbers = number_of(boards)
        for count in np.flatnonzero(np.bincount(seeds)).tolist():
            (some,) = np.nonzero(seeds == count)
            values[:, some] = self.table(count).take(numbers[some], axis=1)
        return values

    def _solve(self, seeds: int) -> Table:
        boards = boards_of(seeds)
        exits = np.full((3, len(boards)), _NO_CAPTURE, np.int8)
        sources, targets = [], []
        for start in range(0, len(boards), _AT_ONCE):
            some, own = boards[start : start + _AT_ONCE], exits[:, start : start + _AT_ONCE]
            moves = oware_moves(some)
            takes = moves.gain > 0
            worths = moves.gain[takes] - self.values(moves.after[takes])[::-1]
            for best, worth in zip(own, worths, strict=True):
                np.maximum.at(best, moves.board[takes], worth)
            over = np.bincount(moves.board, minlength=len(some)) == 0
            own[:, over] = counted(some[over])
            sources.append(start + moves.board[~takes])
            targets.append(number_of(moves.after[~takes]))
        quiet = _QuietMoves(np.concatenate(sources), np.concatenate(targets), len(boards))
        least, most = quiet.forced(exits[LEAST], exits[MOST], seeds, -seeds)
        ahead, behind = quiet.forced(exits[EVEN], exits[EVEN], seeds, 0)
        return np.array([least, ahead + behind, most])


class _QuietMoves:
    """The moves that capture nothing, among the boards with one number of seeds."""

    def __init__(self, sources: Numbers, targets: Numbers, size: int) -> None:
        self._sources = sources
        self._arrivals = Arrivals(targets, size)
        self._counts = np.bincount(sources, minlength=size).astype(np.int8)

    def forced(self, sure: Table, hoped: Table, top: int, floor: int) -> tuple[Table, Table]:
        """The lead that the mover can force without circling, or else `floor`; and the one to which
        the opponent can hold them, or else its negative.

        `sure` and `hoped` are the least and the most that a board's best capture or end is worth.
        The leads are taken from the top down, so that a board is settled once on each count.
        """
        least, most = np.full_like(sure, floor), np.full_like(sure, -floor)
        unrefuted = self._counts.copy()
        for lead in range(top, floor, -1):
            won = np.flatnonzero((sure == lead) & (least == floor))
            held = np.flatnonzero((unrefuted == 0) & (hoped == -lead))
            while len(won) or len(held):
                least[won], most[held] = lead, -lead
                refuted, winning = self._before(won), self._before(held)
                np.subtract.at(unrefuted, refuted, np.int8(1))
                held = distinct(refuted[(unrefuted[refuted] == 0) & (hoped[refuted] <= -lead)])
                won = distinct(winning[least[winning] == floor])
        return least, most

    def _before(self, boards: Numbers) -> Numbers:
        return self._sources[self._arrivals.at(boards)[1]]
