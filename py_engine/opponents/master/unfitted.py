"""How Master plays a mill game that has no fitted network: the ladder's search, taken deeper."""

from collections.abc import Generator

from py_engine.game import Game
from py_engine.opponents.master import mill
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.settled import Settled
from py_engine.opponents.packing import node_of
from py_engine.opponents.search import Search

BUDGET = 100_000  # nodes a move
CLEAR_LEAD = 0  # so it never takes overtime


def searcher(game: Game) -> Searcher:
    return _PlainSearch(game, BUDGET)


def settle(game: Game, effort: int) -> Settled:
    return {}


def noise(game: Game) -> int:
    return mill.noise(game)


class _PlainSearch(Search):
    @property
    def nodes(self) -> int:
        return self._nodes

    def score(self, move: str, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        child = node_of(self._game.play(move))
        score, over = self._judge(child, 1)
        if over or depth == 1:
            return -score
        searching = self._search(child, depth - 1, 1, -beta, -alpha)
        try:
            while True:
                next(searching)
                yield
        except StopIteration as finished:
            return -int(finished.value)
