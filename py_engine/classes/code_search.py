"""Finds the codes in a line of text, and what was meant as a code but fails its check.

The check alone cannot tell a code from a name: one text in 12,800 passes it, and "Alexandria" has a
code's length. So shape is weighed too.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from py_engine.progress.code import awards_in
from py_engine.progress.code_alphabet import (
    ALPHABET,
    LENGTHS,
    VERSION_1_LENGTH,
    BadCode,
    CodeFault,
)

_LENGTHS = {VERSION_1_LENGTH, *LENGTHS}
# Of one line, so that a line of noise costs little.
_MOST_GROUPS = 120
_MOST_TRIES = 40

_DASHES = "\\-\u2010-\u2015\u2212\uff0d"
_GROUP = re.compile(r"[^\W_]+")
_GAP = re.compile(rf"[\s_.,/{_DASHES}]{{1,3}}")
_LAST_GROUP = re.compile(r"\b(?P<group>\w{5})(?P<gap>\W{1,3})\Z")
_NEXT_GROUP = re.compile(r"(?P<gap>\W{1,3})(?P<group>\w{5})\b")
_CHUNK = re.compile(rf"[^\W_]+(?:[{_DASHES}][^\W_]+)*")
_AS_PRINTED = re.compile(r"\w+|\w{5}(\W+)(?:\w{5}\1)*(?:\w{5}|\w{3})|\w{4}(\W+)\w{4}\2\w{4}")
# Mail filters wrap a link in one of their own, and escape it.
_LINK = re.compile(
    r"(?<![^\s,<(\[\"])[^\s,<(\[\"]*?(?:[#&]|%23)code(?:=|%3D)((?:[^\W_]|-|%20)*)[^\s,]*", re.I
)
WEB_ADDRESS = re.compile(r"(?<![^\s,])[<(]?(?:https?://|\w+\.html)[^\s,]*")
_VOWEL = re.compile("[aeiouy]", re.I)
_NUMBERED_NAME = re.compile(r"[A-Z][a-z]{2,}\d+|[A-Za-z]{3,}\d{3,}|[A-Za-z]{5,}\d+")


class Found(NamedTuple):
    start: int
    end: int
    text: str
    awards: frozenset[str]
    fault: CodeFault | None


@lru_cache(maxsize=8192)
def awards_in_code(code: str) -> frozenset[str]:
    """Remembered, since every look at a class reads all of its codes."""
    return frozenset(awards_in(code))


def read_code(text: str, start: int = 0, end: int = 0) -> Found:
    try:
        return Found(start, end, text, awards_in_code(text), None)
    except BadCode as error:
        return Found(start, end, text, frozenset(), error.fault)


def codes_in(line: str) -> list[Found]:
    """From left to right."""
    found = list(_links(line))
    line = WEB_ADDRESS.sub(lambda address: "\0" * len(address[0]), _without(line, found))
    for search in (_dashed_codes, _loose_codes, _mistyped_codes):
        found += (codes := list(search(line)))
        line = _without(line, codes)
    return sorted(found, key=lambda code: code.start)


def _without(line: str, codes: list[Found]) -> str:
    """All else keeps its place."""
    for code in codes:
        line = line[: code.start] + "\0" * (code.end - code.start) + line[code.end :]
    return line


def _links(line: str) -> Iterator[Found]:
    for link in _LINK.finditer(line) if "code" in line.lower() else ():
        yield read_code(link[1].replace("%20", " "), *link.span())


def _dashed_codes(line: str) -> Iterator[Found]:
    """Most are written as they were shown, and need no search."""
    for chunk in _CHUNK.finditer(line):
        is_likely = "-" in chunk[0] and _AS_PRINTED.fullmatch(chunk[0]) and _may_be_code(chunk[0])
        if is_likely and not (code := read_code(chunk[0], *chunk.span())).fault:
            yield code


def _loose_codes(line: str) -> Iterator[Found]:
    taken: list[tuple[int, int]] = []
    spans = sorted(_spans_of_code_length(line), key=lambda span: _rank(line[slice(*span)]))
    for start, end in spans[:_MOST_TRIES]:
        is_free = all(end <= first or last <= start for first, last in taken)
        if is_free and not (code := read_code(line[start:end], start, end)).fault:
            taken.append((start, end))
            yield code


def _spans_of_code_length(line: str) -> Iterator[tuple[int, int]]:
    starts: list[tuple[int, int]] = []  # where each could begin, and the signs before that
    signs = end = 0
    for group in islice(_GROUP.finditer(line), _MOST_GROUPS):
        if not _GAP.fullmatch(line, end, group.start()):
            starts = []
        starts = [*starts[1 - LENGTHS[-1] :], (group.start(), signs)]
        signs, end = signs + len(group[0]), group.end()
        for start, before in starts:
            is_likely = signs - before in _LENGTHS and _may_be_code(line[start:end])
            if is_likely and not _goes_on(line, start, end):
                yield start, end


def _goes_on(line: str, start: int, end: int) -> bool:
    """Part of a long code may pass the check by chance, and would then hold other awards."""
    gap = _GAP.search(line, start, end)
    if not gap:
        return False
    left = _LAST_GROUP.search(line, max(start - 9, 0), start)
    right = _NEXT_GROUP.match(line, end)
    neighbours = [near["group"] for near in (left, right) if near and near["gap"] == gap[0]]
    return any(map(_is_jumble, neighbours))


def _may_be_code(text: str) -> bool:
    """About one short code in a hundred has no digit."""
    if any(map(str.isdigit, text)):
        groups = [each for each in _GROUP.findall(text) if len(each) > 4 or not each.isdigit()]
        is_name = groups and all(map(_is_word, groups))  # and a number, as in "Ama Owusu 17"
        return not is_name and (not _NUMBERED_NAME.fullmatch(text) or _is_in_alphabet(text))
    is_dashed = "-" in text and _AS_PRINTED.fullmatch(text) is not None
    return not text.istitle() and (is_dashed or _is_in_alphabet(text))


def _rank(text: str) -> tuple[bool, int, int]:
    """Lowest for the likeliest, so that a code does not swallow the name beside it."""
    return not _AS_PRINTED.fullmatch(text), sum(map(_is_word, _GROUP.findall(text))), -len(text)


def _mistyped_codes(line: str) -> Iterator[Found]:
    """Runs of groups that no name has, with any neighbours that a code could have."""
    runs: list[list[re.Match[str]]] = []
    for chunk in _CHUNK.finditer(line):
        if _is_unlike_a_name(chunk[0]) or _could_be_group(chunk[0]):
            gap = line[runs[-1][-1].end() : chunk.start()] if runs else ""
            if gap in (" ", " - "):
                runs[-1].append(chunk)
            else:
                runs.append([chunk])
    for run in runs:
        start, end = run[0].start(), run[-1].end()
        if end - start >= 5 and any(_is_unlike_a_name(chunk[0]) for chunk in run):
            yield read_code(line[start:end], start, end)


def _is_unlike_a_name(chunk: str) -> bool:
    groups = _GROUP.findall(chunk)
    is_in_fives = len(groups) > 1 and {len(group) for group in groups} == {5}
    if is_in_fives and not chunk.istitle() and not all(map(_is_word, groups)):
        return True
    return any(len(group) >= 4 and _is_jumble(group) for group in groups)


def _is_jumble(group: str) -> bool:
    if group.isdigit() or not group.isascii() or _NUMBERED_NAME.fullmatch(group):
        return False
    is_undashed = len(group) in _LENGTHS and _is_in_alphabet(group)
    is_unspeakable = is_undashed or not _VOWEL.search(group)
    return not group.isalpha() or (is_unspeakable and not group.istitle())


def _could_be_group(chunk: str) -> bool:
    return len(chunk) in (4, 5) and not _is_word(chunk)


def _is_word(group: str) -> bool:
    return group.isalpha() and (group.istitle() or not _is_in_alphabet(group))


def _is_in_alphabet(text: str) -> bool:
    return all(sign in ALPHABET for sign in text.upper() if sign.isalnum())
