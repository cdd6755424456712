"""From a game to its search, its budget and its best move."""

from collections.abc import Collection, Generator
from random import Random
from typing import Protocol

from py_engine.game import Game
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.opponents.choices import choices
from py_engine.opponents.master import mill, solved, sowing, unfitted
from py_engine.opponents.master.deepening import Allowance, Analysis, Deepening
from py_engine.opponents.master.mill_network import is_fitted
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.master.settled import (
    SPARE_PIECE,
    UNCOUNTED,
    Lookup,
    Settled,
    Verdict,
    contenders,
)
from py_engine.opponents.model import WIN
from py_engine.opponents.rules_of_thumb import gain
from py_engine.sides import other

CEILING_SECONDS = 4.8  # leaves a slow device time to save and answer within five

_HINTS_A_MOVE = 6  # a hint costs this many times less than Master's own move
_APPETITE = 15
_OVERTIME = 0.2  # of the budget; more would take a busy laptop past two seconds
_ONCE_SETTLED = 4  # the budget is this many times less when a table knows how every contender ends
_NODES_A_PROOF_STEP = 60  # so that proving a result takes a small part of any budget
_STEPS_FOR_A_VERDICT = 3000


class _Family(Protocol):
    """The module that says how Master plays one kind of game."""

    BUDGET: int
    CLEAR_LEAD: int  # a score from which more thought seldom changes the result

    def searcher(self, game: Game) -> Searcher: ...

    def settle(self, game: Game, effort: int) -> Settled: ...

    def noise(self, game: Game) -> int: ...


def analyse(
    game: Game,
    budget: int,
    among: Collection[str] | None = None,
    *,
    chance: Random | None = None,
    seconds: float | None = None,
    overtime: bool = False,
) -> Generator[float, None, Analysis]:
    """Search about `budget` nodes, yielding progress from 0 to 1.

    `chance` varies the choice among moves that are equal, or nearly so in the opening. Without
    `seconds`, a ceiling on the time taken, the result is the same on every device that has the
    endgame tables. With `overtime`, a close game gets more than the budget.
    """
    moves = choices(game, among)
    family = _family(game)
    biases = dict.fromkeys(moves, 0)
    if chance:
        chance.shuffle(moves)
        biases = {move: chance.randint(0, family.noise(game)) for move in moves}
    more = int(budget * _OVERTIME) * overtime
    return _decide(game, biases, Allowance(max(1, budget), more, family.CLEAR_LEAD, seconds))


def master_move(game: Game, moves: list[str], chance: Random) -> Generator[float, None, str]:
    found = yield from analyse(
        game, budget_of(game), moves, chance=chance, seconds=CEILING_SECONDS, overtime=True
    )
    return found.move


def hint_move(game: Game, moves: list[str], chance: Random) -> Generator[float, None, str]:
    """A shorter search, which takes a capture now unless something else is clearly better."""
    chance.shuffle(moves)
    biases = {move: _APPETITE * bool(gain(game, game.play(move))) for move in moves}
    allowance = Allowance(budget_of(game) // _HINTS_A_MOVE, seconds=CEILING_SECONDS)
    found = yield from _decide(game, biases, allowance)
    return found.move


def budget_of(game: Game) -> int:
    """The nodes that Master spends on a move, overtime apart."""
    return _family(game).BUDGET


def verdict_of(game: Game) -> Verdict | None:
    """How an unfinished game ends with best play, if a table settles that."""
    settled = {} if game.outcome else _family(game).settle(game, _STEPS_FOR_A_VERDICT)
    best = max(settled.values(), default=None)
    is_whole = len(settled) == len(game.legal_moves())
    if best is None or (best <= 0 and not is_whole):
        return None
    if not best:
        return Verdict(None, None)
    # The quiet limit may force a winner to capture sooner than the quickest win would.
    state, turns = game.state, WIN - abs(best)
    is_counted = isinstance(state, MillPosition) and state.quiet + turns <= state.quiet_limit
    winner = game.turn if best > 0 else other(game.turn)
    return Verdict(winner, (turns + (best > 0)) // 2 if is_counted and is_whole else None)


def _decide(
    game: Game, biases: dict[str, int], allowance: Allowance
) -> Generator[float, None, Analysis]:
    """Search those of the moves that the tables leave in the running."""
    family = _family(game)
    settled = family.settle(game, allowance.nodes // _NODES_A_PROOF_STEP)
    biases = {move: biases[move] for move in contenders(list(biases), settled)}
    if all(move in settled for move in biases):
        allowance = Allowance(1 + allowance.nodes // _ONCE_SETTLED, seconds=allowance.seconds)
    is_counted = all(abs(settled.get(move, 0)) > UNCOUNTED for move in biases)
    searcher = Lookup(settled) if is_counted else family.searcher(game)
    found = yield from Deepening(searcher, biases, allowance).run()
    if settled.get(found.move) != 0:
        return found
    after = game.play(found.move)
    if after.outcome or not isinstance(after.state, MillPosition):
        return found._replace(score=0)
    lead = after.state.pieces_left(game.turn) - after.state.pieces_left(after.turn)
    return found._replace(score=SPARE_PIECE * lead)


def _family(game: Game) -> _Family:
    rules = game.rules
    if not isinstance(rules, MillRules):
        return sowing
    if is_fitted(rules):
        return mill
    return solved if solved.covers(rules) else unfitted
