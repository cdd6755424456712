"""The story of a game in a few numbers, counted from its events."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple, NotRequired, TypedDict

from py_engine.coach.reasons import achievement
from py_engine.events import Event
from py_engine.game import STOP, Game
from py_engine.mill.rules import MillRules
from py_engine.sides import SIDES, Side, other
from py_engine.sowing.position import SowingPosition


class SideRecap(TypedDict):
    placements: int
    moves: int  # slides, flights and sowings
    mills: int  # turns that made one: two lines at once count once, as they capture once
    # These four make the score.
    at_start: int  # on a board that was set up
    taken: int  # in this side's own turns
    taken_in_passing: int  # in Nam-nam, as the other side sowed
    kept: int  # its own row, at the end
    captures: int
    largest_capture: int
    longest_without_mill: int  # in this side's own turns
    blocks: NotRequired[int]  # where the first mill wins, and so mills tell no story


class Recap(TypedDict):
    sides: list[SideRecap]
    longest_without_mill: int  # in both sides' turns


class _Turn(NamedTuple):
    side: Side
    placed: bool
    made_mill: bool
    taken: int
    given: int  # to the other side


def recap_of(game: Game) -> Recap:
    turns = [
        _summarise(after.previous.turn, after)
        for after in game.history()
        if after.previous and after.last_move != STOP
    ]
    sides = [_side(side, turns, game) for side in SIDES]
    if isinstance(game.rules, MillRules) and game.rules.first_mill_wins:
        for side, recap in zip(SIDES, sides, strict=True):
            recap["blocks"] = _blocks(side, game)
    return {"sides": sides, "longest_without_mill": _longest_without_mill(turns)}


def _blocks(side: Side, game: Game) -> int:
    played = zip(game.history(), game.moves, strict=False)
    achieved = (achievement(before, move) for before, move in played if before.turn == side)
    return sum(done["code"] == "blocks" for done in achieved if done)


def _summarise(side: Side, after: Game) -> _Turn:
    events = after.events()
    kinds = {event["kind"] for event in events}
    taken, given = (_count(events, "captured", taker) for taker in (side, other(side)))
    return _Turn(side, "placed" in kinds, "mill" in kinds, taken, given)


def _count(events: Iterable[Event], kind: Literal["captured", "gathered"], side: Side) -> int:
    return sum(
        event["count"] for event in events if event["kind"] == kind and event["side"] == side
    )


def _side(side: Side, both_sides: list[_Turn], game: Game) -> SideRecap:
    turns = [turn for turn in both_sides if turn.side == side]
    first = game.history()[0].state
    return {
        "placements": sum(turn.placed for turn in turns),
        "moves": sum(not turn.placed for turn in turns),
        "mills": sum(turn.made_mill for turn in turns),
        "at_start": first.stores[side - 1] if isinstance(first, SowingPosition) else 0,
        "taken": sum(turn.taken for turn in turns),
        "taken_in_passing": sum(turn.given for turn in both_sides if turn.side != side),
        "kept": _count(game.events(), "gathered", side),
        "captures": sum(turn.taken > 0 for turn in turns),
        "largest_capture": max((turn.taken for turn in turns), default=0),
        "longest_without_mill": _longest_without_mill(turns),
    }


def _longest_without_mill(turns: Iterable[_Turn]) -> int:
    runs = groupby(turn.made_mill for turn in turns)
    return max((len(list(run)) for made_mill, run in runs if not made_mill), default=0)
