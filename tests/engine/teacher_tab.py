"""A stand-in for the class page. It cuts lines plainly; the page's own cutting has its own test."""

from py_engine import bridge
from py_engine.progress.code import code_of
from tests.engine.browser_tab import Tab

SOW, ROUND, COUNT = (f"lesson:oware:{step}" for step in ("sow", "round", "count"))
HEADINGS = {
    "name": "Name",
    "code": "Code",
    "group": "Class",
    "spellings": "Other spellings",
    "counted": {"lesson": "Lessons", "set": "Puzzle sets", "star": "Stars"},
    "tasks": {},
}


def code(*awards):
    return code_of(awards)


def rows_of(text):
    marks = [
        (line, next((mark for mark in "\t;" if mark in line), ",")) for line in text.split("\n")
    ]
    return [{"cells": line.split(mark), "delimiter": mark} for line, mark in marks]


class TeacherTab:
    def __init__(self, storage=None, handle=bridge.handle, fresh_id="a"):
        self.tab = Tab(storage=storage, handle=handle)
        self.storage = self.tab.storage
        self.class_id = None
        self.fresh_id = fresh_id
        self.earlier = []

    def ask(self, op, **fields):
        before = dict(self.storage)
        fresh = {"id": f"{self.fresh_id}{len(before)}", "name": "My class"}
        answer = self.tab.ask(op, class_id=self.class_id, fresh=fresh, **fields)
        if writes := self.tab.reply["writes"]:
            self.earlier = [
                {"key": each["key"], "text": before.get(each["key"])} for each in writes
            ]
        if isinstance(answer, dict) and "class_id" in answer:
            self.class_id = answer["class_id"]
        return answer

    def paste(self, text, task=None):
        answer = self.ask("add_to_class", rows=rows_of(text), is_file=False, task=task)
        return answer if isinstance(answer, str) else answer["report"]

    def open_sheet(self, sheet):
        rows = [{"cells": cells, "delimiter": ","} for cells in sheet]
        return self.ask("add_to_class", rows=rows, is_file=True, task=None)

    def export(self):
        return self.ask("export_class", headings=HEADINGS)

    def undo(self):
        self.ask("undo_class_change", earlier=self.earlier)

    def look(self, task=None):
        return self.ask("look_at_class", task=task)

    @property
    def pupils(self):
        return {row["name"]: row["code"] for row in self.look()["grid"]["rows"]}
