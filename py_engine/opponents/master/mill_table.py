"""The endgame table of the plain board with flying: nine pieces or fewer, and none in hand.

It lists only the positions that the player to move loses, which are few. A position is won if a
move leads to one of those, and otherwise drawn.
"""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import comb

from py_engine.mill.board import PLAIN_BOARD, members
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.mill.symmetry import symmetries
from py_engine.opponents.master import table_files
from py_engine.opponents.master.mill_network import byte_tables
from py_engine.opponents.model import WIN, Node
from py_engine.opponents.packing import mill_model

MOST_PIECES = 9
GAP_BYTES = 4

_POINTS = len(PLAIN_BOARD.points)
_LANE = 64  # bits for each mirror image of a position


class _Losses:
    """The lost positions with so many pieces a side, each in the least of its mirror images.

    The file is columns of bytes: four for the gap from one position's number to the next, then the
    turns until the next capture or the end, and the turns until the end.
    """

    def __init__(self, own: int, opposing: int) -> None:
        columns = table_files.contents_of(file_name(own, opposing))
        self.count = count = len(columns) // (GAP_BYTES + 2)
        gaps = bytearray(GAP_BYTES * count)
        for column in range(GAP_BYTES):
            place = column if sys.byteorder == "little" else GAP_BYTES - 1 - column
            gaps[place::GAP_BYTES] = columns[column * count : (column + 1) * count]
        self._numbers = array("I", accumulate(array("I", gaps)))
        self._turns = columns[GAP_BYTES * count :]
        self._own_sets = comb(_POINTS, own)

    def turns(self, own: int, opposing: int, turns_left: int) -> int | None:
        """How long the loser holds out, if they lose before the quiet limit saves them."""
        opposing, own = divmod(_least_image(own, opposing), 1 << _POINTS)
        number = _rank(opposing) * self._own_sets + _rank(own)
        at = bisect_left(self._numbers, number)
        if at < self.count and self._numbers[at] == number and self._turns[at] <= turns_left:
            return self._turns[self.count + at]
        return None


class MillTable:
    def __init__(self, rules: MillRules) -> None:
        self.probes = 0  # each takes about as long as a node of the search
        self._limit = rules.quiet_limit
        self._children = mill_model(rules).children

    def score(self, node: Node) -> int:
        """For the player to move: 0 for a draw, or `WIN` less the turns to go, or its negative."""
        if (turns := self._turns_to_lose(node)) is not None:
            return turns - WIN
        is_over = node[4] >= self._limit
        return 0 if is_over else WIN - 1 - min(self._wins(node), default=WIN - 1)

    def _wins(self, node: Node) -> Iterator[int]:
        own, opposing = node[0].bit_count(), node[1].bit_count()
        # Three pieces never beat six, and listing their flights would take most of the time.
        if opposing == FEWEST_PIECES or any(
            _losses(n, own).count for n in (opposing, opposing - 1)
        ):
            for child in self._children(node):
                if (turns := self._turns_to_lose(child)) is not None:
                    yield turns

    def _turns_to_lose(self, node: Node) -> int | None:
        self.probes += 1
        own, opposing, _, _, quiet = node
        if own.bit_count() < FEWEST_PIECES:
            return 0
        losses = _losses(own.bit_count(), opposing.bit_count())
        return losses.turns(own, opposing, self._limit - quiet) if losses.count else None


def is_plain_with_flying(rules: MillRules) -> bool:
    """Whether these rules end a game as Morris does, but for their quiet limit."""
    is_usual = not (rules.shuttle_ban or rules.first_mill_wins or rules.late_quiet_limit)
    return rules.board is PLAIN_BOARD and rules.flying and is_usual


def mill_table(rules: MillRules) -> MillTable | None:
    return MillTable(rules) if is_plain_with_flying(rules) and table_files.have_arrived() else None


def file_name(own: int, opposing: int) -> str:
    return f"mill-{own}-{opposing}.bin"


_losses = cache(_Losses)


@cache
def _images() -> list[list[int]]:
    """For each byte of a position, its part of every mirror image, side by side."""
    turns = list(enumerate(symmetries(PLAIN_BOARD)))
    own = [sum(1 << _LANE * lane + turn[point] for lane, turn in turns) for point in range(_POINTS)]
    return byte_tables(own + [images << _POINTS for images in own])


def _least_image(own: int, opposing: int) -> int:
    a, b, c, d, e, f = _images()
    images = a[own & 255] + b[own >> 8 & 255] + c[own >> 16]
    images += d[opposing & 255] + e[opposing >> 8 & 255] + f[opposing >> 16]
    return min(array("Q", images.to_bytes(16 * _LANE // 8, sys.byteorder)))


@lru_cache(20_000)
def _rank(pieces: int) -> int:
    """The place of a set among those of its size, by the combinatorial number system."""
    return sum(comb(point, count) for count, point in enumerate(members(pieces), start=1))
