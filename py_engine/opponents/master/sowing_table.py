"""The endgame table of Oware: ten seeds or fewer on the board.

It tells how many more of those seeds the player to move wins than the opponent. A game that repeats
is counted by the rows as they lie then, which depends on the way there. So beside the lead with
such play counted as an even split, it holds the least and the most however that is counted.
"""

from array import array
from functools import cache
from itertools import accumulate
from math import comb

from py_engine.opponents.master import table_files
from py_engine.sowing.rules import PITS, ROW, SowingRules

MOST_SEEDS = 10
FILE_NAME = "oware.bin"


class _Places(dict[int, int]):
    """What a row, a byte a pit, adds to a board's place in the combinatorial number system."""

    def __init__(self, first_pit: int) -> None:
        self._first_pit = first_pit

    def __missing__(self, row: int) -> int:
        totals = enumerate(accumulate(row.to_bytes(ROW, "little")), self._first_pit)
        place = self[row] = sum(comb(seeds + pit, pit + 1) for pit, seeds in totals)
        return place


class SowingTable:
    """The file is a byte for each board, which picks one of the triples of leads that follow."""

    def __init__(self) -> None:
        self._kinds = table_files.contents_of(FILE_NAME)
        leads = array("b", self._kinds[comb(MOST_SEEDS + len(PITS), len(PITS)) :])
        self._leads = list(zip(leads[0::3], leads[1::3], leads[2::3], strict=True))
        self._near, self._far = _Places(0), _Places(ROW)

    def leads(self, own: int, opposing: int) -> tuple[int, int, int]:
        """The least, the lead at an even split, and the most."""
        # The running total goes on into the far row, as if the near seeds lay in its first pit.
        return self._leads[self._kinds[self._near[own] + self._far[opposing + own % 255]]]


def sowing_table(rules: SowingRules) -> SowingTable | None:
    is_usual = not rules.relays and rules.grand_slam == "spares"
    return _table() if is_usual and table_files.have_arrived() else None


_table = cache(SowingTable)
