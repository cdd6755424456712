"""Master's alpha-beta search for the sowing games, which spends its depth on the likely moves.

Depth is in hundredths of a turn. The margins were tuned by self-play.
"""

from collections.abc import Generator

from py_engine.opponents.master.searcher import BEYOND, DECIDED, NODES_A_SLICE
from py_engine.opponents.master.sowing_table import sowing_table
from py_engine.opponents.master.sowing_tree import (
    CAPTURE,
    OVER,
    Child,
    OwareTree,
    RelayTree,
    margin,
    pack,
    verdict,
)
from py_engine.opponents.model import UNIT
from py_engine.sowing.position import SowingPosition

TABLE_SIZE = 100_000  # positions

_TURN = 100
_STRIDE = 150  # from one deepening to the next; a single turn would add too little to the tree
_REDUCTION = 75  # the depth that a move loses for each seed by which it looks worse than the best
_MOST_REDUCTION = 300
# A move is left at its first judgement if that lies too far outside the window to matter.
_DOUBT = 60
_DOUBT_A_TURN = 40
# An ending by repetition depends on the way there, so it is never stored as a forced result.
_WON_BY_REPETITION = 500


class Finding:
    """A position's moves, the best so far first, and the bounds that its last search set."""

    __slots__ = ("at_least", "at_most", "children", "depth", "promise")

    def __init__(self, children: list[Child]) -> None:
        self.children = children
        self.promise = children[0][0]  # the best of the first judgements
        self.depth = self.at_least = self.at_most = 0


class SowingSearch:
    """A node is counted for each move judged, and for each position searched."""

    def __init__(self, line: list[SowingPosition]) -> None:
        """`line` is the position to search, then each before it back to the last capture."""
        self.nodes = 0
        self.table: dict[int, Finding] = {}
        self._root = root = line[0]
        self._line = [pack(position) for position in line]
        rules = root.rules
        self._tree = RelayTree(root) if rules.relays else OwareTree(root, sowing_table(rules))
        self._next_pause = NODES_A_SLICE

    def score(self, move: str, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        score, child, kind = self._tree.judge(pack(self._root.play(move)), CAPTURE)
        own_turns, other_turns = set(self._line[0::2]), set(self._line[1::2])
        if kind == OVER:
            return score
        if child in other_turns:
            return -verdict(child)
        if depth == 1:
            return score
        depth = (depth - 1) * _STRIDE
        score = -(yield from self._search(child, depth, -beta, -alpha, other_turns, own_turns))
        return _a_turn_later(score)

    def _search(
        self, node: int, depth: int, alpha: int, beta: int, own: set[int], other: set[int]
    ) -> Generator[None, None, int]:
        """`own` and `other` hold the positions on the way here, by who was to move in them."""
        self.nodes += 1
        if self.nodes >= self._next_pause:
            self._next_pause = self.nodes + NODES_A_SLICE
            yield
        known = self.table.get(node)
        if known is None:
            known = self._expand(node)
        elif known.depth >= depth:
            if known.at_least >= beta:
                return known.at_least
            if known.at_most <= alpha or known.at_least == known.at_most:
                return known.at_most

        own.add(node)
        children, search = known.children, self._search
        first = favourite = children[0]
        best, floor, rest = -BEYOND, alpha, depth - _TURN
        for move in children:
            score, child, kind = move
            if kind == OVER:
                pass
            elif child in other:
                score = -_repeated(child)
            elif rest > 0 or kind == CAPTURE:
                ahead = rest
                if move is not first:
                    reduction = (known.promise - score) * _REDUCTION // UNIT
                    ahead -= reduction if reduction < _MOST_REDUCTION else _MOST_REDUCTION
                if ahead <= 0 and kind == CAPTURE:
                    ahead = 1  # captures are followed until a quiet move
                doubt = _DOUBT + ahead * _DOUBT_A_TURN // _TURN
                if ahead > 0 and floor - doubt < score < beta + doubt:
                    if move is not first:
                        score = -(yield from search(child, ahead, -floor - 1, -floor, other, own))
                    if move is first or floor < score < beta:
                        score = -(yield from search(child, ahead, -beta, -floor, other, own))
                    if not -DECIDED <= score <= DECIDED:
                        score = _a_turn_later(score)
            if score > best:
                best = score
                if score > floor:
                    floor, favourite = score, move
                    if score >= beta:
                        break
        own.remove(node)

        if favourite is not first:
            children.remove(favourite)
            children.insert(0, favourite)
        known.depth = depth
        known.at_least = best if best > alpha else -BEYOND
        known.at_most = best if best < beta else BEYOND
        return best

    def _expand(self, node: int) -> Finding:
        # Only a position whose every relay is endless gets this far without a move.
        children = self._tree.children(node) or [(verdict(node), node, OVER)]
        self.nodes += len(children) * self._tree.cost
        if len(self.table) >= TABLE_SIZE:
            self.table.clear()
        known = self.table[node] = Finding(children)
        return known


def _repeated(node: int) -> int:
    lead = margin(node)
    return UNIT * lead + _WON_BY_REPETITION * ((lead > 0) - (lead < 0))


def _a_turn_later(score: int) -> int:
    """A forced result counts for less the further off it is."""
    return score - 1 if score > DECIDED else score + 1 if score < -DECIDED else score
