"""Retrograde analysis of the mill endings in which no piece is in hand.

An entry is for the player to move, with a quiet count of 0. It counts the turns, both players'
together, up to and including the next capture or the move that blocks: n for a win in n, -1 - n for
a loss in n, and 0 for a draw. What needs more turns than the rules' quiet limit is a draw.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import cast

import numpy as np

from py_engine.mill.position import MillPosition
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.rule_sets import RULE_SETS
from tools.mill_sets import Sets, sets_of
from tools.retrograde import KEPT, Arrivals, Numbers, Table, distinct, kept

MORRIS = cast("MillRules", RULE_SETS["morris"])

LONGEST = 125  # turns that an entry can count
# A capture's worth is this less the turns that it takes to win, or the negative for a loss.
_BEST = 127
_NO_CAPTURE = -128
_AT_ONCE = 200_000  # positions followed backwards together


class MillEndings:
    """Solves each ending when it is first asked for, after those that it leads to.

    An ending is two tables: with the larger side to move, then the smaller. A row is a leader among
    the larger side's sets, and a column is any set of the smaller side's.
    """

    def __init__(
        self, rules: MillRules, folder: Path | None = KEPT, *, to_the_end: bool = False
    ) -> None:
        """With `to_the_end` the turns are counted to the end of the game, with no quiet limit."""
        if rules.shuttle_ban or rules.first_mill_wins:
            raise ValueError(f"the endings of {rules.name} need more than the pieces to be known")
        self.rules, self.to_the_end = rules, to_the_end
        self._folder = folder
        self._tables: dict[tuple[int, int], Table] = {}

    def sets(self, size: int) -> Sets:
        return sets_of(self.rules.board, size)

    def table(self, own: int, opposing: int) -> Table:
        """The entries with `own` pieces to move. One whose sets overlap is 0."""
        sizes = max(own, opposing), min(own, opposing)
        if sizes not in self._tables:
            name = "{}-{}-{}".format(self.rules.name, *sizes) + "-to-the-end" * self.to_the_end
            self._tables[sizes] = kept(self._folder, name, lambda: _Solver(self, *sizes).solve())
        table: Table = self._tables[sizes][int(own < opposing)]
        return table

    def entries(self, sizes: tuple[int, int], own: Numbers, opposing: Numbers) -> Table:
        """For positions given by the numbers of their sets."""
        if sizes[0] < FEWEST_PIECES:
            return np.full(np.broadcast(own, opposing).shape, -1, np.int8)
        larger, smaller = (opposing, own) if sizes[0] < sizes[1] else (own, opposing)
        rows, columns = self.sets(max(sizes)), self.sets(min(sizes))
        turned = columns.images[rows.to_leader[larger], smaller]
        return np.asarray(self.table(*sizes)[rows.row[larger], turned])

    def entry(self, position: MillPosition) -> int:
        sides = position.own, position.opposing
        own, opposing = (self.sets(side.bit_count()).number(np.array(side)) for side in sides)
        return int(self.entries((sides[0].bit_count(), sides[1].bit_count()), own, opposing))

    def pieces_at(self, sizes: tuple[int, int], places: Numbers) -> tuple[Numbers, Numbers]:
        """The mover's pieces and the opponent's, at these places of the flattened table."""
        rows, columns = self.sets(max(sizes)), self.sets(min(sizes))
        larger = rows.masks[rows.leaders[places // len(columns)]]
        smaller = columns.masks[places % len(columns)]
        return (smaller, larger) if sizes[0] < sizes[1] else (larger, smaller)


class _Solver:
    """Side 0 is the larger, whose sets are the rows. A place is one in a flattened table."""

    def __init__(self, endings: MillEndings, larger: int, smaller: int) -> None:
        self._endings, self._sizes = endings, (larger, smaller)
        self._sets = rows, columns = endings.sets(larger), endings.sets(smaller)
        self._numbers = rows.leaders, np.arange(len(columns))
        flies = [endings.rules.flying and size == FEWEST_PIECES for size in self._sizes]
        steps = list(map(Sets.steps, self._sets, self._numbers, flies))
        self._mills = [each.where(each.mill) for each in steps]
        self._quiet = [each.where(~each.mill) for each in steps]
        self._arrivals = (
            Arrivals(rows.row[self._quiet[0].target], len(rows.leaders)),
            Arrivals(self._quiet[1].target, len(columns)),
        )
        self._masks = rows.masks[rows.leaders], columns.masks
        overlaps = self._masks[0].astype(np.int32)[:, None] & self._masks[1].astype(np.int32)
        self._is_real = overlaps.ravel() == 0
        self._entries = np.zeros((2, overlaps.size), np.int8)

    def solve(self) -> Table:
        captures, unrefuted, lost = [], [], []
        for side in (0, 1):
            worth = self._best_capture(side)
            # All of a position's captures count as one move, which is refuted with the best.
            unrefuted.append(self._quiet_moves(side) + (worth != _NO_CAPTURE))
            lost.append(np.flatnonzero(self._is_real & (unrefuted[side] == 0)))
            self._entries[side, lost[side]] = -1
            decisive = np.flatnonzero((worth != _NO_CAPTURE) & (worth != 0))
            captures.append((decisive, worth[decisive]))

        won = [each[:0] for each in lost]
        limit = LONGEST if self._endings.to_the_end else self._endings.rules.quiet_limit
        for turns in range(1, limit + 1):
            wins, losses = [], []
            for side, (places, worths) in enumerate(captures):
                winning = [places[worths == _BEST - turns]], self._before(side, lost[1 - side])
                wins.append(self._settle(side, chain(*winning), turns))
                refuted = [places[worths == turns - _BEST]], self._before(side, won[1 - side])
                hopeless = (_refute(unrefuted[side], each) for each in chain(*refuted))
                losses.append(self._settle(side, hopeless, -1 - turns))
            won, lost = wins, losses
        return self._entries.reshape(2, *map(len, self._masks))

    def _settle(self, side: int, batches: Iterable[Numbers], entry: int) -> Numbers:
        """Give the entry to those of these places that have none yet, and return them."""
        entries, settled = self._entries[side], []
        for places in batches:
            settled.append(distinct(places[self._is_real[places] & (entries[places] == 0)]))
            entries[settled[-1]] = entry
        return np.concatenate(settled)

    def _before(self, side: int, places: Numbers) -> Iterator[Numbers]:
        """The place from which each quiet move of this side came. Its sets may overlap."""
        (rows, columns), steps = self._sets, self._quiet[side]
        for start in range(0, len(places), _AT_ONCE):
            row, column = np.divmod(places[start : start + _AT_ONCE], len(columns))
            which, step = self._arrivals[side].at(column if side else row)
            if side:
                yield row[which] * len(columns) + steps.source[step]
            else:
                back = rows.undoing[rows.to_leader[steps.target]][step]
                yield steps.source[step] * len(columns) + columns.images[back, column[which]]

    def _quiet_moves(self, side: int) -> Table:
        steps, points = self._quiet[side], np.arange(len(self._endings.rules.board.points))
        landings = np.zeros((len(self._masks[side]), len(points)), np.float32)
        np.add.at(landings, (steps.source, steps.landing), 1)
        free = (~self._masks[1 - side][:, None] >> points & 1).astype(np.float32)
        counts: Table = (free @ landings.T if side else landings @ free.T).astype(np.int8)
        return counts.ravel()

    def _best_capture(self, side: int) -> Table:
        best = np.full(tuple(map(len, self._masks)), _NO_CAPTURE, np.int8)
        by_mover = best.T if side else best
        survivors = self._sets[1 - side].survivors()[self._numbers[1 - side]]
        sizes = self._sizes[1 - side] - 1, self._sizes[side]
        mills = self._mills[side]
        for source, target, landing in zip(mills.source, mills.target, mills.landing, strict=True):
            taken = self._masks[side][source] | 1 << landing
            others = np.flatnonzero(self._masks[1 - side] & taken == 0)
            after = self._endings.entries(sizes, survivors[others].T, target)
            turns = np.abs(after) + (after > 0) if self._endings.to_the_end else np.int8(1)
            worth = (np.sign(after) * (turns - _BEST)).max(axis=0)
            by_mover[source, others] = np.maximum(by_mover[source, others], worth)
        return best.ravel()


def _refute(unrefuted: Table, places: Numbers) -> Numbers:
    """Strike out one move at each place, and return those that have no other left."""
    np.subtract.at(unrefuted, places, np.int8(1))
    return places.compress(unrefuted[places] == 0)
