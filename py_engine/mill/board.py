"""A mill board's geometry. A set of points is an integer, with bit `i` for `points[i]`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

_MILL = 3  # points


def members(points: int) -> Iterator[int]:
    """The index of each point in a set, lowest first."""
    while points:
        lowest = points & -points
        yield lowest.bit_length() - 1
        points ^= lowest


class Board:
    """Everything follows from what is drawn, each stroke written as its points in order.

    A stroke of three points is a line, which can hold a mill. One of two is only for sliding.
    """

    def __init__(self, name: str, drawing: str) -> None:
        self.name = name
        self.strokes = strokes = tuple(tuple(stroke.split("-")) for stroke in drawing.split())
        self.drawing = " ".join(drawing.split())
        self.lines = tuple(stroke for stroke in strokes if len(stroke) == _MILL)
        self.links = tuple(link for stroke in strokes for link in pairwise(stroke))
        self.points = tuple(sorted({point for stroke in strokes for point in stroke}))
        self.index = {point: index for index, point in enumerate(self.points)}
        self.everywhere = self.set_of(self.points)
        self.mills = tuple(self.set_of(line) for line in self.lines)
        self.mills_through = tuple(
            tuple(self.set_of(line) for line in self.lines if point in line)
            for point in self.points
        )
        self.neighbours = tuple(
            self.set_of(end for link in self.links if point in link for end in link if end != point)
            for point in self.points
        )

    @cached_property
    def pairs(self) -> dict[int, tuple[int, int]]:
        """For any two points of a line: its third, and that one's neighbours off the line."""
        return {
            mill ^ 1 << point: (1 << point, self.neighbours[point] & ~mill)
            for mill in self.mills
            for point in members(mill)
        }

    def set_of(self, names: Iterable[str]) -> int:
        return sum(1 << self.index[name] for name in set(names))

    def names(self, points: int) -> list[str]:
        return [self.points[index] for index in members(points)]

    def mills_at(self, point: int, pieces: int) -> list[int]:
        """The lines through a point that these pieces fill."""
        return [mill for mill in self.mills_through[point] if pieces & mill == mill]

    def gaps(self, pieces: int) -> int:
        """The third point of each line on which these pieces hold two."""
        lacking = 0
        for mill in self.mills:
            if (pieces & mill).bit_count() == _MILL - 1:
                lacking |= mill & ~pieces
        return lacking

    def in_mills(self, pieces: int) -> int:
        """Those of the pieces that stand in a mill."""
        standing = 0
        for mill in self.mills:
            if pieces & mill == mill:
                standing |= mill
        return standing


_SQUARES = """
    a7-d7-g7  b6-d6-f6  c5-d5-e5  a4-b4-c4  e4-f4-g4  c3-d3-e3  b2-d2-f2  a1-d1-g1
    a1-a4-a7  b2-b4-b6  c3-c4-c5  d1-d2-d3  d5-d6-d7  e3-e4-e5  f2-f4-f6  g1-g4-g7
"""

PLAIN_BOARD = Board("plain", _SQUARES)
DIAGONAL_BOARD = Board("diagonal", _SQUARES + "a1-b2-c3 a7-b6-c5 g1-f2-e3 g7-f6-e5")
SESOTHO_BOARD = Board("sesotho", _SQUARES + "c4-d4-e4 d3-d4-d5 a1-b2 a7-b6 g1-f2 g7-f6")
SMALL_BOARD = Board(
    "small", "a7-d7-g7 a4-d4-g4 a1-d1-g1 a1-a4-a7 d1-d4-d7 g1-g4-g7 a1-d4-g7 a7-d4-g1"
)
