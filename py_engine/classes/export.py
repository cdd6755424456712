"""A class as the rows of a CSV file, which `reading.py` reads back."""

from typing import TypedDict

from py_engine.classes.cells import guarded
from py_engine.classes.grid import COUNTED, term_grid
from py_engine.classes.names import plain_words
from py_engine.classes.records import Classroom


class SheetHeadings(TypedDict):
    """In the page's language."""

    name: str
    code: str
    group: str  # the class
    counted: dict[str, str]
    tasks: dict[str, str]  # by fragment


def sheet_of(classroom: Classroom, headings: SheetHeadings) -> list[list[str]]:
    """One header and a row a pupil, so that it can be sorted. A task's link is in its heading."""
    tasks = [
        f"{headings['tasks'].get(fragment, task['title'])} (task.html#{fragment})".strip()
        for fragment, task in classroom.tasks.items()
    ]
    counted = [headings["counted"][kind] for kind in COUNTED]
    sheet = [
        [*map(guarded, [headings["name"], headings["code"], headings["group"], *tasks, *counted])]
    ]
    for row in sorted(term_grid(classroom)["rows"], key=lambda row: plain_words(row["name"])):
        texts = (row["name"], row["code"] or "", classroom.name)
        counts = (str(cell) if row["code"] else "" for cell in row["cells"])
        sheet.append([*map(guarded, texts), *counts])
    return sheet
