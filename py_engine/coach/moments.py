"""The moves worth a second look. The quick search nominates them, and a closer one decides."""

from collections.abc import Callable
from typing import Literal, TypedDict

from py_engine.coach.hints import Hint, explained, hint_of
from py_engine.coach.judging import Comparison, Turn, compare, scale_of
from py_engine.coach.leads import Stretch
from py_engine.coach.reasons import Why, WhyCode, achievement
from py_engine.sides import Side
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work, part

MomentKind = Literal["best", "missed", "turned"]

_NOMINEES = 3
_LONG_LIST = 10

# A move that a child can see the point of teaches more than one that only a search understands.
_PLAINNESS: dict[WhyCode, int] = {
    "wins": 200,
    "two_mills": 200,
    "mill_and_stop": 180,
    "mill": 150,
    "opens_mill": 120,
    "captures": 100,
    "blocks": 80,
    "saves": 60,
}
_A_SEED = 40


class Moment(TypedDict):
    kind: MomentKind
    number: int  # of the move, from 1
    side: Side
    scene: Scene  # before the move
    played: Hint  # with its reason, if it is the best move
    better: Hint | None  # only where the move played was a mistake


def best_move(turns: list[Turn]) -> Work[Moment | None]:
    """The sound move that did most, and that most needed finding."""
    chosen = [turn for turn in turns if turn.other_steps]
    chosen.sort(key=lambda turn: max(0, turn.loss) * 2 - _plainness(turn.achieved))
    compared = yield from _compare_all(chosen[:_NOMINEES], lambda turn: turn.other_steps)
    sound = [each for each in compared if _is_praiseworthy(each)]
    if not sound:
        return None
    turn = max(sound, key=lambda each: each.margin + _plainness(each.turn.achieved)).turn
    return {**_moment("best", turn), "played": explained(turn.before, turn.move)}


def missed_chance(turns: list[Turn]) -> Work[Moment | None]:
    slips = [turn for turn in turns if turn.loss >= scale_of(turn.before).mistake]
    slips = sorted(slips, key=lambda turn: -turn.loss)[:_LONG_LIST]
    slips.sort(key=lambda turn: -_regret(turn, turn.favourite, turn.loss))
    compared = yield from _compare_all(slips[:_NOMINEES], lambda turn: turn.other_moves)
    mistakes = [each for each in compared if each.is_mistake]
    if not mistakes:
        return None
    worst = max(mistakes, key=lambda each: _regret(each.turn, each.rival, -each.margin))
    return _moment("missed", worst.turn, worst.rival)


def turning_point(turns: list[Turn], stretches: list[Stretch]) -> Work[Moment | None]:
    """Where the lead changed for the last time: the slip that did it, or else the nearest move."""
    if len(stretches) == 1 or not turns:
        return None
    earlier, last = stretches[-2:]
    change = last["first"]

    def lost_by_it(side: Side) -> bool:
        return side != last["leader"] if last["leader"] else side == earlier["leader"]

    nearest = min(turns, key=lambda turn: (abs(turn.number - change), -turn.number))
    suspects = [
        turn
        for turn in turns
        if change - 2 * _NOMINEES < turn.number <= change and lost_by_it(turn.side)
    ]
    compared = yield from _compare_all(suspects or [nearest], lambda turn: turn.other_moves)
    worst = min(compared, key=lambda each: (each.margin, -each.turn.number), default=None)
    if worst and worst.is_mistake:
        return _moment("turned", worst.turn, worst.rival)
    return _moment("turned", nearest)


def _compare_all(turns: list[Turn], others: Callable[[Turn], list[str]]) -> Work[list[Comparison]]:
    """A forced move has nothing to be compared with, so it can never be found wanting."""
    compared = []
    for index, turn in enumerate(turns):
        if moves := others(turn):
            compared.append((yield from part(compare(turn, moves), index, len(turns))))
    return compared


def _is_praiseworthy(compared: Comparison) -> bool:
    """A move with no plain merit is said to look strongest, so it has to be."""
    return not compared.is_mistake if compared.turn.achieved else compared.margin >= 0


def _regret(turn: Turn, better: str, loss: int) -> int:
    plainer = _plainness(achievement(turn.before, better)) - _plainness(turn.achieved)
    return loss + 4 * plainer


def _plainness(done: Why | None) -> int:
    if done is None:
        return 0
    seeds = done["count"] if done["code"] == "captures" else 0
    return _PLAINNESS.get(done["code"], 0) + _A_SEED * seeds


def _moment(kind: MomentKind, turn: Turn, better: str | None = None) -> Moment:
    return {
        "kind": kind,
        "number": turn.number,
        "side": turn.side,
        "scene": scene_of(turn.before),
        "played": hint_of(turn.move),
        "better": explained(turn.before, better) if better else None,
    }
