"""One try at a goal, and the vocabulary for saying why it missed."""

from typing import Literal, NamedTuple, TypedDict

from py_engine.game import Game
from py_engine.puzzles.solver import best_defence, reaches_goal

MissCode = Literal[
    "game_ended",
    "they_took",  # number: how many
    "they_stopped_it",
    "they_can_move",
    "wrong_victim",
    "took_no_win",
    "left_the_pair",
    "only_two",
    "line_shared",
    "alone",
    "mill_still_shut",
    "one_threat",
    "own_row",
    "too_near",  # number: by how many pits
    "too_far",  # number: by how many pits
    "wrong_count",  # number: the seeds in the last pit
    "slam",
    "one_pit",
    "no_lap",  # number: the seeds sown
    "row_not_emptied",
    "too_few_seeds",  # number: the learner's score
    "they_won",
    "shut_in",
    "more_to_win",
    "little_room",  # number: the empty points beside the piece
    "no_relay",
    "no_four",
    "gave_four",
]


class Miss(TypedDict):
    code: MissCode
    number: int
    reply: str | None  # the opponent's move that shows what was wrong


def miss(code: MissCode, number: int = 0, reply: str | None = None) -> Miss:
    return {"code": code, "number": number, "reply": reply}


def taken_by_last_move(game: Game) -> int:
    return sum(event["count"] for event in game.events() if event["kind"] == "captured")


class Attempt(NamedTuple):
    before: Game
    after: Game
    move: str
    turns: int  # the learner's turns left, this one included
    target: str | None

    @property
    def taken(self) -> int:
        return taken_by_last_move(self.after)

    def count(self, kind: str) -> int:
        """How many events of this kind the move had."""
        return sum(event["kind"] == kind for event in self.after.events())

    def forces(self, goal: str) -> bool:
        return reaches_goal(self.before, self.move, goal, self.turns)

    def defence(self, goal: str) -> str:
        return best_defence(self.after, goal, self.turns - 1)

    def refuted(self, goal: str) -> Miss:
        """The miss of a move that the opponent has an answer to."""
        if self.after.outcome:
            return miss("game_ended")
        reply = self.defence(goal)
        taken = taken_by_last_move(self.after.play(reply))
        return miss("they_took" if taken else "they_stopped_it", taken, reply)
