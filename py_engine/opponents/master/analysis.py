"""From a game to its search, its budget and its best move."""

from collections.abc import Collection, Generator
from random import Random
from typing import Protocol

from py_engine.game import Game
from py_engine.mill.rules import MillRules
from py_engine.opponents.choices import choices
from py_engine.opponents.master import mill, solved, sowing, unfitted
from py_engine.opponents.master.deepening import Analysis, Deepening
from py_engine.opponents.master.mill_network import is_fitted
from py_engine.opponents.master.searcher import Searcher
from py_engine.opponents.rules_of_thumb import gain

CEILING_SECONDS = 4.8  # leaves a slow device time to save and answer within five

_HINTS_A_MOVE = 6  # a hint costs this many times less than Master's own move
_APPETITE = 15


class _Family(Protocol):
    """The module that says how Master plays one kind of game."""

    BUDGET: int

    def searcher(self, game: Game) -> Searcher: ...

    def noise(self, game: Game) -> int: ...


def analyse(
    game: Game,
    budget: int,
    among: Collection[str] | None = None,
    *,
    chance: Random | None = None,
    seconds: float | None = None,
) -> Generator[float, None, Analysis]:
    """Search about `budget` nodes, yielding progress from 0 to 1.

    `chance` varies the choice among moves that are equal, or nearly so in the opening. Without
    `seconds`, a ceiling on the time taken, the result is the same on every device.
    """
    moves = choices(game, among)
    family = _family(game)
    biases = dict.fromkeys(moves, 0)
    if chance:
        chance.shuffle(moves)
        biases = {move: chance.randint(0, family.noise(game)) for move in moves}
    return Deepening(family.searcher(game), biases, max(1, budget), seconds).run()


def master_move(game: Game, moves: list[str], chance: Random) -> Generator[float, None, str]:
    found = yield from analyse(game, budget_of(game), moves, chance=chance, seconds=CEILING_SECONDS)
    return found.move


def hint_move(game: Game, moves: list[str], chance: Random) -> Generator[float, None, str]:
    """A shorter search, which takes a capture now unless something else is clearly better."""
    chance.shuffle(moves)
    biases = {move: _APPETITE * bool(gain(game, game.play(move))) for move in moves}
    searcher, budget = _family(game).searcher(game), budget_of(game) // _HINTS_A_MOVE
    found = yield from Deepening(searcher, biases, budget, CEILING_SECONDS).run()
    return found.move


def budget_of(game: Game) -> int:
    """The nodes that Master spends on a move."""
    return _family(game).BUDGET


def _family(game: Game) -> _Family:
    rules = game.rules
    if not isinstance(rules, MillRules):
        return sowing
    if is_fitted(rules):
        return mill
    return solved if solved.covers(rules) else unfitted
