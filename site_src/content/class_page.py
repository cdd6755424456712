"""The page on which a teacher keeps a class."""

from py_engine.classes.names import LONGEST_NAME
from py_engine.classes.reading import LARGEST_INPUT, MOST_ROWS
from site_src.content.page import Page
from site_src.content.task_items import ITEMS


def class_page() -> Page:
    limits = {"rows": MOST_ROWS, "bytes": LARGEST_INPUT, "name": LONGEST_NAME}
    context = {"items": ITEMS, "limits": limits}
    return Page("teachers/class.html", "teachers/class.html", context, "class", ("class",))
