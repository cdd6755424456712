"""The home page and the three game pages."""

from py_engine import files
from py_engine.coach.hints import HINTS_EACH
from py_engine.match.forecast import forecast_of
from py_engine.match.progress_file import LARGEST_FILE
from py_engine.progress.ladders import LADDERS
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.records import Saves
from py_engine.saves.store import Store
from py_engine.views.opening import opening_of
from site_src.content.cast import CASTS, COMPUTERS, certificate_of
from site_src.content.games import GAMES, GameInfo, point_xy
from site_src.content.page import Page


def _game_context(game: GameInfo) -> dict[str, object]:
    """What game/screen.html is rendered from."""
    usual = opening_of(game.name)
    openings = {variant.rules: opening_of(variant.rules) for variant in game.variants}
    others = {rules: opening for rules, opening in openings.items() if opening != usual}
    return {
        "game": game,
        "point_xy": point_xy,
        "ladder": CASTS[game.name],
        "certificate": certificate_of(game.name),
        "computers": COMPUTERS,
        "ladder_greets": LADDERS[game.name].greets,
        "games": GAMES,
        "largest_progress_file": LARGEST_FILE,
        "largest_game_file": files.LARGEST_FILE,
        "late_page_data": {
            "after": {rules: opening["after"] for rules, opening in others.items()},
            "suffixes": {variant.rules: variant.suffix for variant in game.variants},
        },
        "page_data": {
            "gameName": game.name,
            "forecast": forecast_of(Saves(Store({})), game.name),
            "ruleSets": rule_sets_of(game.name),
            "opening": usual,
            "otherTaps": {rules: opening["taps"] for rules, opening in others.items()},
            "otherScenes": {
                rules: opening["scene"]
                for rules, opening in others.items()
                if opening["scene"] != usual["scene"]
            },
            "hintsEach": HINTS_EACH,
        },
    }


def play_pages() -> list[Page]:
    home = Page(
        "index.html", "home.html", {"games": GAMES, "point_xy": point_xy}, "home", ("home",)
    )
    return [
        home,
        Page("from-frame.html", "own_tab/arrival.html", script="arrival", styles=("arrival",)),
        *(
            Page(
                f"{game.name}/index.html",
                "game/page.html",
                _game_context(game),
                "game",
                ("game",),
                extras="game/extras.html",
            )
            for game in GAMES
        ),
    ]
