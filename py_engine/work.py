"""Slow work, as a generator: it yields its progress from 0 to 1, and returns its result."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")
Work = Generator[float, None, _Result]


def finish(work: Work[_Result]) -> _Result:
    """Do it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: _Result = finished.value
        return result


def part(work: Work[_Result], index: int, parts: int) -> Work[_Result]:
    """Report some work's progress as that of one among equal parts."""
    try:
        while True:
            yield (index + next(work)) / parts
    except StopIteration as finished:
        result: _Result = finished.value
        return result
