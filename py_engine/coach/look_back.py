"""Look back: something to praise, and at most three moments to learn from."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from py_engine.coach.causes import Causes, causes_of, loser_of, was_shut_in
from py_engine.coach.hints import Hint, explained, hint_of
from py_engine.coach.judging import Turn, survey_of
from py_engine.coach.moments import best_move, missed_chance
from py_engine.coach.praise import Praise, praise_of
from py_engine.coach.retry import Challenge, challenge_of, retry_of
from py_engine.game import STOP, Game
from py_engine.opponents.master import verdict_of
from py_engine.sides import SIDES, Side
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work, part

MomentKind = Literal["best", "missed", "turned"]
Result = Literal["win", "draw"]
Lesson = Literal["lost_from_start", "no_slide"]


class Moment(TypedDict):
    kind: MomentKind
    number: int  # of the move, from 1
    side: Side
    scene: Scene  # before the move
    played: Hint  # with its reason, if it is the best move
    is_gradual: bool  # it is the largest of a reviewed side's small slips
    let_slip: Result | None  # what an endgame table says that the move gave up
    challenge: Challenge | None  # where the move was a reviewed side's mistake


class LookBack(TypedDict):
    praise: list[Praise]
    loser: Side | None
    lesson: Lesson | None  # what a reviewed loser should know of the whole game
    moments: list[Moment]


def look_back(game: Game, players: Sequence[Side] = SIDES) -> Work[LookBack]:
    """Review these sides' moves, in a game finished or not. Yields its progress from 0 to 1."""
    survey = yield from part(survey_of(game), 0, 2)
    causes = yield from part(causes_of(survey, players), 3, 6)
    turning, missed = causes.turning, causes.last_chance
    blamed = {each.turn.number for each in (turning, missed) if each}
    own = [turn for turn in survey.turns if turn.side in players and turn.number not in blamed]
    if turning and missed and missed.turn.number == turning.turn.number:
        missed = None
    if not missed:
        unseen = [turn for turn in own if turn.number not in causes.cleared]
        missed = yield from part(missed_chance(unseen), 4, 6)
    best = yield from part(best_move(own), 5, 6)

    moments: list[Moment] = []
    if best:
        moments.append({**_moment("best", game, best), "played": explained(best.before, best.move)})
    if missed:
        moments.append(_moment("missed", game, missed.turn, missed.rival))
    if turning:
        better = turning.rival if turning.turn.side in players else None
        turned = _moment("turned", game, turning.turn, better)
        moments.append({**turned, "is_gradual": causes.is_gradual and better is not None})
    loser = loser_of(game)
    return {
        "praise": [praise_of(side, survey.turns, game.rules) for side in players],
        "loser": loser,
        "lesson": _lesson(game, causes) if loser in players else None,
        "moments": moments,
    }


def _lesson(game: Game, causes: Causes) -> Lesson | None:
    if not (causes.turning or causes.last_chance or game.last_move == STOP):
        return "lost_from_start"
    return "no_slide" if was_shut_in(game) else None


def _let_slip(turn: Turn) -> Result | None:
    before, game = verdict_of(turn.before), turn.before.play(turn.move)
    after = before and (game.outcome or verdict_of(game))
    if not before or not after or before.winner == after.winner or after.winner == turn.side:
        return None
    return "win" if before.winner == turn.side else None if before.winner else "draw"


def _moment(kind: MomentKind, game: Game, turn: Turn, better: str | None = None) -> Moment:
    return {
        "kind": kind,
        "number": turn.number,
        "side": turn.side,
        "scene": scene_of(turn.before),
        "played": hint_of(turn.move),
        "is_gradual": False,
        "let_slip": _let_slip(turn),
        "challenge": challenge_of(retry_of(game, turn, better)) if better else None,
    }
