"""The teacher's front page, and the unit of lessons."""

from py_engine import Game
from site_src.content.cast import certificate_of
from site_src.content.page import Page
from site_src.content.reading_pages import COMMON
from site_src.content.scenes import MillScene, SowingScene
from site_src.content.task_items import ITEMS
from site_src.content.unit import PLANS
from site_src.content.unit.cards import CARDS
from site_src.content.unit.origins import PLACES
from site_src.content.unit.plan import GRADES
from site_src.content.worksheets import WORKSHEETS

_UNIT = {
    **COMMON,
    "plans": PLANS,
    "grades": GRADES,
    "places": PLACES,
    "task_items": ITEMS,
    "worksheets": {sheet.name: sheet for sheet in WORKSHEETS},
}


def _unit_page(name: str, template: str, script: str = "paper", **context: object) -> Page:
    path, template = f"teachers/{name}.html", f"teachers/unit/{template}.html"
    return Page(path, template, {**_UNIT, **context}, script, ("paper", "unit"))


def teacher_pages() -> list[Page]:
    index = {**_UNIT, "certificate_of": certificate_of}
    openings = {
        "oware": SowingScene(Game.start("oware")),
        "morris": MillScene(Game.start("morris")),
        "morabaraba": MillScene(Game.start("morabaraba-tournament")),
    }
    return [
        Page("teachers/index.html", "teachers/index.html", index, styles=("teachers",)),
        _unit_page("unit", "overview"),
        *(
            _unit_page(plan.name, "plan", "unit", plan=plan, number=number)
            for number, plan in enumerate(PLANS, 1)
        ),
        _unit_page("rubric", "rubric"),
        _unit_page("cards", "cards", cards=CARDS),
        _unit_page("letter", "letter", "unit", scenes=openings),
    ]
