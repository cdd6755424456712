"""Master's alpha-beta search for the mill games.

Every child of a node is judged at once, and kept. Those scores then order the moves, and decide
how far each is followed: depth is spent rather than counted, and a move costs more of it the less
it promises. So the likely lines run far, and the rest are cut short.
"""

from collections import Counter
from collections.abc import Generator
from math import log2
from typing import NamedTuple

from py_engine.mill.position import MillPosition
from py_engine.opponents.master.mill_table import mill_table
from py_engine.opponents.master.mill_tree import LOUD, OVER, POSITION, SCORE, MillTree, draw_in
from py_engine.opponents.master.searcher import BEYOND, DECIDED
from py_engine.opponents.model import WIN

_A_ROUND = 100  # the depth that each round of deepening adds

# What a move costs, as tuned by self-play.
_ANY_MOVE = 70
_BY_RANK = [round(72 * log2(rank)) for rank in range(1, 257)]
_RIVAL_AT_THE_ROOT = 75
_TRUSTED_CUT = 96  # a move that does well though it cost this much more is searched again

_LONGEST_EXCHANGE = 4  # turns followed to quiet when no depth is left; more can cost 100,000 nodes
_EXPANDING = 2  # listing a node's moves takes as long as this many nodes
_NODES_A_SLICE = 1000  # about 10 ms in a browser
_TABLE_SIZE = 50_000  # nodes with their children; about 20 MB in a browser


class _GapCosts(NamedTuple):
    """The depth that a move costs for each point of a gap in score."""

    behind_the_first: float
    below_alpha: float  # the first move pays only 1
    above_beta: float
    wide_gap: int  # the most that is counted of the last two


_USUAL_COSTS = _GapCosts(2, 6, 2, 128)
# An ending's network spreads its scores far wider, and its errors too.
_COSTS_IN_AN_ENDING = _GapCosts(0.5, 1, 0.3, 256)


class _Entry:
    """A node's children, the best so far first, and the bounds that its last search proved."""

    __slots__ = ("at_least", "at_most", "children", "depth")

    def __init__(self, children: list[int]) -> None:
        self.children = children
        self.depth: float = -BEYOND
        self.at_least, self.at_most = -BEYOND, BEYOND


class MillSearch:
    """A ply is a turn counted from the root. A win scores `WIN`, less its ply."""

    def __init__(self, line: list[MillPosition]) -> None:
        """`line` is the position to search, then each before it back to the last capture."""
        self.nodes = 0
        self._next_pause = _NODES_A_SLICE
        self._table: dict[int, _Entry] = {}
        position, *earlier = line
        self._endings = mill_table(position.rules)
        self._tree = tree = MillTree(position.rules, position.turn, self._endings)
        is_ending = tree.network_of(position).tells_distance
        self._costs = _COSTS_IN_AN_ENDING if is_ending else _USUAL_COSTS
        root = tree.pack(position)
        children = {child & POSITION: child for child in tree.children(root)}
        self._after = {
            move.text(position.rules.board): children[tree.pack(position.after(move)) & POSITION]
            for move in position.moves()
        }
        # Coming back to a position of the line gains nothing, so that counts as a draw at once.
        self._draws = {root & POSITION}
        if limit := position.rules.repetition_limit:
            visits = Counter(tree.pack(each) & POSITION for each in earlier)
            self._draws.update(each for each, count in visits.items() if count + 1 >= limit)

    def score(self, move: str, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        self.nodes += 1
        child = self._after[move]
        score = WIN - (child >> SCORE)
        if child & OVER:
            return score - (score > DECIDED) + (score < -DECIDED)
        if child & POSITION in self._draws:
            return -draw_in(child)
        if depth == 1:
            return score
        is_rival = depth > 2 and beta == alpha + 1
        depth = (depth - 1) * _A_ROUND - is_rival * _RIVAL_AT_THE_ROOT
        return -(yield from self._search(child, depth, -beta, -alpha, 1))

    def _search(
        self, node: int, depth: float, alpha: int, beta: int, ply: int
    ) -> Generator[None, None, int]:
        self.nodes += 1
        if self.nodes >= self._next_pause:
            self._next_pause = self.nodes + _NODES_A_SLICE
            yield
        entry = self._table.get(node)
        if entry is None:
            entry = self._expand(node)
        elif (known := _recall(entry, depth, alpha, beta, ply)) is not None:
            return known

        children, draws, position = entry.children, self._draws, node & POSITION
        draws.add(position)
        best, best_rank, floor = ply - WIN, 0, alpha
        full = depth - _ANY_MOVE
        behind_the_first, below_alpha, above_beta, wide_gap = self._costs
        first = WIN - (children[0] >> SCORE) if children else 0
        for rank, child in enumerate(children):
            score = WIN - (child >> SCORE)
            if child & OVER:
                if score > DECIDED:
                    score -= ply + 1
                elif score < -DECIDED:
                    score += ply + 1
            elif child & POSITION in draws:
                score = -draw_in(child)
            else:
                left = full
                if rank:
                    left -= _BY_RANK[rank] + (first > score and behind_the_first * (first - score))
                if score < floor:
                    left -= min(floor - score, wide_gap) * (below_alpha if rank else 1)
                elif score > beta:
                    left -= min(score - beta, wide_gap) * above_beta

                if left > 0 and rank:
                    score = -(yield from self._search(child, left, -floor - 1, -floor, ply + 1))
                    if score > floor and (score < beta or full - left > _TRUSTED_CUT):
                        left = (full + left) // 2
                        score = -(yield from self._search(child, left, -beta, -floor, ply + 1))
                elif left > 0:
                    score = -(yield from self._search(child, left, -beta, -floor, ply + 1))
                elif score > floor:
                    if child & LOUD and score < beta + wide_gap and depth > -_LONGEST_EXCHANGE:
                        left = min(depth, 0) - 1
                        score = -(yield from self._search(child, left, -beta, -floor, ply + 1))
                elif rank:  # the moves that remain promise less still
                    best = max(best, score)
                    break
            if score > best:
                best, best_rank = score, rank
                if score >= beta:
                    break
                if score > floor:
                    floor = score
        draws.remove(position)

        if best_rank and best > alpha:
            favourite = children.pop(best_rank)
            children.sort()
            children.insert(0, favourite)
        kept = best + ply if best > DECIDED else best - ply if best < -DECIDED else best
        entry.depth = depth
        entry.at_least = kept if best > alpha else -BEYOND
        entry.at_most = kept if best < beta else BEYOND
        return best

    def _expand(self, node: int) -> _Entry:
        if len(self._table) >= _TABLE_SIZE:
            self._table.clear()
        entry = self._table[node] = _Entry(self._tree.children(node))
        self.nodes += len(entry.children) + _EXPANDING
        if self._endings:
            self.nodes += self._endings.probes
            self._endings.probes = 0
        return entry


def _recall(entry: _Entry, depth: float, alpha: int, beta: int, ply: int) -> int | None:
    """The score, if the entry settles it. A forced end is kept as seen from its own node."""
    at_least, at_most = entry.at_least, entry.at_most
    is_deep_enough = entry.depth >= depth
    if at_least > DECIDED:
        at_least -= ply
        if at_least >= beta or (is_deep_enough and at_most != BEYOND):
            return at_least
    elif at_most < -DECIDED:
        at_most += ply
        if at_most <= alpha or (is_deep_enough and at_least != -BEYOND):
            return at_most
    elif is_deep_enough:
        if at_least >= beta or at_least == at_most:
            return at_least
        if at_most <= alpha:
            return at_most
    return None
