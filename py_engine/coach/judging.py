"""The searches behind a review: a quick one of every position, and a closer one of a few moves."""

from collections.abc import Sequence
from typing import NamedTuple

from py_engine.coach.scale import scale_of
from py_engine.game import STOP, Game
from py_engine.mill.rules import MillRules
from py_engine.opponents.master import DECIDED, Analysis, analyse, budget_of
from py_engine.outcome import Outcome
from py_engine.sides import Side
from py_engine.work import Work, part

# Effort, in Master's moves. Counting nodes makes the verdicts the same on every device.
_SURVEY = 1.3  # for all of a game's positions together
_MOST_FOR_A_POSITION = 0.03
FINDING_A_RIVAL = 0.06
_SCORING_A_MOVE = 0.04
MAKING_SURE = 0.12


class Turn(NamedTuple):
    """A move that was played, as the quick search sees it."""

    before: Game
    move: str
    favourite: str  # the search's own choice
    score: int  # for the mover, before the move
    drop: float  # in the mover's height

    @property
    def number(self) -> int:
        return self.before.turns_played + 1

    @property
    def side(self) -> Side:
        return self.before.turn

    @property
    def other_moves(self) -> list[str]:
        return [move for move in self.before.legal_moves() if move != self.move]


class Survey(NamedTuple):
    game: Game
    heights: list[float]  # side 1's, for each of the game's positions
    turns: list[Turn]  # a stop is none


class Comparison(NamedTuple):
    turn: Turn
    rival: str  # the strongest other move
    loss: float  # by how much, in height, the move played is worse than that


def search(game: Game, effort: float, among: Sequence[str] | None = None) -> Work[Analysis]:
    return analyse(game, int(budget_of(game) * effort), among)


def survey_of(game: Game) -> Work[Survey]:
    history, scale = game.history(), scale_of(game.rules)
    effort = min(_SURVEY / len(history), _MOST_FOR_A_POSITION)
    scores: list[int] = []
    favourites: list[str] = []
    for index, each in enumerate(history):
        if each.outcome:
            scores.append(_final_score(each.outcome))
        else:
            found = yield from part(search(each, effort), index, len(history))
            scores.append(_settled_score(each) or found.score * sign(each.turn))
            favourites.append(found.move)
    heights = [scale.height(score) for score in scores]

    turns = []
    for index, move in enumerate(game.moves):
        before, favourite = history[index], favourites[index]
        own = sign(before.turn)
        drop = 0 if move == favourite else (heights[index] - heights[index + 1]) * own
        if move != STOP:
            turns.append(Turn(before, move, favourite, scores[index] * own, drop))
    return Survey(game, heights, turns)


def compare(turn: Turn, others: list[str]) -> Work[Comparison]:
    """Each of the two moves is searched alone, so that neither is seen less deeply."""
    game, scale = turn.before, scale_of(turn.before.rules)
    rival = yield from part(search(game, FINDING_A_RIVAL, others), 0, 3)
    played = yield from part(search(game, _SCORING_A_MOVE, [turn.move]), 1, 3)
    rival = yield from part(search(game, _SCORING_A_MOVE, [rival.move]), 2, 3)
    return Comparison(turn, rival.move, scale.height(rival.score) - scale.height(played.score))


def compare_all(turns: Sequence[Turn]) -> Work[list[Comparison]]:
    """A forced move has nothing to be compared with, so it can never be found wanting."""
    compared = []
    for index, turn in enumerate(turns):
        if others := turn.other_moves:
            compared.append((yield from part(compare(turn, others), index, len(turns))))
    return compared


def sign(side: Side) -> int:
    """What turns side 1's score or height into this side's."""
    return 1 if side == 1 else -1


def _final_score(outcome: Outcome) -> int:
    return DECIDED * sign(outcome.winner) if outcome.winner else 0


def _settled_score(game: Game) -> int:
    """Nam-nam goes on once a player has most of the seeds, but no chance is left to miss."""
    if isinstance(game.rules, MillRules):
        return 0
    south, north = (score >= game.rules.majority for score in game.scores)
    return DECIDED * (south - north)
