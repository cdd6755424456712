"""A class against one task, or against the whole term."""

from typing import Literal, TypedDict

from py_engine.classes.records import Classroom, Pupil
from py_engine.progress.tasks import Task, things_of

# A code holds a pupil's whole term and no date, so last week's code reads as "not_started".
PupilState = Literal["no_code", "not_started", "started", "finished"]

ColumnKind = Literal["thing", "extra", "task", "lesson", "set", "star"]

COUNTED: tuple[ColumnKind, ...] = ("lesson", "set", "star")
_TEACHING = ("lesson:", "set:")


class GridColumn(TypedDict):
    kind: ColumnKind
    name: str  # a thing's award, or a task's fragment
    most: int  # what a cell holds once it is complete; 0 for a plain count
    total: int  # of the pupils who have completed it, or else of the counts


class GridRow(TypedDict):
    name: str
    code: str | None
    cells: list[int]
    done: int  # of the things that were set, extras aside
    state: PupilState


class HardestThing(TypedDict):
    award: str
    missing: int  # of the pupils who have a code


class ClassGrid(TypedDict):
    columns: list[GridColumn]
    rows: list[GridRow]
    things: int
    with_code: int
    finished: int
    hardest: HardestThing | None


def task_grid(classroom: Classroom, task: Task) -> ClassGrid:
    things = things_of(task)
    columns = [_column("extra" if each == task["extra"] else "thing", each, 1) for each in things]
    pupils = list(classroom.pupils.values())
    cells = [[int(thing in pupil.awards) for thing in things] for pupil in pupils]
    return _grid(pupils, task["items"], columns, cells)


def term_grid(classroom: Classroom) -> ClassGrid:
    tasks = classroom.tasks
    columns = [_column("task", fragment, len(task["items"])) for fragment, task in tasks.items()]
    columns += [_column(kind, "", 0) for kind in COUNTED]
    pupils = list(classroom.pupils.values())
    cells = []
    for pupil in pupils:
        kinds = [award.partition(":")[0] for award in pupil.awards]
        done = [len(pupil.awards.intersection(task["items"])) for task in tasks.values()]
        cells.append([*done, *map(kinds.count, COUNTED)])
    items = [*dict.fromkeys(item for task in tasks.values() for item in task["items"])]
    return _grid(pupils, items, columns, cells)


def _column(kind: ColumnKind, name: str, most: int) -> GridColumn:
    return {"kind": kind, "name": name, "most": most, "total": 0}


def _grid(
    pupils: list[Pupil], items: list[str], columns: list[GridColumn], cells: list[list[int]]
) -> ClassGrid:
    for at, column in enumerate(columns):
        counts = [row[at] for row in cells]
        column["total"] = counts.count(column["most"]) if column["most"] else sum(counts)
    rows = [_row(pupil, items, own) for pupil, own in zip(pupils, cells, strict=True)]
    with_code = [pupil for pupil in pupils if pupil.code]
    return {
        "columns": columns,
        "rows": rows,
        "things": len(items),
        "with_code": len(with_code),
        "finished": sum(row["state"] == "finished" for row in rows),
        "hardest": _hardest(with_code, items),
    }


def _row(pupil: Pupil, items: list[str], cells: list[int]) -> GridRow:
    done = len(pupil.awards.intersection(items))
    state: PupilState = "started"
    if not pupil.code:
        state = "no_code"
    elif items and done == len(items):
        state = "finished"
    elif items and not done:
        state = "not_started"
    return {"name": pupil.name, "code": pupil.code, "cells": cells, "done": done, "state": state}


def _hardest(pupils: list[Pupil], items: list[str]) -> HardestThing | None:
    """The earliest that most lack. A game teaches no one idea, so it comes last."""
    missing = {item: sum(item not in pupil.awards for pupil in pupils) for item in items}
    lacking = [item for item in items if missing[item]]
    if not lacking:
        return None
    award = max(lacking, key=lambda item: (item.startswith(_TEACHING), missing[item]))
    return {"award": award, "missing": missing[award]}
