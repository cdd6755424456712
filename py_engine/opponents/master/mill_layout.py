"""The inputs and units of a mill network, and which weights the board's symmetries make equal."""

from functools import cache
from itertools import count, islice, product

from py_engine.mill.board import Board
from py_engine.mill.symmetry import symmetries

# Each side gives five sets of points, as `Shape` names them. The player to move comes first.
PLANES = ("pieces", "reach", "gaps", "sliding_gaps", "in_mills")

# A count of n turns on the first n of its inputs, so that a rare count learns from those below it.
COUNTS = {
    "always": 1,
    "spare": 9,  # pieces beyond the last three, board and hand together
    "their_spare": 9,
    "to_place": 24,  # both hands together
    "room": 10,  # empty points next to a piece
    "their_room": 10,
    "can_capture": 1,
    "danger": 2,  # 1 for a mill that can be blocked, 2 for one that cannot
}

UNITS_A_POINT = 4
UNITS_A_POINT_IN_AN_ENDING = 12
WHOLE_BOARD_UNITS = 8
FINE = 4  # weights are in quarters of a point of score


def weight_numbers(board: Board, units_a_point: int = UNITS_A_POINT) -> list[list[int]]:
    """For each input, the number of its weight in each unit. Equal weights share a number."""
    points, alike = range(len(board.points)), _alike(board)
    runs: dict[object, list[int]] = {}
    unused = count()

    def row(kind: object, whole_board: object, by_home: list[tuple[int, int]]) -> list[int]:
        """The whole board's units come first, and then those of each point, which is their home."""
        homes: list[tuple[object, int]] = [((kind, None, whole_board), WHOLE_BOARD_UNITS)]
        homes += [((kind, home), units_a_point) for home in by_home]
        numbers = []
        for key, units in homes:
            if key not in runs:
                runs[key] = list(islice(unused, units))
            numbers += runs[key]
        return numbers

    on_points = [
        row(plane, alike[point, point], [alike[home, point] for home in points])
        for plane in range(2 * len(PLANES))
        for point in points
    ]
    homes = [alike[home, home] for home in points]
    return on_points + [row(("count", n), None, homes) for n in range(sum(COUNTS.values()))]


@cache
def _alike(board: Board) -> dict[tuple[int, int], tuple[int, int]]:
    """For each pair of points, the least of its mirror images."""
    points, turns = range(len(board.points)), symmetries(board)
    return {
        (home, point): min((turn[home], turn[point]) for turn in turns)
        for home, point in product(points, repeat=2)
    }
