"""Adds what was read to a class, and tells the teacher what became of each part."""

from typing import TypedDict

from py_engine.classes.names import name_key
from py_engine.classes.reading import MOST_ROWS, Entry, Reading
from py_engine.classes.records import BEFORE_ANY_TASK, Classroom, task_key
from py_engine.progress.code_alphabet import CodeFault
from py_engine.progress.tasks import Task, TaskFault, things_of
from py_engine.work import Work

MOST_PUPILS = MOST_ROWS  # so that any class's file can be read back

_LONGEST_QUOTE = 70


class RepeatedName(TypedDict):
    name: str
    lines: int


class RespeltName(TypedDict):
    written: str
    name: str


class UnusedCode(TypedDict):
    name: str  # "" if it came with none
    code: str
    fault: CodeFault | None


class AddingReport(TypedDict):
    enrolled: int
    known: list[str]  # merged with a pupil whom the class had
    respelt: list[RespeltName]  # as a merge once had it
    repeated: list[RepeatedName]  # merged with another line
    unused: list[UnusedCode]
    left_out: list[str]
    tasks: int
    task_faults: list[TaskFault]


def would_fit(classroom: Classroom, reading: Reading) -> bool:
    return len(classroom.pupils.keys() | _by_pupil(classroom, reading).keys()) <= MOST_PUPILS


def add_reading(classroom: Classroom, reading: Reading, shown: str | None) -> Work[AddingReport]:
    """Codes are collected for the task that comes with them, or else for the one `shown`."""
    report: AddingReport = {
        "enrolled": 0,
        "known": [],
        "respelt": [],
        "repeated": [],
        "unused": [
            {"name": name, "code": code.text[:_LONGEST_QUOTE], "fault": code.fault}
            for name, codes, *_ in reading.entries
            for code in codes
            if code.fault or not name
        ],
        "left_out": reading.left_out,
        "tasks": _add_tasks(classroom, reading),
        "task_faults": reading.task_faults,
    }
    pupils = _by_pupil(classroom, reading)
    tasks = classroom.tasks
    shown = classroom.own_fragment(reading.tasks[-1]) if reading.tasks else shown
    collected = shown if shown in tasks else next(reversed(tasks), None)
    asked = {thing for task in tasks.values() for thing in things_of(task)}
    for at, (key, entries) in enumerate(pupils.items()):
        known = classroom.pupils.get(key)
        name = known.name if known else entries[0].name
        if known:
            report["known"].append(name)
        else:
            report["enrolled"] += 1
        if len(entries) > 1:
            report["repeated"].append({"name": name, "lines": len(entries)})
        respelt = dict.fromkeys(each.name for each in entries if name_key(each.name) != key)
        report["respelt"] += ({"written": written, "name": name} for written in respelt)
        awards = frozenset().union(*(code.awards for entry in entries for code in entry.codes))
        # A form's sheet is pasted whole each week, with its old codes.
        new = awards - known.awards if known else awards
        handed_in: frozenset[str] = frozenset()
        if (counted_for := entries[0].counted_for) is not None:
            handed_in = frozenset(map(task_key, counted_for))
        elif new and not collected:
            handed_in = frozenset([BEFORE_ANY_TASK])
        elif new and collected and not _is_for_another(new, tasks[collected], asked):
            handed_in = frozenset([task_key(collected)])
        spellings = (spelling for entry in entries for spelling in entry.spellings)
        classroom.enrol(name, awards, spellings, handed_in)
        yield at / len(pupils)
    return report


def _is_for_another(new: frozenset[str], task: Task, asked: set[str]) -> bool:
    """A late code shows another task's work, and none of this one's."""
    return new.isdisjoint(things_of(task)) and not new.isdisjoint(asked)


def _add_tasks(classroom: Classroom, reading: Reading) -> int:
    """Gives how many are new. On a wiped device, this week's may have come before the file."""
    had = classroom.tasks
    is_own_file = reading.tasks and any(entry.counted_for for entry in reading.entries)
    if is_own_file and classroom.own_fragment(reading.tasks[0]) not in had:
        for fragment in had:
            classroom.remove_task(fragment)
    for task in (*reading.tasks, *had.values()):
        classroom.add_task(task)
    return len(classroom.tasks) - len(had)


def _by_pupil(classroom: Classroom, reading: Reading) -> dict[str, list[Entry]]:
    pupils: dict[str, list[Entry]] = {}
    for entry in reading.entries:
        if entry.name:
            pupils.setdefault(classroom.key_for(entry.name), []).append(entry)
    return pupils
