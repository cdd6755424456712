"""Why a move is good: the first simple thing that is true of it.

Each reason is a fact of the rules, found without a search. `docs/coach.md` defines them.
"""

from collections.abc import Iterator
from typing import Literal, TypedDict

from py_engine.coach.threats import (
    Shapes,
    conceded,
    largest,
    passed,
    replies,
    seeds_taken,
    shapes_of,
    step_of,
    takes,
)
from py_engine.game import Game
from py_engine.mill.position import MillPosition
from py_engine.outcome import Reason
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS, row_of

WhyCode = Literal[
    "wins",
    "only_move",
    "mill_and_stop",
    "mill",
    "blocks",
    "two_mills",
    "opens_mill",
    "lines_up",
    "captures",
    "saves",
    "feeds",
    "big_pit",
    "aims",
    "safe",
    "strongest",
]

BIG_PIT = 10  # seeds


class Why(TypedDict):
    code: WhyCode
    count: int  # the seeds taken or in the big pit, or the pits saved
    shapes: Shapes


def why(game: Game, move: str) -> Why:
    """The reason for a move that a search has chosen or approved."""
    if done := achievement(game, move):
        return done
    after, moves = game.play(move), game.legal_moves()
    if len(moves) == 1:
        return _because("only_move")
    is_safe = not after.outcome and not conceded(game, after)
    if is_safe and any(conceded(game, game.play(each)) for each in moves):
        return _because("safe")
    return _because("strongest")


def achievement(game: Game, move: str) -> Why | None:
    """What a move does on the board, however good or bad it is otherwise."""
    after = game.play(move)
    if after.outcome and after.outcome.winner == game.turn:
        # Where the mill itself wins, it is all that there is to see.
        mills = [event["points"] for event in after.events() if event["kind"] == "mill"]
        return _because("wins", mills if after.outcome.reason == Reason.THREE_IN_A_ROW else None)
    if isinstance(game.state, MillPosition):
        return next(_mill_reasons(game.state, move, after), None)
    return next(_sowing_reasons(game.state, move, after), None)


def _because(code: WhyCode, shapes: Shapes | None = None, count: int = 0) -> Why:
    return {"code": code, "count": count, "shapes": shapes or []}


def _mill_reasons(state: MillPosition, move: str, after: Game) -> Iterator[Why]:
    step = step_of(move)
    origin, _, destination = step.rpartition("-")
    ours, theirs = takes(state), takes(passed(state))
    threatened = {take.destination for take in theirs}
    still_threatened = {take.destination for take in replies(after)}
    if step != move:
        made = shapes_of([take for take in ours if take.step == step])
        victim_mattered = threatened - {destination} and not (still_threatened or after.outcome)
        yield _because("mill_and_stop" if victim_mattered else "mill", made)
    if after.outcome:
        return

    blocked = [take for take in theirs if take.destination == destination]
    next_turn = takes(passed(state.play(move)))
    known = {take.destination for take in ours}
    ready = [take for take in next_turn if take.destination not in known]
    if blocked and still_threatened < threatened:
        yield _because("blocks", shapes_of(blocked))
    if ready and len({take.destination for take in next_turn}) > 1:
        yield _because("two_mills", shapes_of(next_turn))
    way_back = [take for take in next_turn if take.step == f"{destination}-{origin}"]
    if way_back and _is_unstoppable(after, way_back[0].step):
        yield _because("opens_mill", shapes_of(way_back))
    if ready:
        yield _because("lines_up", shapes_of(ready))


def _is_unstoppable(after: Game, step: str) -> bool:
    """Whether this capture can be made next turn, whatever the reply."""
    answered = map(after.play, after.legal_moves())
    return all(any(take.step == step for take in replies(each)) for each in answered)


def _sowing_reasons(state: SowingPosition, move: str, after: Game) -> Iterator[Why]:
    sown = state.play(move)
    taken, given = seeds_taken(state, move, state.turn), seeds_taken(state, move, sown.turn)
    if taken.size > given.size:
        yield _because("captures", taken.shapes, taken.size)
    if after.outcome or given.size:
        return

    row = row_of(state.turn)
    threats, left = takes(passed(state)), takes(sown)
    saved = [
        [pit]
        for [pit] in shapes_of(threats)
        if PITS.index(pit) in row and [pit] not in shapes_of(left)
    ]
    if saved and largest(left) < largest(threats):
        yield _because("saves", saved, len(saved))
    if state.must_feed:
        yield _because("feeds")
    # A relay lifts any pit that it lands in, so nothing there can be built up or aimed at.
    if state.rules.relays:
        return
    biggest = max(row, key=sown.pits.__getitem__)
    if sown.pits[biggest] >= BIG_PIT and sown.pits[biggest] > state.pits[biggest]:
        yield _because("big_pit", [[PITS[biggest]]], sown.pits[biggest])
    next_turn = takes(passed(sown))
    if largest(next_turn) > largest(takes(state)):
        yield _because("aims", max(next_turn, key=lambda take: take.size).shapes)
