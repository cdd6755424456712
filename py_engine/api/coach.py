"""What a match may ask of the coach, beside a hint. Nothing here changes the match."""

from typing import TypedDict

from py_engine.api.matches import AboutMatch, Move
from py_engine.coach import look_back as coach
from py_engine.coach.careful import Danger, danger_of
from py_engine.coach.hints import hinted_move
from py_engine.coach.threats import step_of
from py_engine.match.storing import find, ref_of
from py_engine.opponents.roster import FRIEND
from py_engine.saves.records import Saves
from py_engine.sides import SIDES
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work


class CheckedMove(TypedDict):
    danger: Danger | None


def check_move(saves: Saves, request: Move) -> Work[CheckedMove]:
    match, move = find(saves, request["match"]), request["move"]
    game = match.game
    is_current = ref_of(match) == request["match"] and match.person_may_play(move)
    if match.origin == "ladder" or not is_current or move not in game.legal_moves():
        return {"danger": None}
    danger = danger_of(game, move)
    # A hint may give something up to gain more, and the coach must not contradict it.
    if danger and match.hint_is_free:
        hinted = yield from hinted_move(game, match.seed, step_of(move))
        return {"danger": None if move == hinted else danger}
    return {"danger": danger}


def look_back(saves: Saves, request: AboutMatch) -> Work[coach.LookBack]:
    match = find(saves, request["match"])
    return coach.look_back(match.game, SIDES if match.opponent == FRIEND else (match.side,))


def scenes(saves: Saves, request: AboutMatch) -> list[Scene]:
    """The start, and after each move."""
    return [scene_of(game) for game in find(saves, request["match"]).game.history()]
