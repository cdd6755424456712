"""Something that a player has to be told: a bad link, a bad file, a save that will not open."""

from typing import Literal, TypedDict

ProblemCode = Literal[
    "unknown_rules",
    "unknown_opponent",
    "unknown_side",
    "unknown_by",
    "unknown_from",
    "bad_id",
    "changed_link",
    "bad_position",
    "malformed_move",
    "illegal_move",
    "too_many_moves",
    "damaged_save",
    "newer_save",
    "game_gone",
    "moved_on",
    "still_playing",
    "now_practice",
    "file_too_big",
    "no_room",
    "not_a_backup",
    "damaged_backup",
    "newer_backup",
]

_LONGEST_DETAIL = 40


class Notice(TypedDict):
    code: ProblemCode
    text: str  # the input at fault
    reason: str  # the rules' own code for it
    number: int  # which move it was, or the limit that was passed


class Problem(Exception):
    def __init__(
        self, code: ProblemCode, text: str = "", reason: str = "", number: int = 0
    ) -> None:
        super().__init__(code, text[:_LONGEST_DETAIL], reason, number)
        self.notice: Notice = {
            "code": code,
            "text": text[:_LONGEST_DETAIL],
            "reason": reason,
            "number": number,
        }
