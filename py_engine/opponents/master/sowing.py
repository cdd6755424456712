"""How Master plays the sowing games."""

from itertools import islice

from py_engine.game import Game
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.settled import UNCOUNTED, Settled
from py_engine.opponents.master.sowing_proof import sure_results
from py_engine.opponents.master.sowing_search import SowingSearch
from py_engine.opponents.master.sowing_table import MOST_SEEDS, sowing_table
from py_engine.sowing.position import SowingPosition

BUDGET = 180_000  # nodes a move
CLEAR_LEAD = 800


def searcher(game: Game) -> Searcher:
    return SowingSearch(_line(game))


def settle(game: Game, effort: int) -> Settled:
    line = _line(game)
    table = sum(line[0].pits) <= MOST_SEEDS and sowing_table(line[0].rules)
    results = sure_results(line, table, effort) if table else {}
    return {move: UNCOUNTED * result for move, result in results.items()}


def noise(game: Game) -> int:
    """The most that chance adds to a move's score, so that games differ."""
    return 100 if game.turns_played < 4 else 20 if game.turns_played < 12 else 0


def _line(game: Game) -> list[SowingPosition]:
    """The position, then each before it back to the last capture."""
    states = (earlier.state for earlier in islice(game.backwards(), game.state.quiet + 1))
    return [state for state in states if isinstance(state, SowingPosition)]
