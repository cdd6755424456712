"""The page on which a teacher makes links."""

from py_engine.progress.ladders import LADDERS
from py_engine.progress.tasks import LONGEST_TITLE, MOST_THINGS
from site_src.content.games import GAMES
from site_src.content.page import Page
from site_src.content.reading_pages import COMMON
from site_src.content.task_items import ITEMS


def link_maker_page() -> Page:
    context = {
        **COMMON,
        "game_choices": [(game.name, game.title) for game in GAMES],
        "ladders": LADDERS,
        "things": ITEMS.values(),
        "most_things": MOST_THINGS,
        "longest_title": LONGEST_TITLE,
    }
    return Page("teachers/embed.html", "teachers/embed.html", context, "embed", ("link-maker",))
