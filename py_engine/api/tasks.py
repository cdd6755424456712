"""What a task's page asks."""

from typing import Literal, TypedDict

from py_engine.progress.code import held_in
from py_engine.progress.tasks import BadTask, Task, TaskFault, TaskStanding, read_task, standing_in
from py_engine.saves.records import Saves


class AboutTask(TypedDict):
    fragment: str


class GoodTask(TaskStanding):
    kind: Literal["good"]
    task: Task


class FaultyTask(TypedDict):
    kind: Literal["faulty"]
    fault: TaskFault


def look_at_task(saves: Saves, request: AboutTask) -> GoodTask | FaultyTask:
    try:
        task = read_task(request["fragment"])
    except BadTask as error:
        return {"kind": "faulty", "fault": error.fault}
    return {"kind": "good", "task": task, **standing_in(task, held_in(saves))}
