"""What a page may ask of the coach, beside a hint. Nothing here changes a match."""

from typing import TypedDict

from py_engine.api.matches import AboutMatch, Move
from py_engine.coach import look_back as coach
from py_engine.coach.careful import Danger, danger_of
from py_engine.coach.hints import hinted_move
from py_engine.coach.retry import Challenge, Retry, Tried, challenge_of, judge_try
from py_engine.coach.threats import step_of
from py_engine.match.fair_play import refuse_help_in_a_copy
from py_engine.match.storing import find, ref_of
from py_engine.opponents.roster import FRIEND
from py_engine.progress import mistakes
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.records import Saves
from py_engine.sides import SIDES
from py_engine.work import Work


class CheckedMove(TypedDict):
    danger: Danger | None


class TryBetter(TypedDict):
    retry: Retry
    move: str
    was_shown: bool  # the answer, so that finding it solves nothing


class AskOwnPuzzles(TypedDict):
    game_name: str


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
    """The player's own mistakes wait in Learn from now until they are solved."""
    match = find(saves, request["match"])
    refuse_help_in_a_copy(saves, match)
    sides = SIDES if match.opponent == FRIEND else (match.side,)
    report = yield from coach.look_back(match.game, sides)
    own = [
        each["challenge"]
        for each in report["moments"]
        if each["side"] == match.side and each["number"] > match.given
    ]
    mistakes.keep(saves, [challenge["retry"] for challenge in own if challenge])
    return report


def try_better(saves: Saves, request: TryBetter) -> Work[Tried]:
    tried = yield from judge_try(request["retry"], request["move"])
    if tried["good"] and not request["was_shown"]:
        mistakes.solve(saves, request["retry"]["id"])
    return tried


def own_puzzles(saves: Saves, request: AskOwnPuzzles) -> list[Challenge]:
    """The unsolved mistakes in one game, latest first."""
    rule_sets = rule_sets_of(request["game_name"])
    return [challenge_of(each) for each in mistakes.waiting(saves) if each["rules"] in rule_sets]
