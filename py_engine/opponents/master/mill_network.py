"""A small neural network that judges mill positions, with all its units in one long integer.

Each unit has a lane of 16 bits, so one addition feeds an input to every unit. A lane starts from
its top bit, which therefore stays on exactly when the unit's sum is not negative. The output is
the even units less the odd ones, counting only those that are positive. `MillTree` works it out.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from operator import add, getitem, or_
from struct import pack

from py_engine.mill.board import PLAIN_BOARD, Board
from py_engine.mill.rules import MillRules
from py_engine.opponents.master.mill_layout import (
    COUNTS,
    PLANES,
    UNITS_A_POINT,
    UNITS_A_POINT_IN_AN_ENDING,
    weight_numbers,
)
from py_engine.opponents.master.mill_weights import WEIGHTS

LANE = 16  # bits
STAGES = ("placing", "sliding", "flying")
# Sliding on the plain board, these endings have networks of their own, fitted to solved tables.
ENDINGS = ((6, 4), (6, 5))
LIFT = (1 << LANE - 1) - 1  # one more even lane always holds this, so the output is never negative
MOST_POINTS = 25
_ZERO = ord("A")
_REMEMBERED_SHAPES = 12_000  # for each network; about 8 MB, or 17 MB in an ending


class Shape:
    """What follows from one side's pieces alone, wherever the other side stands."""

    __slots__ = (*PLANES, "to_move", "waiting", "shifted")

    pieces: int
    reach: int  # the points next to a piece
    gaps: int  # the points that would complete a line
    sliding_gaps: int  # those of them next to a piece from outside that line
    in_mills: int
    to_move: int  # what it feeds the units, when this side is to move
    waiting: int  # and when the other is
    shifted: int  # the pieces, where a node keeps those of the side that waits


class Network(dict[int, Shape]):
    """The shape of any set of pieces, worked out when it is first asked for."""

    def __init__(self, board: Board, weights: bytes, units_a_point: int = UNITS_A_POINT) -> None:
        # An ending's network tells how near a win is. The others tell how likely it is.
        self.tells_distance = units_a_point == UNITS_A_POINT_IN_AN_ENDING
        self._size = size = len(board.points)
        numbers = weight_numbers(board, units_a_point)
        values = decode(weights)
        inputs = [_lanes(list(map(values.__getitem__, row))) for row in numbers]
        units, side = len(numbers[0]) + 1, len(PLANES) * size
        self.top_bits = _lanes([1] * units) << LANE - 1

        # A shape's two feeds are summed side by side, each from half of the top bit.
        self._width = width = LANE * units
        self._one_feed = (1 << width) - 1
        self._start = (self.top_bits | self.top_bits << width) >> 1
        self._feeds = byte_tables([inputs[n] + (inputs[side + n] << width) for n in range(side)])

        rest = iter(inputs[2 * side :])
        self.counts = counts = {
            name: [0, *accumulate(next(rest) for _ in range(most))] for name, most in COUNTS.items()
        }
        always = counts["always"][1] + (LIFT << width - LANE)
        # What the two sides feed the units together: by can_capture, danger, room and their_room.
        self.contact = [
            [_rooms(counts, always + capture + danger) for danger in counts["danger"]]
            for capture in counts["can_capture"]
        ]

        self._neighbours = byte_tables(list(board.neighbours), or_)
        self._mills = board.mills
        self._pairs = board.pairs

    def __missing__(self, pieces: int) -> Shape:
        gaps = sliding_gaps = in_mills = 0
        pairs = self._pairs
        for mill in self._mills:
            held = pieces & mill
            if held in pairs:
                gap, feeders = pairs[held]
                gaps |= gap
                if pieces & feeders:
                    sliding_gaps |= gap
            elif held == mill:
                in_mills |= mill
        reach, rest = 0, pieces
        for table in self._neighbours:
            reach |= table[rest & 255]
            rest >>= 8

        size = self._size
        planes = (
            pieces | (reach | (gaps | (sliding_gaps | in_mills << size) << size) << size) << size
        )
        parts = map(getitem, self._feeds, planes.to_bytes(len(self._feeds), "little"))
        feeds = sum(filter(None, parts), self._start)

        if len(self) >= _REMEMBERED_SHAPES:
            self.clear()
        shape = self[pieces] = Shape()
        shape.pieces, shape.reach, shape.in_mills = pieces, reach, in_mills
        shape.gaps, shape.sliding_gaps = gaps, sliding_gaps
        shape.to_move, shape.waiting = feeds & self._one_feed, feeds >> self._width
        shape.shifted = pieces << MOST_POINTS
        return shape


def network_name(rules: MillRules, stage: str) -> str:
    """Rule sets that play a stage alike share its network."""
    name = f"{rules.board.name} {stage}"
    if stage == "placing":
        return f"{name} {rules.pieces}" + ", to fill" * rules.full_board_loses
    if stage == "sliding":
        return f"{name} {rules.pieces}" + ", no flying" * (not rules.flying)
    return name


def ending_name(larger: int, smaller: int) -> str:
    return f"plain {larger} against {smaller}"


@lru_cache(len(ENDINGS))
def ending_network(larger: int, smaller: int) -> Network:
    return Network(PLAIN_BOARD, WEIGHTS[ending_name(larger, smaller)], UNITS_A_POINT_IN_AN_ENDING)


def is_fitted(rules: MillRules) -> bool:
    """Every network was fitted to a game in which a mill captures."""
    names = (network_name(rules, stage) for stage in STAGES)
    return not rules.first_mill_wins and all(name in WEIGHTS for name in names)


@lru_cache(1)
def networks(rules: MillRules) -> tuple[Network, ...]:
    """One for each of the `STAGES`."""
    networks.cache_clear()  # before building, since the browser's memory never shrinks from a peak
    names = (network_name(rules, stage) for stage in STAGES)
    return tuple(Network(rules.board, WEIGHTS[name]) for name in names)


def encode(weights: list[int]) -> bytes:
    """One byte each, with the common small weights as printable characters."""
    return bytes((weight + _ZERO) % 256 for weight in weights)


def decode(stored: bytes) -> list[int]:
    return [(byte - _ZERO + 128) % 256 - 128 for byte in stored]


def _lanes(values: list[int]) -> int:
    unsigned = int.from_bytes(pack(f"<{len(values)}h", *values), "little")
    # Each negative lane has been read as 65,536 too much.
    signs = int.from_bytes(b"\0\x80" * len(values), "little")
    return unsigned - 2 * (unsigned & signs)


def byte_tables(values: list[int], combine: Callable[[int, int], int] = add) -> list[list[int]]:
    """For each byte of a bit set, what the values of its members come to."""
    tables = []
    for start in range(0, len(values), 8):
        table = [0]
        for value in values[start : start + 8]:
            table += [combine(total, value) for total in table]
        tables.append(table)
    return tables


def _rooms(counts: dict[str, list[int]], feed: int) -> list[list[int]]:
    """`feed` with each pair of rooms. More room than is counted feeds the same as the most."""
    rows = [[feed + room + theirs for theirs in counts["their_room"]] for room in counts["room"]]
    rows = [row + row[-1:] * MOST_POINTS for row in rows]
    return rows + rows[-1:] * MOST_POINTS
