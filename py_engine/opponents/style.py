"""How an opponent decides: how far it sees, how often it lapses, and what it likes."""

from typing import NamedTuple

from py_engine.game import Game
from py_engine.mill.board import PLAIN_BOARD
from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.opponents.mill_likings import MILL_LIKINGS
from py_engine.opponents.sowing_likings import SOWING_LIKINGS
from py_engine.rule_sets import Rules
from py_engine.sowing.rules import PITS


class Style(NamedTuple):
    """Depth is in turns: 0 sees nothing, 1 sees its own captures, and more is a search."""

    depth: int
    lapse_rate: float = 0  # the share of turns played with `lapse_depth` instead
    lapse_depth: int = 0
    liking: str | None = None  # a name from `mill_likings` or `sowing_likings`
    liking_weight: int = 25  # what the liking is worth, where a piece or seed is worth 100
    noise: int = 20  # the most that chance adds to a move's score
    capture_bonus: int = 200  # what a search adds to a move that captures
    exposure_penalty: int = 80  # and takes from one that allows a capture in reply
    budget: int = 2000  # nodes
    diagonal_lapse_rate: float | None = None  # likings pay otherwise where there are diagonals

    def lapse_rate_in(self, rules: Rules) -> float:
        slanted = isinstance(rules, MillRules) and rules.board is not PLAIN_BOARD
        return self.diagonal_lapse_rate if slanted and self.diagonal_lapse_rate else self.lapse_rate

    def liking_for(self, game: Game, step: str) -> float:
        """How much a move, less any piece that it takes, appeals: from 0 to 1."""
        state = game.state
        if not self.liking:
            return 0
        if isinstance(state, MillPosition):
            return MILL_LIKINGS[self.liking](state, MillMove.parse(state.rules.board, step))
        return SOWING_LIKINGS[self.liking](state, PITS.index(step))
