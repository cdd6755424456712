"""What can be wrong with a game file: a fault refuses a game, and a warning goes with it."""

from typing import Literal, TypedDict, cast

from py_engine.errors import GameError, Refusal, cause_of, illegal

FaultCode = Literal[
    "too_big",
    "too_deep",
    "too_long",
    "too_many_variations",
    "not_text",
    "no_game",
    "gave_up",
    "unclosed",
    "bad_tag",
    "unknown_rules",
    "bad_position",
    "malformed_move",
    "illegal_move",
]
WarningCode = Literal[
    "unread",
    "bad_variation",
    "half_a_move",
    "wrong_count",
    "wrong_landing",
    "comments_cut",
    "nearest_rules",
]

_LONGEST_QUOTE = 40

_MESSAGES: dict[FaultCode, str] = {
    "too_big": "the file is larger than {number:,} bytes",
    "too_deep": "line {line}: variations are nested more than {number} deep",
    "too_long": "line {line}: the game has more than {number:,} moves",
    "too_many_variations": "line {line}: with its variations the game has over {number:,} moves",
    "gave_up": "line {line}: gave up after a long stretch with no game: cut out the other text",
    "not_text": "this is not a text file: save the game as plain text",
    "no_game": "no game was found: write moves such as 1. F f or 1. d6 d2",
    "unclosed": "line {line}: {text!r} is never closed",
    "bad_tag": 'line {line}: the tag {text!r} is broken: write a tag as [Event "Club night"]',
    "unknown_rules": "the game names the rules {text!r}, which are not played here",
    "bad_position": "the start position cannot be set up: {cause}",
    "malformed_move": "line {line}: move {number}, {text!r}, is not a move of this game",
    "illegal_move": "line {line}: move {number}, {text!r}, is illegal: {cause}",
}
_WARNINGS: dict[WarningCode, str] = {
    "unread": "line {line}: {text!r} may hold moves, but was not read as moves",
    "bad_variation": "line {line}: a variation is left out from {text!r} on: {cause}",
    "half_a_move": "line {line}: the last move, {text!r}, lacks its capture and is left out",
    "wrong_count": "line {line}: {text!r} has the wrong count: that move takes {number}",
    "wrong_landing": "line {line}: {text!r} names the wrong pit for its last seed",
    "comments_cut": "line {line}: comments past {number:,} characters are left out",
    "nearest_rules": "the rules {text!r} are not played here, so the nearest are used",
}


class Fault(TypedDict):
    code: FaultCode
    line: int
    number: int  # which move it was, or the limit that was passed
    text: str  # the input at fault
    reason: str  # the rules' own code for it


class BadGameFile(GameError):
    """The text holds no game that can be played through."""

    def __init__(
        self,
        code: FaultCode,
        line: int = 0,
        number: int = 0,
        text: str = "",
        cause: GameError | None = None,
    ) -> None:
        self.fault: Fault = {
            "code": code,
            "line": line,
            "number": number,
            "text": text[:_LONGEST_QUOTE],
            "reason": cause.reason if cause else "",
        }
        why = cause_of(cause) if cause else ""
        super().__init__(code, _MESSAGES[code].format(**self.fault, cause=why))


class FileWarning(TypedDict):
    """Something that was left out of a game that opened, or that does not agree with it."""

    code: WarningCode
    line: int
    number: int  # which move it was, the seeds really taken, or the limit that was passed
    text: str
    reason: str  # the rules' own code for a variation's fault


def warning(
    code: WarningCode, line: int = 0, number: int = 0, text: str = "", reason: str = ""
) -> FileWarning:
    return FileWarning(
        code=code, line=line, number=number, text=text[:_LONGEST_QUOTE], reason=reason
    )


def message_of(found: FileWarning) -> str:
    cause = "it is not a move of this game"
    if found["reason"] not in ("", "malformed"):
        cause = cause_of(illegal(found["text"], cast("Refusal", found["reason"])))
    return _WARNINGS[found["code"]].format(**found, cause=cause)
