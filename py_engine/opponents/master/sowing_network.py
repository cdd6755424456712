"""A small neural network that judges a sowing board, with all its units in one long integer.

Its input is the count in each pit. Its output is how many more of the seeds on the board the player
to move will win than the opponent: the even units less the odd ones, counting only those that are
positive. Each unit has a lane of the integer, so that one addition feeds every unit.
"""

from functools import cache
from typing import NamedTuple

from py_engine.opponents.master.sowing_weights import WEIGHTS
from py_engine.sowing.rules import PITS, SEEDS

LANE = 14  # bits
TOP_BIT = LANE - 1  # a lane starts from this bit, which stays on unless the sum is negative
# One more than a lane's span: modulo this, the lanes add up with alternating signs.
MODULUS = (1 << LANE) + 1
HALF = MODULUS // 2  # added before the modulus and taken off after, to keep the sign
# A weight is stored as one byte, counted from this letter so that most of them are printable.
ZERO_WEIGHT = ord("O")
_UNSIGNED = 128


class Stage(NamedTuple):
    """The part of a game that one network covers."""

    most_seeds: int  # on the board
    counts: int  # that it tells apart in a pit; any more are read as the last
    units: int
    step: int  # between one stored weight and the next, where a seed is worth 100


STAGES = {
    "oware": (
        Stage(10, 12, 128, 3),
        Stage(16, 12, 128, 3),
        Stage(25, 20, 128, 4),
        Stage(SEEDS, 22, 128, 4),
    ),
    "nam-nam": (Stage(SEEDS, 10, 32, 4),),
}


class Network:
    """A board's four half rows are its keys: three pits each, a byte a pit, the mover's first."""

    def __init__(self, stage: Stage, weights: bytes) -> None:
        self.top_bits = _lanes(bytes([1]) * stage.units) << TOP_BIT
        weights = weights.translate(bytes((n - ZERO_WEIGHT + _UNSIGNED) % 256 for n in range(256)))
        zero = _lanes(bytes([_UNSIGNED]) * stage.units)
        feeds = [
            stage.step * (_lanes(weights[start : start + stage.units]) - zero)
            for start in range(0, len(weights), stage.units)
        ]
        self._pits = [
            [feeds[pit * stage.counts + min(count, stage.counts - 1)] for count in range(SEEDS + 1)]
            for pit in range(len(PITS))
        ]
        self._pits[0] = [feed + self.top_bits for feed in self._pits[0]]
        # What each half row feeds the units, kept once it is met. A game meets a few thousand.
        self.halves: tuple[dict[int, int], ...] = ({}, {}, {}, {})

    def sums(self, *keys: int) -> int:
        """Every unit's sum. `halves` holds these keys afterwards."""
        total = 0
        for number, key in enumerate(keys):
            known = self.halves[number]
            if key not in known:
                first, second, third = self._pits[3 * number : 3 * number + 3]
                known[key] = first[key & 255] + second[key >> 8 & 255] + third[key >> 16]
            total += known[key]
        return total

    def value(self, a: int, b: int, c: int, d: int) -> int:
        first, second, third, fourth = self.halves
        try:
            sums = first[a] + second[b] + third[c] + fourth[d]
        except KeyError:
            sums = self.sums(a, b, c, d)
        positive = sums & self.top_bits
        return ((sums & positive - (positive >> TOP_BIT)) % MODULUS + HALF) % MODULUS - HALF


@cache
def networks(family: str) -> list[Network]:
    """The network for each number of seeds on the board."""
    by_seeds: list[Network] = []
    for stage, weights in zip(STAGES[family], WEIGHTS[family], strict=True):
        network = Network(stage, weights)
        by_seeds += [network] * (stage.most_seeds + 1 - len(by_seeds))
    return by_seeds


def _lanes(values: bytes) -> int:
    packed = 0
    for value in reversed(values):
        packed = packed << LANE | value
    return packed
