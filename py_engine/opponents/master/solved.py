"""How Master plays a mill game that is small enough to solve: perfectly, by retrograde analysis.

The quickest win never comes back to a position. So the repetition rule matters only at positions
that the game has already been to, and the quiet limit only where that win is too far off.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import islice

from py_engine.game import Game
from py_engine.mill.rules import MillRules
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.settled import Lookup, Settled
from py_engine.opponents.model import WIN, Model, Node
from py_engine.opponents.packing import model_of, node_of
from py_engine.rule_sets import Rules
from py_engine.sides import Side, other

BUDGET = 1000  # nodes a move, each one a look at the table
CLEAR_LEAD = 0

_MOST_POINTS = 9  # some 5,000 positions

_Key = tuple[Node, Side]  # a node without its quiet count, and who is to move in it
# The turns that best play takes to end the game: odd if the player to move wins, even if they
# lose, and None for a draw.
_Table = dict[_Key, int | None]


def covers(rules: MillRules) -> bool:
    return rules.first_mill_wins and len(rules.board.points) <= _MOST_POINTS


def searcher(game: Game) -> Searcher:
    return Lookup(settle(game, BUDGET))


def noise(game: Game) -> int:
    """None is needed: equal moves tie exactly, and chance picks among them."""
    return 0


def settle(game: Game, effort: int) -> Settled:
    model, root = model_of(game), _key_of(game)
    visits = Counter(map(_key_of, islice(game.backwards(), game.state.quiet + 1)))
    limit = model.repetition_limit
    draws = frozenset(key for key, count in visits.items() if limit and count + 1 >= limit)
    table = _table_for(game.rules, draws)
    afters = {move: game.play(move) for move in game.legal_moves()}
    if any(_key_of(after) not in table for after in afters.values()):
        table.update(_solve(model, root, draws))
    return {move: _worth(after, table) for move, after in afters.items()}


def _worth(after: Game, table: _Table) -> int:
    """For the player who has just moved."""
    turns, state = table[_key_of(after)], after.state
    assert isinstance(state.rules, MillRules)
    if turns is None or state.quiet + turns > state.rules.quiet_limit:
        return 0
    score = WIN - turns - 1
    return -score if turns % 2 else score


def _key_of(game: Game) -> _Key:
    return _key(node_of(game), game.turn)


def _key(node: Node, turn: Side) -> _Key:
    own, opposing, hand, opposing_hand, _ = node
    return (own, opposing, hand, opposing_hand, 0), turn


@lru_cache(2)
def _table_for(rules: Rules, draws: frozenset[_Key]) -> _Table:
    """Filled as it is needed, and kept from one move to the next."""
    return {}


def _solve(model: Model, root: _Key, draws: frozenset[_Key]) -> _Table:
    """Every position that can follow the root, where play stops at any of the `draws`."""
    parents: dict[_Key, list[_Key]] = defaultdict(list)
    hopes: dict[_Key, int] = {}  # the moves of each position that are not yet known to lose
    decided: list[_Key] = []
    # The root is played from even if it is one of the draws, so its moves are what is solved.
    found = [_key(child, other(root[1])) for child in model.children(root[0])]
    table: _Table = dict.fromkeys(found)
    for key in found:
        node, turn = key
        score = model.score(node)
        if score == -WIN:
            table[key] = 0
            decided.append(key)
        elif score is not None and key not in draws:
            children = [_key(child, other(turn)) for child in model.children(node)]
            hopes[key] = len(children)
            for child in children:
                parents[child].append(key)
                if child not in table:
                    table[child] = None
                    found.append(child)

    # Nearest the end first, so a winner takes the quickest way and a loser the slowest.
    for key in decided:
        turns = table[key] or 0
        for parent in parents[key]:
            hopes[parent] -= 1
            if table[parent] is None and (turns % 2 == 0 or not hopes[parent]):
                table[parent] = turns + 1
                decided.append(parent)
    return table
