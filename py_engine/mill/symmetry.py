"""The ways in which a board can be laid on itself."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from py_engine.mill.board import Board, members

_MIDDLE = 3  # of the seven files, and of the seven ranks


@cache
def symmetries(board: Board) -> list[tuple[int, ...]]:
    """Where each point goes when the board is turned, mirrored, or turned inside out.

    Only the ways that lay the board's drawing on itself count.
    """
    places = [
        ("abcdefg".index(file) - _MIDDLE, int(rank) - 1 - _MIDDLE)
        for file, rank in map(tuple, board.points)
    ]
    mirrors = list(product((1, -1), repeat=2))
    images = [[(x * across, y * up) for x, y in places] for across, up in mirrors]
    images += [[(y, x) for x, y in image] for image in images]
    if (0, 0) not in places:
        swapped = {-3: -1, -2: -2, -1: -3, 0: 0, 1: 3, 2: 2, 3: 1}
        images += [[(swapped[x], swapped[y]) for x, y in image] for image in images]
    ways = [tuple(map(places.index, image)) for image in images if set(image) == set(places)]
    drawn = _drawing(board, range(len(places)))
    return [way for way in ways if _drawing(board, way) == drawn]


def _drawing(board: Board, way: Sequence[int]) -> set[frozenset[int]]:
    """The board's lines and links, once each point has gone that way."""
    strokes = board.lines + board.links
    return {frozenset(way[board.index[point]] for point in stroke) for stroke in strokes}


def moved(points: int, symmetry: Sequence[int]) -> int:
    """Where a set of points goes."""
    return sum(1 << symmetry[point] for point in members(points))
