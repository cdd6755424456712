"""Oware for the search. A row is an integer with one byte for each pit, the first pit lowest."""

from collections.abc import Iterator
from functools import cache

from py_engine.opponents.model import UNIT, WIN, Node
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS, ROW, SowingRules

_BITS = 8
_PIT = (1 << _BITS) - 1  # a row modulo this is the sum of its pits
_LAST_PIT_FIRST = range(_BITS * (ROW - 1), -1, -_BITS)

_SEED_KEPT = 12  # each seed in one's own row
_EMPTY_PIT = 20


@cache
def _sowing(shift: int, seeds: int) -> tuple[int, int, int]:
    """What sowing adds to each row, and the last seed's shift in the opposing row (or below 0)."""
    start = pit = shift // _BITS
    added = [0] * len(PITS)
    for _ in range(seeds):
        pit = (pit + 1) % len(PITS)
        if pit == start:
            pit += 1
        added[pit] += 1
    return _pack_row(added[:ROW]) - (seeds << shift), _pack_row(added[ROW:]), _BITS * (pit - ROW)


def _pack_row(pits: list[int] | tuple[int, ...]) -> int:
    return int.from_bytes(bytes(pits), "little")


class SowingModel:
    def __init__(self, rules: SowingRules) -> None:
        self.repetition_limit = rules.repetition_limit
        self._grand_slam = rules.grand_slam
        self._majority = rules.majority

    @staticmethod
    def pack(position: SowingPosition) -> Node:
        rows = _pack_row(position.pits[:ROW]), _pack_row(position.pits[ROW:])
        own, opposing = position.turn - 1, 2 - position.turn
        stores = position.stores
        return rows[own], rows[opposing], stores[own], stores[opposing], position.quiet

    def children(self, node: Node) -> Iterator[Node]:
        own, opposing, store, opposing_store, quiet = node
        forbidden, moved = [], False
        for shift in _LAST_PIT_FIRST:
            seeds = own >> shift & _PIT
            if not seeds:
                continue
            to_own, to_opposing, last = _sowing(shift, seeds)
            sown = remaining = opposing + to_opposing
            if not sown:
                continue  # it fails to feed
            taken = 0
            while last >= 0 and (count := sown >> last & _PIT) in (2, 3):
                taken += count
                remaining -= count << last
                last -= _BITS
            if taken and (remaining or self._grand_slam == "captures"):
                yield remaining, own + to_own, opposing_store, store + taken, 0
            elif taken and self._grand_slam == "forbidden":
                forbidden.append((sown, own + to_own, opposing_store, store, quiet + 1))
                continue
            else:
                yield sown, own + to_own, opposing_store, store, quiet + 1
            moved = True
        if not moved:
            yield from forbidden

    def score(self, node: Node) -> int | None:
        own, opposing, store, opposing_store, _ = node
        if opposing_store >= self._majority:
            return -WIN
        if not (own and opposing) and next(self.children(node), None) is None:
            return self.score_repeated(node)
        empty_pits = own.to_bytes(ROW).count(0) - opposing.to_bytes(ROW).count(0)
        return (
            UNIT * (store - opposing_store)
            + _SEED_KEPT * (own % _PIT - opposing % _PIT)
            - _EMPTY_PIT * empty_pits
        )

    def score_repeated(self, node: Node) -> int | None:
        own, opposing, store, opposing_store, _ = node
        margin = store + own % _PIT - opposing_store - opposing % _PIT
        return None if not margin else WIN if margin > 0 else -WIN

    def lead(self, node: Node) -> int:
        return node[2] - node[3]

    def best_capture(self, node: Node) -> int:
        return max((child[3] - node[2] for child in self.children(node)), default=0)
