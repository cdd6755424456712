"""What is wrong with a move: the play that follows it, and the plainest thing that this shows."""

from itertools import pairwise
from typing import Literal, TypedDict

from py_engine.coach.judging import MAKING_SURE, search
from py_engine.coach.threats import Shapes, won_by
from py_engine.game import Game
from py_engine.mill.board import members
from py_engine.mill.position import MillPosition
from py_engine.opponents.master import DECIDED
from py_engine.outcome import Reason
from py_engine.sides import Side, other
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work, part

SetbackCode = Literal[
    "no_slide",
    "loses",
    "missed_win",
    "gives",
    "missed_capture",
    "less_room",
    "weaker",
]

# In turns, the move itself included. A child cannot follow much more.
_LONGEST_LINE = 6
_LONGEST_SHUTTING_IN = 16  # worth the wait, for the sight of every piece stuck
_EACH_LATER_TURN = 0.02  # effort, in Master's moves


class Setback(TypedDict):
    code: SetbackCode
    count: int  # the pieces or seeds that the last scene's turn takes, where it `gives`
    scenes: list[Scene]  # after the move, and after each turn that shows what it leads to
    shapes: Shapes  # to outline at the end


def setback_of(game: Game, move: str, better: str) -> Work[Setback]:
    side, instead = game.turn, game.play(better)
    line = yield from _best_play(game.play(move))
    end, near = line[-1].outcome, line[:_LONGEST_LINE]
    if end == (other(side), Reason.BLOCKED):
        return _setback("no_slide", line, shapes=_pieces(line[-1], side))
    if end and end.winner == other(side) and line == near:
        return _setback("loses", line)
    if instead.outcome and instead.outcome.winner == side:
        return _setback("missed_win", line[:2])

    gift = _gift(game, near)
    is_missed = won_by(side, game, instead) > won_by(side, game, line[0])
    if gift and (len(gift) <= 2 or not is_missed):
        return _setback("gives", gift, won_by(other(side), [game, *gift][-2], gift[-1]))
    if is_missed:
        return _setback("missed_capture", line[:2])
    if _room(line[0], side) < _room(instead, side):
        return _setback("less_room", line[:2])
    return _setback("weaker", line[:2])


def _best_play(after: Game) -> Work[list[Game]]:
    """The game after the move, and as the search would go on with it for both sides."""
    line, longest = [after], _LONGEST_LINE
    while not line[-1].outcome and len(line) < longest:
        is_reply = len(line) == 1
        searching = search(line[-1], MAKING_SURE if is_reply else _EACH_LATER_TURN)
        found = yield from part(searching, len(line) - 1, _LONGEST_SHUTTING_IN)
        if is_reply and found.score > DECIDED and isinstance(after.state, MillPosition):
            longest = _LONGEST_SHUTTING_IN
        line.append(line[-1].play(found.move))
    return line


def _gift(game: Game, line: list[Game]) -> list[Game]:
    """The line as far as the opponent's first capture, unless it is all won back."""
    side, opponent = game.turn, other(game.turn)
    if won_by(opponent, game, line[-1]) <= won_by(side, line[0], line[-1]):
        return []
    hauls = [won_by(opponent, *pair) for pair in pairwise([game, *line])]
    return line[: 1 + next(index for index, haul in enumerate(hauls) if haul)]


def _room(game: Game, side: Side) -> int:
    """The slides that a side's pieces have. A sowing game has none."""
    state = game.state
    if not isinstance(state, MillPosition):
        return 0
    neighbours, empty = state.rules.board.neighbours, state.empty
    return sum((neighbours[point] & empty).bit_count() for point in members(state.pieces[side - 1]))


def _pieces(game: Game, side: Side) -> Shapes:
    return [[point] for point, owner in scene_of(game)["cells"].items() if owner == side]


def _setback(
    code: SetbackCode, line: list[Game], count: int = 0, shapes: Shapes | None = None
) -> Setback:
    scenes = [scene_of(each) for each in line]
    return {"code": code, "count": count, "scenes": scenes, "shapes": shapes or []}
