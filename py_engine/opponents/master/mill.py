"""How Master plays the mill games that have fitted networks."""

from collections import Counter
from itertools import islice

from py_engine.game import Game
from py_engine.mill.position import MillPosition
from py_engine.opponents.master.mill_search import MillSearch
from py_engine.opponents.master.mill_table import MOST_PIECES, mill_table
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.settled import Settled
from py_engine.opponents.mill_model import MillModel

BUDGET = 120_000  # nodes a move
CLEAR_LEAD = 350

_OPENING_TURNS = 6


def searcher(game: Game) -> Searcher:
    return MillSearch(_line(game))


def settle(game: Game, effort: int) -> Settled:
    position, *earlier = _line(game)
    rules, is_small = position.rules, sum(map(int.bit_count, position.pieces)) <= MOST_PIECES
    table = is_small and not any(position.hands) and mill_table(rules)
    if not table:
        return {}
    # One more visit to one of these is a draw. The quickest win passes only those nearer the end.
    visits = Counter(each._replace(quiet=0) for each in earlier)
    limit = rules.repetition_limit
    spent = [each for each, count in visits.items() if limit and count + 1 >= limit]
    nearest = max((abs(table.score(MillModel.pack(each))) for each in spent), default=0)

    settled = {}
    for move in position.moves():
        after = position.after(move)
        score = 0 if after._replace(quiet=0) in spent else -table.score(MillModel.pack(after))
        if not score or abs(score) >= nearest or not after.quiet:
            settled[move.text(rules.board)] = score - (score > 0) + (score < 0)
    return settled


def noise(game: Game) -> int:
    """The most that chance adds to a move's score, so that games differ."""
    return 8 if game.turns_played < _OPENING_TURNS else 0


def _line(game: Game) -> list[MillPosition]:
    """The position, then each before it back to the last placement or capture."""
    states = (earlier.state for earlier in islice(game.backwards(), game.state.quiet + 1))
    return [state for state in states if isinstance(state, MillPosition)]
