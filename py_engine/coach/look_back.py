"""Look back: who was ahead, something to praise, and at most three moments to learn from."""

from collections.abc import Sequence
from typing import TypedDict

from py_engine.coach.judging import final_score, scale_of, survey
from py_engine.coach.leads import Stretch, steadied, stretches_of
from py_engine.coach.moments import Moment, best_move, missed_chance, turning_point
from py_engine.coach.praise import Praise, praise_of
from py_engine.game import STOP, Game
from py_engine.sides import SIDES, Side
from py_engine.work import Work, part


class LookBack(TypedDict):
    start: str  # the first position
    heights: list[float]  # player 1's lead from -1 to 1, at the start and after each move
    stretches: list[Stretch]
    praise: list[Praise]
    moments: list[Moment]


def look_back(game: Game, sides: Sequence[Side] = SIDES) -> Work[LookBack]:
    """Review these players' moves, in a game finished or not. Yields its progress from 0 to 1."""
    history = [each for each in game.history() if each.last_move != STOP]
    scale = scale_of(game)
    scores, turns = yield from part(survey(history), 0, 2)
    scores = steadied(scores)
    if game.outcome:
        scores[-1] = final_score(game.outcome)
    stretches = stretches_of(scores, scale)
    own = [turn for turn in turns if turn.side in sides]

    turned = yield from part(turning_point(own, stretches), 3, 6)
    blamed = turned["number"] if turned and turned["better"] else None
    missed = yield from part(missed_chance([each for each in own if each.number != blamed]), 4, 6)
    faulted = (blamed, missed["number"] if missed else None)
    best = yield from part(best_move([each for each in own if each.number not in faulted]), 5, 6)
    return {
        "start": game.start_position,
        "heights": [scale.height(score) for score in scores],
        "stretches": stretches,
        "praise": [praise_of(side, turns, game.rules) for side in sides],
        "moments": [moment for moment in (best, missed, turned) if moment],
    }
