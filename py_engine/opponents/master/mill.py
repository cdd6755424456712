"""How Master plays the mill games that have fitted networks."""

from py_engine.game import Game
from py_engine.opponents.master.mill_search import MillSearch
from py_engine.opponents.master.searcher import Searcher

BUDGET = 120_000  # nodes a move

_OPENING_TURNS = 6


def searcher(game: Game) -> Searcher:
    return MillSearch(game)


def noise(game: Game) -> int:
    """The most that chance adds to a move's score, so that games differ."""
    return 8 if game.turns_played < _OPENING_TURNS else 0
