"""Adds what was read to a class, and tells the teacher what became of each part."""

from typing import TypedDict

from py_engine.classes.names import name_key
from py_engine.classes.reading import MOST_ROWS, Entry, Reading
from py_engine.classes.records import Classroom
from py_engine.progress.code_alphabet import CodeFault
from py_engine.progress.tasks import TaskFault
from py_engine.work import Work

MOST_PUPILS = MOST_ROWS  # so that any class's file can be read back

_LONGEST_QUOTE = 70


class RepeatedName(TypedDict):
    name: str
    lines: int


class UnusedCode(TypedDict):
    name: str  # "" if it came with none
    code: str
    fault: CodeFault | None


class AddingReport(TypedDict):
    enrolled: int
    known: list[str]  # merged with a pupil whom the class had
    repeated: list[RepeatedName]  # merged with another line
    unused: list[UnusedCode]
    left_out: list[str]
    tasks: int
    task_faults: list[TaskFault]


def would_fit(classroom: Classroom, reading: Reading) -> bool:
    return len(classroom.pupils.keys() | _by_pupil(reading).keys()) <= MOST_PUPILS


def add_reading(classroom: Classroom, reading: Reading) -> Work[AddingReport]:
    report: AddingReport = {
        "enrolled": 0,
        "known": [],
        "repeated": [],
        "unused": [
            {"name": name, "code": code.text[:_LONGEST_QUOTE], "fault": code.fault}
            for name, codes in reading.entries
            for code in codes
            if code.fault or not name
        ],
        "left_out": reading.left_out,
        "tasks": sum(map(classroom.add_task, reading.tasks)),
        "task_faults": reading.task_faults,
    }
    pupils = _by_pupil(reading)
    for at, entries in enumerate(pupils.values()):
        known = classroom.find(entries[0].name)
        name = known.name if known else entries[0].name
        if known:
            report["known"].append(name)
        else:
            report["enrolled"] += 1
        if len(entries) > 1:
            report["repeated"].append({"name": name, "lines": len(entries)})
        held = (code.awards for entry in entries for code in entry.codes)
        classroom.enrol(name, frozenset().union(*held))
        yield at / len(pupils)
    return report


def _by_pupil(reading: Reading) -> dict[str, list[Entry]]:
    pupils: dict[str, list[Entry]] = {}
    for entry in reading.entries:
        if entry.name:
            pupils.setdefault(name_key(entry.name), []).append(entry)
    return pupils
