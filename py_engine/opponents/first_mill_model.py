"""Mill games that the first mill wins, for the search. That mill counts as a piece won."""

from collections.abc import Iterator

from py_engine.mill.board import members
from py_engine.opponents.mill_model import MillModel
from py_engine.opponents.model import WIN, Node


class FirstMillModel(MillModel):
    def children(self, node: Node) -> Iterator[Node]:
        own, opposing, hand, opposing_hand, quiet = node
        empty = self._everywhere ^ own ^ opposing
        if hand:
            for point in members(empty):
                yield opposing, own | 1 << point, opposing_hand, hand - 1, 0
            return
        flying = own.bit_count() == self._flying_size
        for origin in members(own):
            for point in members(empty if flying else empty & self._neighbours[1 << origin]):
                yield opposing, own ^ 1 << origin | 1 << point, opposing_hand, 0, quiet + 1

    def score(self, node: Node) -> int | None:
        return -WIN if self.shape(node[1]).in_mills else super().score(node)

    def lead(self, node: Node) -> int:
        return super().lead(node) - bool(self.shape(node[1]).in_mills)

    def best_capture(self, node: Node) -> int:
        own, opposing, hand, _, _ = node
        return int(bool(self.threats(own, opposing, hand)))
