"""Alpha-beta search that deepens until its depth or its node budget is used up."""

from typing import NamedTuple

from py_engine.game import Game
from py_engine.opponents.model import WIN, Node
from py_engine.opponents.packing import node_of
from py_engine.opponents.search_path import SearchPath
from py_engine.work import Work

SURE_DEPTH = 3  # this many turns are searched whatever the budget

DRAW = -60  # below even, for a child wants a game; above the loss of a piece, so never a blunder
_GOING_BACK = 15  # the cost of each earlier visit to a position, so that nobody shuffles
TURN = 1000  # a win one turn sooner outweighs any bias
_DECIDED = WIN // 2
_BEYOND = 2 * WIN
_NODES_A_SLICE = 250


class Finding(NamedTuple):
    """What searching a position showed. A score that is both bounds is exact."""

    depth: int
    score: int
    at_least: bool
    at_most: bool
    favourite: Node | None


_UNKNOWN = Finding(0, 0, False, False, None)


class Search:
    """One decision. A ply is a turn counted from the root, so the searcher has the even ones."""

    def __init__(self, game: Game, budget: int) -> None:
        self._game = game
        self._path = SearchPath(game)
        self._budget = budget
        self._nodes = 0
        self._next_pause = _NODES_A_SLICE
        self._known: dict[tuple[Node, int], Finding] = {}  # by position and ply

    def best_move(self, biases: dict[str, float], deepest: int) -> Work[str]:
        """The move whose score and bias add up highest, `deepest` turns ahead at most."""
        children = {move: node_of(self._game.play(move)) for move in biases}
        ranked = sorted(biases, key=biases.__getitem__, reverse=True)
        for depth in range(1, deepest + 1):
            best: float = -_BEYOND
            leader, totals = ranked[0], {}
            for move in ranked:
                child = children[move]
                bias = biases[move] - _GOING_BACK * self._path.visits(child, 1)
                score, over = self._judge(child, 1)
                if depth > 1 and not over:
                    searching = self._search(child, depth - 1, 1, -_BEYOND, bias - best)
                    try:
                        while depth <= SURE_DEPTH or self._nodes < self._budget:
                            yield next(searching)
                        # The last depth's choice went first, so a new leader has beaten it. But if
                        # every move so far is found to lose, the unfinished one is the best hope.
                        return move if best < -_DECIDED else leader
                    except StopIteration as finished:
                        score = finished.value
                totals[move] = bias - score
                if totals[move] > best:
                    best, leader = totals[move], move
            if abs(best) > _DECIDED:
                return leader
            ranked.sort(key=lambda move: (move != leader, -totals[move]))
        return ranked[0]

    def _judge(self, node: Node, ply: int) -> tuple[int, bool]:
        """The score for the player to move without looking ahead, and whether the game is over."""
        self._nodes += 1
        score = self._path.score(node, ply)
        if score is None:
            return -DRAW if ply % 2 else DRAW, True
        if -WIN < score < WIN:
            return score, False
        return score - ply * TURN if score > 0 else score + ply * TURN, True

    def _search(self, node: Node, depth: int, ply: int, alpha: float, beta: float) -> Work[int]:
        if self._nodes >= self._next_pause:
            self._next_pause = self._nodes + _NODES_A_SLICE
            yield min(1.0, self._nodes / self._budget)
        known = self._known.get((node, ply), _UNKNOWN)
        if known.depth >= depth or abs(known.score) > _DECIDED:
            if known.at_least and known.score >= beta:
                return known.score
            if known.at_most and (known.at_least or known.score <= alpha):
                return known.score

        path, judge = self._path, self._judge
        children = path.model.children(node)
        best, favourite = -_BEYOND, known.favourite
        if depth == 1:
            for child in children:
                score = -judge(child, ply + 1)[0]
                if score > best:
                    best, favourite = score, child
                    if best >= beta:
                        break
        else:
            judged = sorted((each != favourite, judge(each, ply + 1), each) for each in children)
            path.enter(node, ply)
            for _, (score, over), child in judged:
                if not over:
                    floor = max(alpha, best)
                    score = yield from self._search(child, depth - 1, ply + 1, -beta, -floor)
                if -score > best:
                    best, favourite = -score, child
                    if best >= beta:
                        break
            path.leave(node, ply)
        self._known[node, ply] = Finding(depth, best, best > alpha, best < beta, favourite)
        return best
