"""A page of the teacher's pack that is made to be printed."""

from site_src.content.page import Page
from site_src.content.reading_pages import COMMON


def printable(name: str, template: str, **context: object) -> Page:
    path = f"teachers/{name}.html"
    return Page(path, f"teachers/{template}.html", {**COMMON, **context}, "paper", ("paper",))
