"""How Master plays the sowing games."""

from itertools import islice

from py_engine.game import Game
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.sowing_search import SowingSearch
from py_engine.sowing.position import SowingPosition

BUDGET = 180_000  # nodes a move


def searcher(game: Game) -> Searcher:
    states = (earlier.state for earlier in islice(game.backwards(), game.state.quiet + 1))
    return SowingSearch([state for state in states if isinstance(state, SowingPosition)])


def noise(game: Game) -> int:
    """The most that chance adds to a move's score, so that games differ."""
    return 100 if game.turns_played < 4 else 20 if game.turns_played < 12 else 0
