"""Recognises a sheet's header, and what each of its columns holds."""

from typing import NamedTuple

from py_engine.classes import vocabulary
from py_engine.classes.names import plain_words

_LINKING = {"and", "of", "your", "full", "progress", "y", "et", "de", "du", "address", "e", "s"}


class Columns(NamedTuple):
    width: int
    names: list[int]
    is_name_in_parts: bool
    codes: list[int]
    addresses: list[int]
    classes: list[int]


def columns_of(cells: list[str]) -> Columns | None:
    """None unless the cells, which hold no code, are a header."""
    headings = [set(plain_words(cell)) for cell in cells]
    kinds = [_kind(heading) for heading in headings]
    words = set().union(*headings) - _LINKING
    is_all_headings = bool(words) and words <= vocabulary.HEADING
    if not is_all_headings and not ("name" in kinds or "address" in kinds):
        return None
    if not is_all_headings and len(set(kinds) - {None}) < 2:
        return None

    def of_kind(wanted: str) -> list[int]:
        return [at for at, kind in enumerate(kinds) if kind == wanted]

    names = of_kind("name")
    in_parts = any(headings[at] & vocabulary.PART_OF_NAME for at in names)
    return Columns(
        len(cells), names, in_parts, of_kind("code"), of_kind("address"), of_kind("class")
    )


def _kind(heading: set[str]) -> str | None:
    """In this order, since "Class name" and "Student email" hold no pupil's name."""
    if heading & vocabulary.CODE:
        return "other" if heading & vocabulary.CLASS else "code"
    if heading & vocabulary.ADDRESS:
        return "address"
    if heading & vocabulary.CLASS:
        return "class"
    if heading & vocabulary.OTHER_COLUMN:
        return "other"
    if heading & vocabulary.NAME or (heading and heading <= vocabulary.PART_OF_NAME):
        return "name"
    return None
