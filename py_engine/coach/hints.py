"""A move to point at, and the reason for it."""

from typing import NotRequired, TypedDict

from py_engine.coach.reasons import Why, why
from py_engine.game import Game
from py_engine.opponents import think
from py_engine.work import Work

HINTS_EACH = 3


class Hint(TypedDict):
    origin: str | None  # the piece to slide or fly
    point: str  # where it goes, or the pit to sow
    victim: str | None
    why: NotRequired[Why]  # a lesson states its own goal instead


def find_hint(game: Game, seed: int, begun: str = "") -> Work[Hint]:
    """`begun` is the move so far. Once it has closed a mill, only the victim is left to choose."""
    return explained(game, (yield from hinted_move(game, seed, begun)))


def hinted_move(game: Game, seed: int, begun: str) -> Work[str]:
    captures = [move for move in game.legal_moves() if move.startswith(begun + "x")]
    return think(game, "hint", seed, among=captures or None)


def explained(game: Game, move: str) -> Hint:
    hint = hint_of(move)
    hint["why"] = why(game, move)
    return hint


def hint_of(move: str) -> Hint:
    step, _, victim = move.partition("x")
    origin, _, point = step.rpartition("-")
    return {"origin": origin or None, "point": point, "victim": victim or None}
