"""Which idea a puzzle shows. Each puzzle has exactly one: the first here that fits it."""

from typing import TypedDict

from py_engine import Game, Reason
from py_engine.mill.position import MillPosition
from py_engine.sides import other
from py_engine.sowing.rules import PITS

SHORT_SOWING = 4


class Puzzle(TypedDict):
    rules: str
    position: str
    goal: str
    turns: int
    solution: list[str]


def threatened(game: Game) -> set[str]:
    """What the opponent could take, if it were their turn."""
    passed = Game(game.state._replace(turn=other(game.turn)))
    events = (event for move in passed.legal_moves() for event in passed.play(move).events())
    return {event["point"] for event in events if event["kind"] == "captured"}


def theme_of(puzzle: Puzzle) -> str:
    game = Game.start(puzzle["rules"], puzzle["position"])
    if isinstance(game.state, MillPosition):
        return _mill_theme(puzzle, game.state)
    return _sowing_theme(puzzle, game)


def _mill_theme(puzzle: Puzzle, start: MillPosition) -> str:
    first = puzzle["solution"][0]
    if puzzle["goal"] == "guard":
        return "take-the-threat" if "x" in first else "block" if start.placing else "slide-to-block"
    if puzzle["goal"] == "win":
        outcome = Game.replay(puzzle["rules"], puzzle["position"], puzzle["solution"]).outcome
        return "trap" if outcome and outcome.reason == Reason.BLOCKED else "last-mill"
    if start.flying:
        return "fly"
    if puzzle["turns"] == 1:
        return "mill" if start.placing else "slide"
    if start.placing:
        return "two-ways"
    board = start.rules.board
    leaves_a_mill = board.mills_at(board.points.index(first[:2]), start.own)
    return "reopen" if leaves_a_mill else "slide-ahead"


def _sowing_theme(puzzle: Puzzle, game: Game) -> str:
    if puzzle["goal"] == "guard":
        return "empty-it" if puzzle["solution"][0] in threatened(game) else "raise-it"
    if puzzle["goal"] == "win":
        return "win"
    if puzzle["turns"] > 1:
        return "plan"
    kinds = [event["kind"] for event in game.play(puzzle["solution"][0]).events()]
    if kinds.count("sowed") >= len(PITS):
        return "lap"
    if kinds.count("captured") > 1:
        return "run"
    return "take" if kinds.count("sowed") <= SHORT_SOWING else "count"
