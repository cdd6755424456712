"""The engine's score and best line for one position, at one of several efforts."""

from typing import TypedDict

from py_engine.coach.hints import Hint, hint_of
from py_engine.game import Game
from py_engine.opponents.master import DECIDED, analyse, budget_of, verdict_of
from py_engine.opponents.model import UNIT
from py_engine.sides import Side, other
from py_engine.work import Work

# In Master's moves. The page asks for each in turn, so the first answer comes at once.
EFFORTS = (0.01, 0.05, 0.25, 1, 4)
LONGEST_LINE = 6

_REPLY_SHARE = 16  # each later move of the line gets this many times fewer nodes than the first


class TableResult(TypedDict):
    """How the game ends with best play, as an endgame table has it."""

    winner: Side | None  # None for a draw
    moves: int | None  # that the winner has still to make, where that is known


class Outlook(TypedDict):
    leader: Side | None
    lead: float  # in pieces or seeds, to one decimal
    is_forced: bool  # the leader wins whatever is played, and `lead` is 0
    settled: TableResult | None
    depth: int
    best_line: list[str]
    best_move: Hint
    is_deepest: bool  # there is no use in asking for a greater effort


def outlook_of(game: Game, effort: int) -> Work[Outlook]:
    """`effort` is an index of `EFFORTS`."""
    budget = int(budget_of(game) * EFFORTS[effort])
    found = yield from analyse(game, budget)
    verdict = verdict_of(game)
    is_forced = abs(found.score) > DECIDED
    lead = round(abs(found.score) / UNIT, 1)
    return {
        "leader": None if not lead else game.turn if found.score > 0 else other(game.turn),
        "lead": 0 if is_forced else lead,
        "is_forced": is_forced,
        "settled": {"winner": verdict.winner, "moves": verdict.moves} if verdict else None,
        "depth": found.depth,
        "best_line": (yield from _line_from(game, found.move, budget // _REPLY_SHARE)),
        "best_move": hint_of(found.move),
        "is_deepest": effort == len(EFFORTS) - 1 or found.nodes < budget or bool(verdict),
    }


def _line_from(game: Game, move: str, budget: int) -> Work[list[str]]:
    """The searches keep no principal variation, so each reply is found by a search of its own."""
    line, game = [move], game.play(move)
    while len(line) < LONGEST_LINE and not game.outcome:
        reply = yield from analyse(game, budget)
        line.append(reply.move)
        game = game.play(reply.move)
    return line
