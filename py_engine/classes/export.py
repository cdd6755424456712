"""A class as the rows of a CSV file, which `reading.py` reads back."""

from typing import TypedDict

from py_engine.classes.cells import BETWEEN_NAMES, guarded
from py_engine.classes.grid import COUNTED, handed_in_for, term_grid
from py_engine.classes.names import plain_words
from py_engine.classes.records import Classroom


class SheetHeadings(TypedDict):
    """In the page's language."""

    name: str
    code: str
    group: str  # the class
    spellings: str
    counted: dict[str, str]
    tasks: dict[str, str]  # by fragment


def sheet_of(classroom: Classroom, headings: SheetHeadings) -> list[list[str]]:
    """One header and a row a pupil, so that it can be sorted. A task's link is in its heading."""
    tasks = [
        f"{headings['tasks'].get(fragment, task['title'])} (task.html#{fragment})".strip()
        for fragment, task in classroom.tasks.items()
    ]
    counted = [headings["counted"][kind] for kind in COUNTED]
    header = [headings["name"], headings["code"], headings["group"], *tasks, *counted]
    sheet = [[*map(guarded, [*header, headings["spellings"]])]]
    handed_in = [handed_in_for(classroom, fragment) for fragment in classroom.tasks]
    for row in sorted(term_grid(classroom)["rows"], key=lambda row: plain_words(row["name"])):
        texts = (row["name"], row["code"] or "", classroom.name)
        # A task's cell is empty until something is handed in for it.
        known = [row["name"] in names for names in handed_in] + [bool(row["code"])] * len(counted)
        counts = (str(cell) if each else "" for cell, each in zip(row["cells"], known, strict=True))
        sheet.append([*map(guarded, texts), *counts, guarded(BETWEEN_NAMES.join(row["spellings"]))])
    return sheet if any(row[-1] for row in sheet[1:]) else [row[:-1] for row in sheet]
