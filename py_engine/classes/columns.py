"""Recognises a sheet's header, and what each of its columns holds."""

from typing import NamedTuple

from py_engine.classes import vocabulary
from py_engine.classes.names import plain_words

_LINKING = {"and", "of", "your", "full", "progress", "et", "de", "du", "address"}


class Columns(NamedTuple):
    width: int
    names: list[int]
    is_name_in_parts: bool
    codes: list[int]
    addresses: list[int]
    classes: list[int]
    spellings: list[int]


def columns_of(cells: list[str], is_second: bool) -> Columns | None:
    """None unless the cells are a header. Below one, a row has to look very like another."""
    headings = [set(plain_words(cell)) for cell in cells]
    kinds = [_kind(heading) for heading in headings]
    words = set().union(*headings) - _LINKING
    is_plain = words <= vocabulary.HEADING and bool(words & (vocabulary.NAME | vocabulary.CODE))
    is_worded = ("name" in kinds or "address" in kinds) and (
        "code" in kinds or (not is_second and len(set(kinds) - {None}) > 1)
    )
    if not is_plain and not is_worded:
        return None

    def of_kind(wanted: str) -> list[int]:
        return [at for at, kind in enumerate(kinds) if kind == wanted]

    names = of_kind("name")
    in_parts = any(headings[at] & vocabulary.PART_OF_NAME for at in names)
    # A form's sheet begins with a time or a number. Its pupils' answers do not name a class here.
    classes = [] if kinds[0] == "other" else of_kind("class")
    codes, addresses, spellings = map(of_kind, ("code", "address", "spellings"))
    return Columns(len(cells), names, in_parts, codes, addresses, classes, spellings)


def _kind(heading: set[str]) -> str | None:
    """In this order, since "Class name" and "Student email" hold no pupil's name."""
    if heading & vocabulary.CODE:
        return "other" if heading & vocabulary.CLASS else "code"
    if heading & vocabulary.SPELLINGS:
        return "spellings"
    if heading & vocabulary.ADDRESS:
        return "address"
    if heading & vocabulary.CLASS:
        return "class"
    if heading & vocabulary.OTHER_COLUMN:
        return "other"
    if any(map(str.isdigit, heading)):
        return None  # "Pupil 7" is a pupil.
    if heading & vocabulary.NAME or (heading and heading <= vocabulary.PART_OF_NAME):
        return "name"
    return None
