"""The teacher's front page and lesson plans."""

from site_src.content.cast import certificate_of
from site_src.content.lesson_plans import PLANS
from site_src.content.page import Page
from site_src.content.printable import printable
from site_src.content.reading_pages import COMMON
from site_src.content.worksheets import WORKSHEETS


def teacher_pages() -> list[Page]:
    index = {**COMMON, "plans": PLANS, "worksheets": WORKSHEETS, "certificate_of": certificate_of}
    return [
        Page("teachers/index.html", "teachers/index.html", index, styles=("teachers",)),
        *(printable(plan.name, f"plans/{plan.name}", plan=plan) for plan in PLANS),
    ]
