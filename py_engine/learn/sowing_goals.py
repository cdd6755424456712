"""The goals of the sowing games. Each gives None for a move that meets it, or else the miss."""

from py_engine.learn.attempt import Attempt, Miss, miss
from py_engine.sowing.rules import PITS, row_of
from py_engine.views.scene import scene_of


def cross(attempt: Attempt) -> Miss | None:
    own_row = row_of(attempt.before.turn)
    return miss("own_row") if PITS.index(_last_pit(attempt)) in own_row else None


def land(attempt: Attempt) -> Miss | None:
    if _last_pit(attempt) == attempt.target:
        return None
    distance = (PITS.index(str(attempt.target)) - PITS.index(attempt.move)) % len(PITS)
    beyond = attempt.count("sowed") - distance
    return miss("too_far" if beyond > 0 else "too_near", abs(beyond))


def capture(attempt: Attempt) -> Miss | None:
    if attempt.taken:
        return None
    if attempt.count("slam"):
        return miss("slam")
    last = _last_pit(attempt)
    fallen = sum(event == {"kind": "sowed", "point": last} for event in attempt.after.events())
    return cross(attempt) or miss("wrong_count", scene_of(attempt.before)["cells"][last] + fallen)


def run(attempt: Attempt) -> Miss | None:
    return None if attempt.count("captured") > 1 else capture(attempt) or miss("one_pit")


def lap(attempt: Attempt) -> Miss | None:
    return None if attempt.count("skipped") else miss("no_lap", attempt.count("sowed"))


def slam(attempt: Attempt) -> Miss | None:
    return None if attempt.count("slam") else capture(attempt) or miss("row_not_emptied")


def relay(attempt: Attempt) -> Miss | None:
    return None if attempt.count("relayed") else miss("no_relay")


def four(attempt: Attempt) -> Miss | None:
    takers = {event["side"] for event in attempt.after.events() if event["kind"] == "captured"}
    if attempt.after.turn in takers:
        return miss("gave_four")
    return None if takers else miss("no_four")


def why_no_win(attempt: Attempt) -> Miss:
    score = attempt.after.scores[attempt.before.turn - 1]
    return capture(attempt) or miss("too_few_seeds", score)


def _last_pit(attempt: Attempt) -> str:
    return [event["point"] for event in attempt.after.events() if event["kind"] == "sowed"][-1]
