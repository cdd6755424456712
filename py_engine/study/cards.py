"""Everything about a study but its moves and comments. The page keeps these, with their keys."""

from typing import Any, NotRequired, TypedDict, get_args, get_origin, get_type_hints, is_typeddict

from py_engine.sides import Side

VERSION = 1  # of a card, and of the moves that go with it


class FileTag(TypedDict):
    name: str
    value: str


class Heading(TypedDict):
    """What a file says of a game. Anything that it does not say is ""."""

    players: list[str]
    occasion: str  # to show: it is made from the tags
    tags: list[FileTag]  # all but the names, and those that follow from the rules and the moves
    result: str  # where that is not what the moves show, as after a resignation
    result_after: int  # moves; it says nothing of a main line that has changed in length since


class StudySource(TypedDict):
    id: str
    opponent: str
    side: Side
    pictures: list[str] | None


class Card(TypedDict):
    version: int
    id: str
    usedAt: int
    heading: NotRequired[Heading]  # of the file that it came from
    source: NotRequired[StudySource]  # the match that it came from
    forks: list[str]  # the matches that were played on from it
    link: NotRequired[str]  # the fragment that opens it, if it was read on another game's page
    played: int
    isChanged: bool  # a move was tried in it, or a comment written
    node: int
    near: Side


def is_card(value: object) -> bool:
    return _fits(value, Card)


def _fits(value: Any, hint: Any) -> bool:
    if is_typeddict(hint):
        return (
            isinstance(value, dict)
            and hint.__required_keys__ <= value.keys()
            and all(_fits(value[k], each) for k, each in get_type_hints(hint).items() if k in value)
        )
    if get_origin(hint) is list:
        return isinstance(value, list) and all(_fits(each, *get_args(hint)) for each in value)
    if choices := get_args(hint):  # of a union or a literal
        return any(_fits(value, choice) for choice in choices)
    return type(value) is hint or (type(value) is type(hint) and value == hint)
