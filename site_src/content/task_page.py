"""The page on which a child ticks off a teacher's task."""

from py_engine.progress.tasks import LONGEST_TITLE, MOST_THINGS
from site_src.content.page import Page
from site_src.content.task_items import ITEMS


def task_page() -> Page:
    context = {
        "items": ITEMS.values(),
        "limits": {"things": MOST_THINGS, "title": LONGEST_TITLE},
    }
    return Page("task.html", "task/page.html", context, "task", ("task",))
