"""What a match may ask of the coach, beside a hint. Neither request changes the match."""

from collections.abc import Callable
from typing import Any

from py_engine.coach.careful import danger_of
from py_engine.coach.hints import hinted_move
from py_engine.coach.look_back import look_back
from py_engine.coach.threats import step_of
from py_engine.play.match import FRIEND
from py_engine.play.messages import Answer, ChangeMatch, LookAtMatch
from py_engine.saves.library import Library
from py_engine.sides import SIDES
from py_engine.work import Work


def check_move(library: Library, request: ChangeMatch) -> Work[Answer]:
    match, move = library.load(request["match"]), request["move"]
    game = match.game
    is_current = match.revision == request["revision"] and match.person_may_play(move)
    if match.origin == "ladder" or not is_current or move not in game.legal_moves():
        return {}
    danger = danger_of(game, move)
    if danger is None:
        return {}
    # A hint may give something up to gain more, and the coach must not contradict it.
    if match.hint_is_free and move == (yield from hinted_move(game, match.seed, step_of(move))):
        return {}
    return {"danger": danger}


def look_back_at(library: Library, request: LookAtMatch) -> Work[Answer]:
    match = library.load(request["match"])
    sides = SIDES if match.opponent == FRIEND else (match.side,)
    return {"look_back": (yield from look_back(match.game, sides))}


COACH_OPERATIONS: dict[str, Callable[[Library, Any], object]] = {
    "check": check_move,
    "look_back": look_back_at,
}
