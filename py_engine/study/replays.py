"""Replays lines, and keeps the last few so that a step in a long game plays no move again."""

from collections.abc import Sequence
from typing import NamedTuple

from py_engine.game import Game
from py_engine.match.links import Line

_KEPT = 3


class _Replay(NamedTuple):
    origin: tuple[str, str | None]  # rules and start
    moves: list[str]
    games: list[Game]


_kept: list[_Replay] = []


def history_of(line: Line) -> list[Game]:
    """The game at the line's start, and after each of its moves."""
    origin, moves = (line["rules"], line["start"]), line["moves"]
    _kept[:] = (each for each in _kept if each.origin == origin)
    known = (each.games[: _shared_length(each.moves, moves) + 1] for each in _kept)
    games = max(known, key=len, default=None) or [Game.start(*origin)]
    if len(games) > len(moves):
        return games
    for move in moves[len(games) - 1 :]:
        games.append(games[-1].play(move))
    # The longest stay, since they would take the longest to play again.
    others = [each for each in _kept if each.moves != moves[: len(each.moves)]]
    others.sort(key=lambda each: len(each.moves), reverse=True)
    _kept[:] = (*others[: _KEPT - 1], _Replay(origin, list(moves), games))
    return games.copy()


def _shared_length(first: Sequence[str], second: Sequence[str]) -> int:
    unlike = (at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1])
    return next(unlike, min(len(first), len(second)))
