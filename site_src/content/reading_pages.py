"""How to play each game, where it comes from, and its paper board."""

from collections.abc import Mapping
from functools import partial

from py_engine import RULE_SETS, Game
from py_engine.coach.hints import HINTS_EACH
from py_engine.mill.rules import MillRules
from py_engine.sowing.rules import MAJORITY, SEEDS, SEEDS_A_PIT
from site_src.content.cast import CASTS
from site_src.content.games import GAMES, GameInfo, point_xy
from site_src.content.maps import MAPS
from site_src.content.page import Page
from site_src.content.scenes import DRAWING, MillScene, RelayScene, Scene, SowingScene

RELAY_RULES = "nam-nam"
FIRST_MILL_RULES = "three-mens-morris"

# What every page of reading or printing is rendered from.
COMMON: dict[str, object] = {
    **DRAWING,
    "games": {game.name: game for game in GAMES},
    "rule_sets": RULE_SETS,
    "casts": CASTS,
    "maps": MAPS,
    "hints_each": HINTS_EACH,
    "seeds": SEEDS,
    "seeds_a_pit": SEEDS_A_PIT,
    "majority": MAJORITY,
}


def mill_scenes(rules: str) -> dict[str, MillScene]:
    shuttle = MillScene.sliding(rules, "a1 a4 a7 d5 d6", "c3 d2 e4 g1 g4", "a7-d7xd2")
    return {
        "place": MillScene.placing(rules, "d6", "f4", "b4"),
        "mill": MillScene.placing(rules, "a7 d7", "d2 f4", "g7xd2"),
        "safe": MillScene.placing(rules, "a7 d7 b4", "b2 d2 f2 e4", "g7xe4"),
        "slide": MillScene.sliding(rules, "a7 b4 d5 e3 d1", "g4 f6 c5 b2 d3", "a7-d7"),
        "fly": MillScene.sliding(rules, "a7 d6 g1", "b4 d2 f4 e5 a1", "g1-d5"),
        "two_left": MillScene.sliding(rules, "a7 d7 g4 b4 d2", "c5 e3 f2", "g4-g7xe3"),
        "stuck": MillScene.sliding(rules, "g7 d6 c5 b4 d1", "a7 d7 b6 a4", "d1-a1"),
        "shuttle": shuttle,
        "shuttle_back": shuttle.then("g4-f4"),
        **_own_lines(rules),
    }


def _own_lines(rules: str) -> dict[str, MillScene]:
    """What a board's added lines are for."""
    if rules == "morabaraba-tournament":
        return {
            "added_mill": MillScene.placing(rules, "a7 b6", "d2 f4", "c5xd2"),
            "added_slide": MillScene.sliding(rules, "g1 b4 d6 e5", "a7 c3 d1 g7", "g1-f2"),
        }
    if rules != "morabaraba-sesotho":
        return {}
    return {
        "added_mill": MillScene.placing(rules, "d3 d5", "b6 f4", "d4xf4"),
        "added_slide": MillScene.sliding(rules, "g1 b4 d6 e5", "a7 c3 d1 g7", "g1-f2"),
    }


def first_mill_scenes(rules: str) -> dict[str, MillScene]:
    return {
        "place": MillScene.placing(rules, "a7", "d1", "g4"),
        "mill": MillScene.placing(rules, "a1 d4", "a4 d1", "g7"),
        "block": MillScene.placing(rules, "a4 d1", "a7 d7", "g7"),
        "slide": MillScene.sliding(rules, "a1 d7 g4", "a7 g1 g7", "a1-d4"),
    }


def sowing_scenes(rules: str = "oware") -> dict[str, SowingScene]:
    # A forbidden slam is drawn as the move that it would be.
    slam_rules = rules if rules == "oware-slam" else "oware"
    # The example shows the stores, which must be short of a win.
    example = (4, 3, 5, 4, 5, 2) if rules == "oware-to-10" else (2, 0, 3, 1, 5, 2)
    return {
        "sow": SowingScene(Game.start("oware"), "D"),
        "single": SowingScene.of((3, 5, 0, 4, 3, 1), (5, 1, 4, 6, 0, 4), "E"),
        "run": SowingScene.of((4, 1, 3, 0, 2, 4), (4, 2, 1, 2, 5, 3), "F"),
        "example": SowingScene.of(example, (1, 4, 1, 2, 5, 3), "E", rules),
        "lap": SowingScene.of((1, 0, 13, 2, 0, 1), (3, 0, 4, 3, 1, 2), "C"),
        "feed": SowingScene.of((2, 1, 0, 1, 3, 0), (0, 0, 0, 0, 0, 0), "E"),
        "slam": SowingScene.of((3, 1, 0, 2, 0, 2), (1, 2, 0, 0, 0, 0), "F", slam_rules),
    }


def relay_scenes() -> dict[str, SowingScene]:
    def scene(south: tuple[int, ...], north: tuple[int, ...], move: str) -> RelayScene:
        return RelayScene.of(south, north, move, RELAY_RULES)

    first, second, *_, last = RelayScene(Game.start(RELAY_RULES), "A").handfuls
    example = scene((1, 2, 0, 2, 5, 2), (3, 6, 3, 1, 2, 5), "B").handfuls
    return {
        "sow": first,
        "relay": second,
        "stop": last,
        "four": scene((2, 0, 5, 1, 3, 1), (6, 3, 2, 0, 7, 2), "E"),
        "passing": scene((2, 0, 5, 1, 2, 3), (3, 1, 0, 6, 7, 2), "F"),
        "last": scene((0, 1, 0, 0, 0, 1), (3, 0, 2, 0, 1, 0), "F"),
        **{f"example-{number}": handful for number, handful in enumerate(example)},
    }


def _version_pages(game: GameInfo) -> list[Page]:
    """The rules and the paper board of one way to play."""
    rules = RULE_SETS[game.variant.rules]
    scenes: Mapping[str, Scene]
    if isinstance(rules, MillRules) and rules.first_mill_wins:
        scenes, text, board = first_mill_scenes(rules.name), FIRST_MILL_RULES, "mill_board"
    elif isinstance(rules, MillRules):
        scenes, text, board = mill_scenes(rules.name), game.name, "mill_board"
    elif rules.relays:
        scenes, text, board = relay_scenes(), RELAY_RULES, "sowing_board"
    else:
        scenes, text, board = sowing_scenes(rules.name), game.name, "sowing_board"
    context = {**COMMON, "game": game, "rules": rules, "scenes": scenes}
    folder, suffix = game.name, game.variant.suffix
    return [
        Page(
            f"{folder}/rules{suffix}.html",
            f"reading/rules/{text}.html",
            {**context, "point_xy": partial(point_xy, board=game.board)},
            styles=("reading",),
        ),
        Page(f"{folder}/print{suffix}.html", f"paper/{board}.html", context, "paper", ("paper",)),
    ]


def _history_page(game: GameInfo) -> Page:
    name, context = game.name, {**COMMON, "game": game}
    return Page(
        f"{name}/history.html", f"reading/history/{name}.html", context, styles=("reading",)
    )


def reading_pages() -> list[Page]:
    return [
        *(page for game in GAMES for each in game.versions for page in _version_pages(each)),
        *map(_history_page, GAMES),
        Page("accessibility/index.html", "access/statement.html", styles=("reading",)),
        Page("print/index.html", "paper/index.html", COMMON, styles=("reading",)),
    ]
