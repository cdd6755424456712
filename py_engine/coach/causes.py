"""Why a game went as it did: the move that turned it, and the loser's last chance."""

from collections.abc import Sequence
from typing import NamedTuple

from py_engine.coach.judging import (
    FINDING_A_RIVAL,
    MAKING_SURE,
    Comparison,
    Survey,
    Turn,
    compare_all,
    search,
    sign,
)
from py_engine.coach.leads import held_heights, stretches_of
from py_engine.coach.scale import MISTAKE, scale_of
from py_engine.game import STOP, Game
from py_engine.opponents.master import DECIDED
from py_engine.outcome import Reason
from py_engine.sides import SIDES, Side, other
from py_engine.work import Work, part

NOMINEES = 3  # the moves that get a closer look, for each thing that is looked for
_RIVALS_TESTED = 2


class Causes(NamedTuple):
    turning: Comparison | None
    is_gradual: bool  # the lead went in several small slips, of which `turning` is the largest
    last_chance: Comparison | None
    cleared: set[int]  # the numbers of suspects that a closer look found no fault with


def loser_of(game: Game) -> Side | None:
    return other(game.outcome.winner) if game.outcome and game.outcome.winner else None


def was_shut_in(game: Game) -> bool:
    return game.outcome is not None and game.outcome.reason == Reason.BLOCKED


def is_slip(turn: Turn, loss: float) -> bool:
    """Openings differ by less than a learner can use, so a side's first move must lose more."""
    return loss >= (MISTAKE if _is_opening(turn) else scale_of(turn.before.rules).slip)


def _is_opening(turn: Turn) -> bool:
    return turn.number <= len(SIDES) and turn.before.staged_start is None


def _could_turn(turn: Turn, loss: float) -> bool:
    """Once the lead has gone, the largest slip is worth showing though it is only half a one."""
    return is_slip(turn, loss if _is_opening(turn) else 2 * loss)


def causes_of(survey: Survey, sides: Sequence[Side] = SIDES) -> Work[Causes]:
    """A loser among `sides` has a turning point or a last chance, if there ever was a chance.

    The last chance is also sought for a loser who was shut in, since that is what it teaches.
    """
    game, loser = survey.game, loser_of(survey.game)
    suspects = _suspects(survey)
    nominees = [turn for turn in suspects if _could_turn(turn, turn.drop)][:NOMINEES]
    compared = yield from part(compare_all(nominees), 0, 2)
    slips = [each for each in compared if _could_turn(each.turn, each.loss)]
    turning = max(slips, key=lambda each: each.loss, default=None)
    is_gradual = turning is not None and turning.loss < MISTAKE and len(suspects) > 1

    last_chance = None
    if loser in sides and game.last_move != STOP and (not turning or was_shut_in(game)):
        own = [turn for turn in survey.turns if turn.side == loser]
        last_chance = yield from part(_last_chance(own), 1, 2)
    cleared = {each.turn.number for each in compared if each not in slips}
    return Causes(turning, is_gradual, last_chance, cleared)


def _suspects(survey: Survey) -> list[Turn]:
    """The moves up to the last change of lead that cost something for good, dearest first."""
    *earlier, last = stretches_of(survey)
    # Where the game ended level, it turned against whoever had been ahead.
    fallen = earlier and (other(last["leader"]) if last["leader"] else earlier[-1]["leader"])
    if not fallen:
        return []
    held = held_heights(survey)
    best_later = -1.0
    costs: dict[int, float] = {}
    for turn in reversed(survey.turns):
        best_later = max(best_later, held[turn.number] * sign(fallen))
        if turn.side == fallen and turn.number <= last["first"]:
            before = survey.heights[turn.number - 1] * sign(fallen)
            costs[turn.number] = min(turn.drop, before - best_later)
    dearest = sorted(costs, key=lambda number: -costs[number])
    return [survey.turns[number - 1] for number in dearest if costs[number] > 0]


def _last_chance(turns: list[Turn]) -> Work[Comparison | None]:
    """The last move with a rival that is not seen to lose. The game itself refuted the move."""
    open_turns = [turn for turn in reversed(turns) if turn.score > -DECIDED]
    for index, turn in enumerate(open_turns):
        if escape := (yield from part(_escape(turn), index, len(open_turns))):
            return escape
    return None


def _escape(turn: Turn) -> Work[Comparison | None]:
    game, others, steps = turn.before, turn.other_moves, 2 * _RIVALS_TESTED + 1
    for tested in range(_RIVALS_TESTED + 1):
        if not others:
            break
        rival = yield from part(search(game, FINDING_A_RIVAL, others), 2 * tested, steps)
        if rival.score <= -DECIDED:
            break
        if tested < _RIVALS_TESTED:
            rival = yield from part(search(game, MAKING_SURE, [rival.move]), 2 * tested + 1, steps)
        if rival.score > -DECIDED:
            return Comparison(turn, rival.move, 1 + scale_of(game.rules).height(rival.score))
        others.remove(rival.move)
    return None
