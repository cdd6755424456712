"""The teacher's pack: lesson plans, worksheets, certificates and the link maker."""

from pathlib import PurePosixPath

from py_engine.progress.ladders import LADDERS
from site_src.content.cast import CASTS, certificate_of
from site_src.content.games import GAMES, GameInfo
from site_src.content.lesson_plans import PLANS
from site_src.content.page import Page
from site_src.content.reading_pages import COMMON
from site_src.content.worksheets import WORKSHEETS


def _printable(name: str, template: str, **context: object) -> Page:
    path = f"teachers/{name}.html"
    return Page(path, f"teachers/{template}.html", {**COMMON, **context}, "paper", ("paper",))


def _ladder_certificate(game: GameInfo) -> Page:
    name = PurePosixPath(certificate_of(game.name)).stem
    return _printable(name, "certificate_ladder", game=game, ladder=CASTS[game.name])


def teacher_pages() -> list[Page]:
    index = {**COMMON, "plans": PLANS, "worksheets": WORKSHEETS, "certificate_of": certificate_of}
    game_choices = [(game.name, game.title) for game in GAMES]
    embed = {**COMMON, "game_choices": game_choices, "ladders": LADDERS}
    return [
        Page("teachers/index.html", "teachers/index.html", index, styles=("teachers",)),
        Page("teachers/embed.html", "teachers/embed.html", embed, "embed", ("teachers",)),
        *(_printable(plan.name, f"plans/{plan.name}", plan=plan) for plan in PLANS),
        *(
            _printable(f"{kind}-{sheet.name}", "worksheet", sheet=sheet, is_key=kind == "answers")
            for sheet in WORKSHEETS
            for kind in ("worksheet", "answers")
        ),
        _printable("certificate-course", "certificate_course"),
        *map(_ladder_certificate, GAMES),
    ]
