"""A lesson's step or a puzzle, as the page hands it to the engine."""

from typing import Literal, TypedDict

from py_engine.progress.awards import Kind, award_prefix
from py_engine.rule_sets import rules_named

Goal = Literal[
    "move",  # any legal move
    "capture",  # on this turn or a later one of the exercise, against any defence
    "win",  # likewise
    "guard",  # leave the opponent nothing to capture
    "survive",  # leave the opponent no win
    "trade",  # come out as far ahead as can be, once the opponent has answered the last turn
    "room",  # stand where most points beside the piece are empty
    "mill",
    "open_mill",  # leave a mill, and be sure of closing one on the next turn
    "threaten_two",
    "cross",  # sow into the opposing row
    "land",  # drop the last seed in the target pit
    "run",  # capture from several pits
    "lap",
    "slam",
    "relay",  # lift the last pit and sow on
    "four",  # take a four, and give none away
]


class Exercise(TypedDict):
    lesson: str | None  # the step's name; a puzzle has none
    rules: str
    position: str
    goals: list[Goal]  # one for each of the learner's turns
    target: str | None  # a pit that the learner is asked to look at


def award_of(exercise: Exercise) -> str:
    """A puzzle goes by its position, so that it stays solved wherever it moves in the list."""
    kind: Kind = "lesson" if exercise["lesson"] else "puzzle"
    game_name = rules_named(exercise["rules"]).game
    return award_prefix(kind, game_name) + (exercise["lesson"] or exercise["position"])
