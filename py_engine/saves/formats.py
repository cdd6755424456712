"""The stored records, and the check that a text really is one. See docs/saves.md."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, get_args

from py_engine.coach.hints import HINTS_EACH
from py_engine.opponents.roster import FRIEND, OPPONENTS
from py_engine.problems import Problem
from py_engine.rule_sets import RULE_SETS
from py_engine.sides import SIDES, Side

VERSION = 1

MATCH = "match:"
RESULT = "result:"
AWARD = "award:"
MISTAKES = "mistakes:"
KINDS = (MATCH, RESULT, AWARD, MISTAKES)

Origin = Literal["casual", "ladder", "practice"]
Result = Literal["win", "loss", "draw"]


class SavedMatch(TypedDict):
    version: int
    id: str
    revision: int
    origin: Origin
    rules: str
    start: str
    moves: str
    opponent: str
    side: Side
    seed: int
    link: str
    hinted: list[tuple[Side, str]]
    over: bool
    saved_at: int
    climbing: NotRequired[bool]
    received: NotRequired[int]
    pictures: NotRequired[list[str]]  # of sides 1 and 2, face to face; never a nickname
    given: NotRequired[int]
    scored: NotRequired[bool]


class SavedResult(TypedDict):
    version: int
    rules: str
    opponent: str
    result: Result
    stopped_in: NotRequired[str]  # the match whose Stop and count gave it, which Undo takes back


class SavedMistake(NamedTuple):
    """Stored as a list, to be short."""

    id: str
    rules: str
    position: str
    played: str
    better: str
    kept_at: int


class SavedMistakes(TypedDict):
    version: int
    waiting: list[SavedMistake]  # latest first
    solved: list[str]  # their ids, latest last


_Check = Callable[[Any], bool]


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _one_of(*choices: object) -> _Check:
    return lambda value: type(value) is type(choices[0]) and value in choices


def _optional(is_valid: _Check) -> _Check:
    return lambda value: value is None or is_valid(value)


_is_side = _one_of(*SIDES)


def _is_hint_list(value: object) -> bool:
    return (
        isinstance(value, list)
        and all(isinstance(hint, list) and len(hint) == 2 for hint in value)
        and all(_is_side(side) and _is_text(position) for side, position in value)
        and all(sum(side == each for side, _ in value) <= HINTS_EACH for each in SIDES)
    )


def _is_pair_of_texts(value: object) -> bool:
    return isinstance(value, list) and len(value) == len(SIDES) and all(map(_is_text, value))


def _list_of(is_valid: _Check) -> _Check:
    return lambda value: isinstance(value, list) and all(map(is_valid, value))


def _is_mistake_id(value: object) -> bool:
    return isinstance(value, str) and len(value) == 8 and set(value) <= set("0123456789abcdef")


def _is_mistake(value: object) -> bool:
    checks = (_is_mistake_id, _is_text, _is_text, _is_text, _is_text, _is_count)
    return (
        isinstance(value, list)
        and len(value) == len(checks)
        and all(is_valid(each) for is_valid, each in zip(checks, value, strict=True))
    )


_FIELDS: dict[str, dict[str, _Check]] = {
    MATCH: {
        "id": _is_text,
        "revision": _is_count,
        "origin": _one_of(*get_args(Origin)),
        "rules": _is_text,
        "start": _is_text,
        "moves": _is_text,
        "opponent": _is_text,
        "side": _is_side,
        "seed": _is_count,
        "link": _is_text,
        "hinted": _is_hint_list,
        "over": _one_of(True, False),
        "saved_at": _is_count,
        "climbing": _optional(_one_of(True, False)),
        "received": _optional(_is_count),
        "pictures": _optional(_is_pair_of_texts),
        "given": _optional(_is_count),
        "scored": _optional(_one_of(True, False)),
    },
    RESULT: {
        "rules": _is_text,
        "opponent": _is_text,
        "result": _one_of(*get_args(Result)),
        "stopped_in": _optional(_is_text),
    },
    AWARD: {},
    MISTAKES: {"waiting": _list_of(_is_mistake), "solved": _list_of(_is_mistake_id)},
}


encode: Callable[[Mapping[str, object]], str] = json.JSONEncoder(separators=(",", ":")).encode


def decode(key: str, text: str) -> Any:
    """The record in a stored text, or a Problem that says whether it is damaged or newer."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Problem("damaged_save", key) from error
    return checked(key, record)


def checked(key: str, record: object) -> Any:
    if not isinstance(record, dict) or not _is_count(record.get("version")):
        raise Problem("damaged_save", key)
    kind, _, name = key.partition(":")
    fields = _FIELDS.get(kind + ":")
    if record["version"] > VERSION:
        raise Problem("newer_save", key)
    if (
        fields is None
        or record["version"] < 1
        or not all(is_valid(record.get(field)) for field, is_valid in fields.items())
        or ("id" in fields and record["id"] != name)
    ):
        raise Problem("damaged_save", key)
    # A later release may add a rule set or an opponent without changing the format.
    if "rules" in fields and (
        record["rules"] not in RULE_SETS or record["opponent"] not in (FRIEND, *OPPONENTS)
    ):
        raise Problem("newer_save", key)
    if "waiting" in fields and any(rules not in RULE_SETS for _, rules, *_ in record["waiting"]):
        raise Problem("newer_save", key)
    return record


def family_of(match_id: str) -> str:
    """Copies of a match that have parted are ID and ID~MARK. Between them they count once."""
    return match_id.partition("~")[0]
