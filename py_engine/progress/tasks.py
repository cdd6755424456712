"""A teacher's task: a few awards to earn, which travel as a link. See docs/teachers.md."""

from collections.abc import Collection
from typing import Literal, TypedDict

from py_engine.progress.content_index import CODE_PLACES
from py_engine.progress.fragments import escaped, options_in

MOST_THINGS = 6  # the extra included
LONGEST_TITLE = 60

_LONGEST_QUOTE = 40
_THINGS = {award for award in CODE_PLACES if not award.startswith("star:")}


class Task(TypedDict):
    title: str
    items: list[str]  # awards
    extra: str | None  # for fast finishers


class TaskFault(TypedDict):
    cause: Literal["empty", "unknown_thing", "too_many"]
    thing: str  # the one that is unknown


class BadTask(ValueError):
    def __init__(self, fault: TaskFault) -> None:
        super().__init__(fault["cause"])
        self.fault = fault


class TaskStanding(TypedDict):
    done: list[str]
    next: str | None
    finished: bool  # the extra aside


def read_task(text: str) -> Task:
    """From a link, with or without words round it, or from its fragment alone."""
    options = options_in(text)
    items = _things(options.get("do", ""))
    extras = [each for each in _things(options.get("extra", "")) if each not in items]
    if not items:
        raise BadTask({"cause": "empty", "thing": ""})
    if len(extras) > 1 or len(items + extras) > MOST_THINGS:
        raise BadTask({"cause": "too_many", "thing": ""})
    title = " ".join(options.get("title", "").split())[:LONGEST_TITLE]
    return {"title": title, "items": items, "extra": next(iter(extras), None)}


def write_task(task: Task) -> str:
    """The fragment of its link."""
    options = {
        "do": ",".join(task["items"]),
        "extra": task["extra"],
        "title": escaped(task["title"]),
    }
    return "&".join(f"{name}={value}" for name, value in options.items() if value)


def things_of(task: Task) -> list[str]:
    return [*task["items"], task["extra"]] if task["extra"] else task["items"]


def standing_in(task: Task, held: Collection[str]) -> TaskStanding:
    things = things_of(task)
    return {
        "done": [each for each in things if each in held],
        "next": next((each for each in things if each not in held), None),
        "finished": all(each in held for each in task["items"]),
    }


def _things(text: str) -> list[str]:
    things = [*dict.fromkeys(text.lower().replace(",", " ").split())]
    if unknown := next((each for each in things if each not in _THINGS), None):
        raise BadTask({"cause": "unknown_thing", "thing": unknown[:_LONGEST_QUOTE]})
    return things
