"""The searches behind Look back: a quick one of every position, and a closer one of a few moves."""

from math import tanh
from typing import NamedTuple

from py_engine.coach.reasons import Why, achievement
from py_engine.coach.threats import step_of
from py_engine.game import Game
from py_engine.mill.rules import MillRules
from py_engine.opponents.master import DECIDED, analyse, budget_of
from py_engine.outcome import Outcome
from py_engine.sides import Side
from py_engine.work import Work, part

# Effort, in Master's moves. Counting nodes makes the verdicts the same on every device.
_SURVEY = 1.3  # for all of a game's positions together
_MOST_FOR_A_POSITION = 0.03
_FINDING_A_RIVAL = 0.06
_SCORING_A_MOVE = 0.04


class Scale(NamedTuple):
    """What matters in a family of games, where a piece or seed is about 100."""

    ahead: int  # the least lead that counts
    mistake: int  # the least loss that counts
    rout: int  # beyond this, one lead is as good as another

    def capped(self, score: int) -> int:
        return max(-self.rout, min(self.rout, score))

    def height(self, score: int) -> float:
        """From -1 to 1, with the most detail where the game is close."""
        return round(tanh(2.5 * score / self.rout), 2)


_MILL_SCALE = Scale(ahead=50, mistake=50, rout=450)
_SOWING_SCALE = Scale(ahead=150, mistake=170, rout=1800)
_RELAY_SCALE = Scale(ahead=300, mistake=350, rout=2400)  # seeds are taken in fours


def scale_of(game: Game) -> Scale:
    if isinstance(game.rules, MillRules):
        return _MILL_SCALE
    return _RELAY_SCALE if game.rules.relays else _SOWING_SCALE


class Turn(NamedTuple):
    """A move that was played, as the quick search sees it."""

    before: Game
    move: str
    favourite: str  # the search's own choice
    loss: int
    achieved: Why | None

    @property
    def number(self) -> int:
        return self.before.turns_played + 1

    @property
    def side(self) -> Side:
        return self.before.turn

    @property
    def other_moves(self) -> list[str]:
        return [move for move in self.before.legal_moves() if move != self.move]

    @property
    def other_steps(self) -> list[str]:
        """The other moves, but for the same mill with another victim."""
        return [move for move in self.other_moves if step_of(move) != step_of(self.move)]


class Comparison(NamedTuple):
    turn: Turn
    rival: str  # the strongest other move
    margin: int  # by how much the move played is better than that

    @property
    def is_mistake(self) -> bool:
        return -self.margin >= scale_of(self.turn.before).mistake


def survey(history: list[Game]) -> Work[tuple[list[int], list[Turn]]]:
    """Player 1's score in each position, and each turn between them."""
    scale = scale_of(history[0])
    budget = int(budget_of(history[0]) * min(_SURVEY / len(history), _MOST_FOR_A_POSITION))
    scores: list[int] = []
    favourites: list[str] = []
    turns: list[Turn] = []
    for index, game in enumerate(history):
        if game.outcome:
            scores.append(final_score(game.outcome))
        else:
            found = yield from part(analyse(game, budget), index, len(history))
            scores.append(_settled_score(game) or found.score * _sign(game.turn))
            favourites.append(found.move)
        if game.previous and game.last_move:
            before, move, favourite = game.previous, game.last_move, favourites[index - 1]
            drop = (scale.capped(scores[-2]) - scale.capped(scores[-1])) * _sign(before.turn)
            loss = 0 if move == favourite else drop
            turns.append(Turn(before, move, favourite, loss, achievement(before, move)))
    return scores, turns


def final_score(outcome: Outcome) -> int:
    return DECIDED * _sign(outcome.winner) if outcome.winner else 0


def compare(turn: Turn, others: list[str]) -> Work[Comparison]:
    """Each of the two moves is searched alone, so that neither is seen less deeply."""
    game, scale = turn.before, scale_of(turn.before)
    finding, scoring = (int(budget_of(game) * each) for each in (_FINDING_A_RIVAL, _SCORING_A_MOVE))
    rival = yield from part(analyse(game, finding, others), 0, 3)
    played = yield from part(analyse(game, scoring, [turn.move]), 1, 3)
    rival = yield from part(analyse(game, scoring, [rival.move]), 2, 3)
    return Comparison(turn, rival.move, scale.capped(played.score) - scale.capped(rival.score))


def _settled_score(game: Game) -> int:
    """Nam-nam goes on once a player has most of the seeds, but no chance is left to miss."""
    if isinstance(game.rules, MillRules):
        return 0
    south, north = (score >= game.rules.majority for score in game.scores)
    return DECIDED * (south - north)


def _sign(side: Side) -> int:
    return 1 if side == 1 else -1
