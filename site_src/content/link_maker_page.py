"""The page on which a teacher makes links."""

from py_engine.progress.ladders import LADDERS
from site_src.content.games import GAMES
from site_src.content.page import Page
from site_src.content.reading_pages import COMMON


def link_maker_page() -> Page:
    game_choices = [(game.name, game.title) for game in GAMES]
    context = {**COMMON, "game_choices": game_choices, "ladders": LADDERS}
    return Page("teachers/embed.html", "teachers/embed.html", context, "embed", ("teachers",))
