"""Who was ahead, and when."""

from itertools import groupby, pairwise
from typing import TypedDict

from py_engine.coach.judging import Survey
from py_engine.coach.scale import AHEAD
from py_engine.sides import Side


class Stretch(TypedDict):
    """The positions from move `first` to move `last`. The start is move 0."""

    leader: Side | None
    first: int
    last: int


def held_heights(survey: Survey) -> list[float]:
    """Each lead, as far as it held for a turn before or after. A chance not taken was no lead."""
    heights = survey.heights
    shared = [0.0, *map(_shared_lead, heights, heights[1:]), 0.0]
    held = [max(pair, key=abs) for pair in pairwise(shared)]
    return held[:-1] + heights[-1:] if survey.game.outcome else held


def _shared_lead(height: float, following: float) -> float:
    return min(height, following, key=abs) if height * following > 0 else 0


def stretches_of(survey: Survey) -> list[Stretch]:
    """A lead, once won, lasts until it has halved. So a close game does not flicker."""
    leaders: list[Side | None] = []
    for height in held_heights(survey):
        higher: Side = 1 if height > 0 else 2
        needed = AHEAD / 2 if leaders[-1:] == [higher] else AHEAD
        leaders.append(higher if abs(height) >= needed else None)
    stretches: list[Stretch] = []
    for leader, run in groupby(range(len(leaders)), key=leaders.__getitem__):
        numbers = list(run)
        stretches.append({"leader": leader, "first": numbers[0], "last": numbers[-1]})
    return stretches
