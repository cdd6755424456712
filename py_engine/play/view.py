"""Everything that the page shows of a match."""

from typing import TypedDict

from py_engine.coach.recap import Recap, recap_of
from py_engine.mill.position import MillPosition
from py_engine.play.match import Match, Origin
from py_engine.play.progress import next_opponent
from py_engine.saves.library import Library
from py_engine.sides import Side
from py_engine.views.scene import Scene, scene_of
from py_engine.views.taps import Taps, taps_of

_COUNT_DOWN_FROM = 10


class Ending(TypedDict):
    winner: Side | None
    reason: str  # a reason of the rules, or "stopped"
    recap: Recap
    next_opponent: str | None


class MatchView(TypedDict):
    id: str
    revision: int
    link: str
    origin: Origin
    opponent: str
    side: Side
    rules: str
    start: str | None  # None for the usual opening
    moves: list[str]
    scene: Scene
    taps: Taps | None  # only while a person is to move
    computer_to_move: bool
    can_undo: bool
    can_hint: bool
    hints_left: int
    draw_in: int | None  # moves until the no-capture draw, once it is near
    ending: Ending | None


def view_of(library: Library, match: Match) -> MatchView:
    game = match.game
    return {
        "id": match.id,
        "revision": match.revision,
        "link": match.link,
        "origin": match.origin,
        "opponent": match.opponent,
        "side": match.side,
        "rules": game.rules.name,
        "start": game.staged_start,
        "moves": list(match.moves),
        "scene": scene_of(game),
        "taps": None if match.over or match.computer_to_move else taps_of(game),
        "computer_to_move": match.computer_to_move,
        "can_undo": match.undone() is not None,
        "can_hint": match.can_hint,
        "hints_left": match.hints_left,
        "draw_in": _draw_in(match),
        "ending": _ending(library, match) if match.over else None,
    }


def _draw_in(match: Match) -> int | None:
    state = match.game.state
    if match.over or not isinstance(state, MillPosition):
        return None
    left = state.quiet_limit - state.quiet
    return left if left <= _COUNT_DOWN_FROM else None


def _ending(library: Library, match: Match) -> Ending:
    outcome = match.game.outcome
    return {
        "winner": outcome.winner if outcome else None,
        "reason": outcome.reason.value if outcome else "stopped",
        "recap": recap_of(match.game),
        "next_opponent": next_opponent(library, match),
    }
