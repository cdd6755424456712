"""Who was ahead, and when."""

from itertools import groupby, pairwise
from typing import TypedDict

from py_engine.coach.judging import Scale
from py_engine.sides import Side


class Stretch(TypedDict):
    """The positions from move `first` to move `last`. The start is move 0."""

    leader: Side | None
    first: int
    last: int


def steadied(scores: list[int]) -> list[int]:
    """Each lead, as far as it held for a turn before or after. A chance not taken was no lead."""
    held = [0, *map(_shared_lead, scores, scores[1:]), 0]
    return [max(pair, key=abs) for pair in pairwise(held)]


def _shared_lead(score: int, following: int) -> int:
    return min(score, following, key=abs) if score * following > 0 else 0


def stretches_of(scores: list[int], scale: Scale) -> list[Stretch]:
    """A lead, once won, lasts until it has halved. So a close game does not flicker."""
    leaders: list[Side | None] = []
    for score in scores:
        higher: Side = 1 if score > 0 else 2
        needed = scale.ahead / 2 if leaders[-1:] == [higher] else scale.ahead
        leaders.append(higher if abs(score) >= needed else None)
    stretches: list[Stretch] = []
    for leader, run in groupby(range(len(scores)), key=leaders.__getitem__):
        numbers = list(run)
        stretches.append({"leader": leader, "first": numbers[0], "last": numbers[-1]})
    return stretches
