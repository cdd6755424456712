"""Everything that the page shows of a match."""

from typing import Literal, TypedDict

from py_engine.coach.recap import Recap, recap_of
from py_engine.match.carrying import carry_link
from py_engine.match.life import Choices, opponent_after
from py_engine.match.links import COURSE, TASK, Line, Link, began_with, line_of
from py_engine.match.match import Match
from py_engine.match.remarks import Remark, remark_of
from py_engine.match.storing import MatchRef, ref_of
from py_engine.mill.position import MillPosition
from py_engine.opponents.roster import FRIEND, LADDER
from py_engine.progress.ladders import LADDERS, NEXT_RUNG
from py_engine.progress.results import result_of
from py_engine.saves.records import Saves
from py_engine.sides import Side, other
from py_engine.views.scene import Scene, scene_of
from py_engine.views.taps import Taps, taps_of

_COUNT_DOWN_FROM = 10

Onward = Literal["send", "course", "task", "next", "again"]


class Ending(TypedDict):
    winner: Side | None
    reason: str  # a reason of the rules, or "stopped" for a stop that decided nothing
    won: bool  # by a person at the table
    star: bool
    tops_ladder: bool
    recap: Recap
    next_opponent: str | None
    onward: Onward  # the main button


class MatchView(Line):
    kind: Literal["match"]
    ref: MatchRef
    opponent: str
    side: Side
    practice: bool
    earns_award: bool  # if it is won, and it is not over yet
    is_kept: bool  # stored and unfinished, so starting another does not lose it
    choices: Choices  # what New game offers next
    scene: Scene
    taps: Taps | None  # only while a person is to move
    computer_to_move: bool
    can_send: bool  # in a link game, there is a move that the friend has not seen
    friend_to_move: bool  # and it is their turn
    can_face: bool  # two friends are at this one screen
    pictures: list[str] | None  # theirs, if they sit face to face
    can_undo: bool
    undo_needs: Side | None  # who has to agree to it
    can_hint: bool
    hints_left: int
    draw_in: int | None  # moves until the no-capture draw, once it is near
    remark: Remark | None
    ending: Ending | None
    carry: Link


def view_of(saves: Saves, match: Match) -> MatchView:
    game = match.game
    undone = match.undone()
    return {
        **line_of(game),
        "moves": list(match.moves),
        "kind": "match",
        "ref": ref_of(match),
        "opponent": match.opponent,
        "side": match.side,
        "practice": match.origin == "practice",
        "earns_award": match.origin != "practice" and match.opponent in LADDER and not match.over,
        "is_kept": match.stored and not match.over,
        "choices": {
            "opponent": NEXT_RUNG if match.opponent in LADDER else match.opponent,
            "rules": game.rules.name,
            "side": match.side,
            "practice": False,
        },
        "scene": scene_of(game),
        "taps": None if match.over or match.computer_to_move else taps_of(game),
        "computer_to_move": match.computer_to_move,
        "can_send": match.moves_to_send > 0,
        "friend_to_move": match.moves_to_send == 1 and not match.over,
        "can_face": match.can_face,
        "pictures": match.pictures,
        "can_undo": undone is not None,
        "undo_needs": other(undone.game.turn) if undone and match.pictures else None,
        "can_hint": match.can_hint,
        "hints_left": match.hints_left,
        "draw_in": _draw_in(match),
        "remark": remark_of(match),
        "ending": _ending(saves, match) if match.over else None,
        "carry": carry_link(match),
    }


def _draw_in(match: Match) -> int | None:
    state = match.game.state
    if match.over or not isinstance(state, MillPosition):
        return None
    left = state.quiet_limit - state.quiet
    return left if left <= _COUNT_DOWN_FROM else None


def _ending(saves: Saves, match: Match) -> Ending:
    result = result_of(match.game, match.opponent, match.side)
    outcome = match.game.outcome if result else None
    ladder = LADDERS.get(match.game.rules.game) if match.origin == "ladder" else None
    star = bool(ladder and result == "win" and saves.holds(ladder.star(match.opponent)))
    next_opponent = opponent_after(saves, match)
    return {
        "winner": outcome.winner if outcome else None,
        "reason": outcome.reason.value if outcome else "stopped",
        "won": result == "win" or (result == "loss" and match.opponent == FRIEND),
        "star": star,
        "tops_ladder": bool(ladder and star and match.opponent == ladder.rungs[-1]),
        "recap": recap_of(match.game),
        "next_opponent": next_opponent,
        "onward": _onward(match, won=result == "win", has_next=next_opponent is not None),
    }


def _onward(match: Match, *, won: bool, has_next: bool) -> Onward:
    if match.moves_to_send:
        return "send"
    if began_with(match, "from", COURSE):
        return "course"
    if began_with(match, "from", TASK):
        is_to_be_beaten = began_with(match, "opponent", match.opponent)
        return "again" if is_to_be_beaten and not won else "task"
    return "next" if won and has_next else "again"
