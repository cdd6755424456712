"""A whole game's review: how each position stood, and every mistake of either side."""

from typing import Literal, TypedDict

from py_engine.coach.causes import causes_of, is_slip
from py_engine.coach.judging import Comparison, compare_all, survey_of
from py_engine.coach.leads import Stretch, stretches_of
from py_engine.coach.scale import BLUNDER, MISTAKE
from py_engine.game import Game
from py_engine.sides import Side
from py_engine.work import Work, part

Grade = Literal["slip", "mistake", "blunder"]

_CLOSER_LOOKS = 16  # any further mistakes stand on the quick search's word


class Mistake(TypedDict):
    number: int  # of the move, from 1
    side: Side
    move: str
    better: str
    loss: float  # in height, from 0 to 2
    grade: Grade


class Review(TypedDict):
    heights: list[float]  # side 1's lead from -1 to 1, for each of `game.history()`
    stretches: list[Stretch]
    mistakes: list[Mistake]  # in the order played


def review(game: Game) -> Work[Review]:
    """Review a game, finished or not. Yields its progress from 0 to 1."""
    survey = yield from part(survey_of(game), 0, 2)
    causes = yield from part(causes_of(survey), 3, 6)
    found = {each.turn.number: each for each in (causes.last_chance, causes.turning) if each}
    seen = found.keys() | causes.cleared
    suspects = [each for each in survey.turns if is_slip(each, each.drop)]
    suspects = sorted((each for each in suspects if each.number not in seen), key=lambda t: -t.drop)
    compared = yield from part(compare_all(suspects[:_CLOSER_LOOKS]), 2, 3)
    compared += [Comparison(each, each.favourite, each.drop) for each in suspects[_CLOSER_LOOKS:]]
    found |= {each.turn.number: each for each in compared if is_slip(each.turn, each.loss)}
    return {
        "heights": [round(height, 2) for height in survey.heights],
        "stretches": stretches_of(survey),
        "mistakes": [_mistake(found[number]) for number in sorted(found)],
    }


def _mistake(compared: Comparison) -> Mistake:
    turn, better, loss = compared
    return {
        "number": turn.number,
        "side": turn.side,
        "move": turn.move,
        "better": better,
        "loss": round(loss, 2),
        "grade": "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "slip",
    }
