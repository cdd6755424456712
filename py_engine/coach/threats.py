"""What a player can take, now or given the turn. The coach's other files build on this."""

from typing import NamedTuple, TypeVar

from py_engine.game import Game, State
from py_engine.mill.position import MillPosition
from py_engine.outcome import Reason
from py_engine.sides import Side, other
from py_engine.sowing.position import SowingPosition

_State = TypeVar("_State", MillPosition, SowingPosition)

# Points to outline on the board: each is the three of a line, or one pit.
Shapes = list[list[str]]


class Take(NamedTuple):
    step: str  # the move, without the piece that it takes
    size: int  # in pieces or seeds
    shapes: Shapes  # the mills that it makes, or the pits that it empties

    @property
    def destination(self) -> str:
        return self.step.rpartition("-")[2]


def step_of(move: str) -> str:
    return move.partition("x")[0]


def passed(state: _State) -> _State:
    """The same position with the other player to move, to see what they threaten."""
    return state._replace(turn=other(state.turn))


def takes(state: State) -> list[Take]:
    """Every way in which the player to move can capture, or make the mill that wins."""
    if isinstance(state, MillPosition):
        board = state.rules.board
        return [
            Take(step.text(board), 1, [board.names(mill) for mill in state.mills_made(step)])
            for step in state.mill_steps()
            if state.rules.first_mill_wins or state.captures(step)
        ]
    sowings = (seeds_taken(state, move, state.turn) for move in state.legal_moves())
    return [take for take in sowings if take.size]


def seeds_taken(state: SowingPosition, move: str, taker: Side) -> Take:
    """In a relay game the player who is not sowing can take seeds too."""
    captures = [
        (event["point"], event["count"])
        for event in state.events(move)
        if event["kind"] == "captured" and event["side"] == taker
    ]
    pits = dict.fromkeys(pit for pit, _ in captures)
    return Take(move, sum(count for _, count in captures), [[pit] for pit in pits])


def replies(after: Game) -> list[Take]:
    """The captures that the last move allows."""
    return [] if after.outcome else takes(after.state)


def largest(found: list[Take]) -> int:
    return max((take.size for take in found), default=0)


def shapes_of(found: list[Take]) -> Shapes:
    unique = dict.fromkeys(tuple(shape) for take in found for shape in take.shapes)
    return [list(shape) for shape in unique]


def won_by(side: Side, before: Game, after: Game) -> int:
    """What the player captured between two moments. Rows gathered at the end do not count.

    A mill that wins outright counts as one piece, as it does in `takes`.
    """
    if after.outcome == (side, Reason.THREE_IN_A_ROW):
        return 1
    if isinstance(before.state, SowingPosition) and isinstance(after.state, SowingPosition):
        return after.state.stores[side - 1] - before.state.stores[side - 1]
    return after.scores[side - 1] - before.scores[side - 1]


def conceded(before: Game, after: Game) -> int:
    """The most that the opponent gets from a move: as it is played, and by their reply."""
    return won_by(after.turn, before, after) + largest(replies(after))
