"""A class against one task, or against the whole term."""

from itertools import takewhile
from typing import Literal, NotRequired, TypedDict

from py_engine.classes.records import BEFORE_ANY_TASK, Classroom, Pupil, task_key
from py_engine.progress.game_awards import implied_by
from py_engine.progress.tasks import things_of

# An "old_code" is one that came for an earlier task.
PupilState = Literal["no_code", "old_code", "not_started", "started", "finished"]

ColumnKind = Literal["thing", "extra", "task", "lesson", "set", "star"]

COUNTED: tuple[ColumnKind, ...] = ("lesson", "set", "star")
_TEACHING = ("lesson:", "set:")

_Cells = list[list[int | None]]


class GridColumn(TypedDict):
    kind: ColumnKind
    name: str  # a thing's award, or a task's fragment
    most: int  # what a cell holds once it is complete; 0 for a plain count
    total: int  # of the pupils who have completed it, or else of the counts
    asked_before: NotRequired[str]  # by the task with this fragment, so that a tick may be old


class GridRow(TypedDict):
    name: str
    spellings: list[str]
    code: str | None
    cells: list[int | None]  # None under a task with nothing done, and nothing handed in
    done: int  # of the things that were set, extras aside
    state: PupilState


class HardestThing(TypedDict):
    award: str
    missing: int
    among: int  # the pupils who have handed in for its task


class ClassGrid(TypedDict):
    columns: list[GridColumn]
    rows: list[GridRow]
    things: int
    finished: int
    hardest: HardestThing | None


def task_grid(classroom: Classroom, fragment: str) -> ClassGrid:
    task, earlier = classroom.tasks[fragment], _asked_before(classroom, fragment)
    things = things_of(task)
    columns = [_column("extra" if each == task["extra"] else "thing", each, 1) for each in things]
    for column in columns:
        if column["name"] in earlier:
            column["asked_before"] = earlier[column["name"]]
    pupils = list(classroom.pupils.values())
    cells: _Cells = [[int(thing in pupil.awards) for thing in things] for pupil in pupils]
    handed_in = handed_in_for(classroom, fragment)
    return _grid(pupils, dict.fromkeys(task["items"], handed_in), columns, cells, handed_in)


def term_grid(classroom: Classroom) -> ClassGrid:
    tasks = classroom.tasks
    columns = [_column("task", fragment, len(task["items"])) for fragment, task in tasks.items()]
    columns += [_column(kind, "", 0) for kind in COUNTED]
    pupils = list(classroom.pupils.values())
    handed_in = {fragment: handed_in_for(classroom, fragment) for fragment in tasks}
    cells: _Cells = []
    for pupil in pupils:
        kinds = [award.partition(":")[0] for award in pupil.awards]
        done = [
            len(pupil.awards.intersection(task["items"]))
            or (0 if pupil.name in handed_in[fragment] else None)
            for fragment, task in tasks.items()
        ]
        cells.append([*done, *map(kinds.count, COUNTED)])
    items: dict[str, set[str]] = {}
    for fragment, task in tasks.items():
        for item in task["items"]:
            items.setdefault(item, set()).update(handed_in[fragment])
    return _grid(pupils, items, columns, cells, {pupil.name for pupil in pupils if pupil.code})


def handed_in_for(classroom: Classroom, fragment: str) -> set[str]:
    """Their names. A code has no date, so it must have come for this task, or show its work."""
    earlier = _asked_before(classroom, fragment)
    keys = {task_key(fragment)} if earlier else {task_key(fragment), BEFORE_ANY_TASK}
    # Anyone may have finished a game in any week.
    own = {
        thing
        for thing in things_of(classroom.tasks[fragment])
        if thing not in earlier and not thing.startswith("played:")
    }
    return {
        pupil.name
        for pupil in classroom.pupils.values()
        if pupil.code and (keys & pupil.handed_in or own & pupil.awards)
    }


def _asked_before(classroom: Classroom, fragment: str) -> dict[str, str]:
    """Each thing of the tasks before this one, with the first of them to ask for it."""
    asked: dict[str, str] = {}
    for each, task in takewhile(lambda each: each[0] != fragment, classroom.tasks.items()):
        things = things_of(task)
        asked = dict.fromkeys([*things, *implied_by(things)], each) | asked
    return asked


def _column(kind: ColumnKind, name: str, most: int) -> GridColumn:
    return {"kind": kind, "name": name, "most": most, "total": 0}


def _grid(
    pupils: list[Pupil],
    items: dict[str, set[str]],
    columns: list[GridColumn],
    cells: _Cells,
    handed_in: set[str],
) -> ClassGrid:
    """`items` has the things that were set, each with the names of those who handed in for it."""
    for at, column in enumerate(columns):
        counts = [row[at] or 0 for row in cells]
        column["total"] = counts.count(column["most"]) if column["most"] else sum(counts)
    rows = [
        _row(pupil, [*items], own, has_handed_in=pupil.name in handed_in)
        for pupil, own in zip(pupils, cells, strict=True)
    ]
    return {
        "columns": columns,
        "rows": rows,
        "things": len(items),
        "finished": sum(row["state"] == "finished" for row in rows),
        "hardest": _hardest(pupils, items),
    }


def _row(
    pupil: Pupil, items: list[str], cells: list[int | None], *, has_handed_in: bool
) -> GridRow:
    done = len(pupil.awards.intersection(items))
    state: PupilState = "started"
    if not pupil.code:
        state = "no_code"
    elif not has_handed_in:
        state = "old_code"
    elif items and done == len(items):
        state = "finished"
    elif items and not done:
        state = "not_started"
    return {
        "name": pupil.name,
        "spellings": list(pupil.spellings),
        "code": pupil.code,
        "cells": cells,
        "done": done,
        "state": state,
    }


def _hardest(pupils: list[Pupil], items: dict[str, set[str]]) -> HardestThing | None:
    """The earliest that most lack. A game teaches no one idea, so it comes last."""
    missing = {
        item: sum(pupil.name in names and item not in pupil.awards for pupil in pupils)
        for item, names in items.items()
    }
    lacking = [item for item in items if missing[item]]
    if not lacking:
        return None
    award = max(lacking, key=lambda item: (item.startswith(_TEACHING), missing[item]))
    return {"award": award, "missing": missing[award], "among": len(items[award])}
