"""Where the monkey goes, and what each screen is called.

A route is the names of controls, as finger.js gives them. One that is not there is passed over.
"""

from functools import partial
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from py_engine.rule_sets import GAMES, RULE_SETS
from tools.monkey.games import LESSONS, PUZZLE_SETS
from tools.monkey.merits import RUNGS, SHORT_GAMES
from tools.monkey.pocket import Pocket
from tools.monkey.tab import Sight

ELSEWHERE = "other pages"
GOOD_MOVE = "good-move"

_PAGES = {
    "index.html": "home",
    "task.html": "task",
    "slip.html": "slip",
    "teachers/class.html": "class page",
    "teachers/embed.html": "link maker",
    "grown-ups/index.html": "grown-ups",
    "grown-ups/summary.html": "summary",
}
_EXERCISES = {"step": "lesson", "mistake": "own puzzle", "mistakes": "own puzzle"}
_OTHER = "more other-things"
_SHARE = f"{_OTHER} share-and-open"
_LOOK_BACK = "look-back moment good-move moment better good-move"

NEW_PLAYER = "more players add-player label field confirm"
OTHER_PLAYER = "more players player"
# Ways to what lies too deep for random taps.
ERRANDS = {
    "table": [
        f"{_SHARE} study-game step-back target target study-more comment field keep-comment",
        f"{_SHARE} studies reopen-study",
        f"{_SHARE} studies discard yes",
        f"{_SHARE} set-up",
        f"{_SHARE} share copy-link save-game close",
        f"{_SHARE} open-game field read-moves study-file play-on relaxed",
        f"{_SHARE} open-game pick-file coach-game study-file",
        f"{_OTHER} progress-file backup close close close",
        f"{_OTHER} progress-file restore yes close close close",
        f"{_OTHER} games resume",
        f"{_OTHER} games discard yes resume",
        f"{_OTHER} careful close close",
        "more code copy-code field confirm close close",
        "more stop yes",
    ],
    "ending": [_LOOK_BACK, "look-back moment try-again", "look-back review", "more undo-ending"],
    "study": ["study-more remove-variation yes", "study-more share-study save-game close"],
    "task": ["code copy-code-link close", "code exit", "have-code field confirm close"],
    "class page": ["field add-pupils", "add-task field confirm", "export-csv import-csv"],
    "grown-ups": ["select select unlock", "select ask erase"],
}


class Visit(NamedTuple):
    address: str
    route: str = ""
    actions: int = 40
    skill: float = 0.3  # the share of actions at a board that are good moves


def screen_of(sight: Sight, site: str) -> str:
    if sight["dialog"]:
        return f"dialog: {sight['dialog']}"
    path, board = path_of(sight, site), sight["board"]
    if path.endswith("learn.html"):
        option = urlsplit(sight["address"]).fragment.partition("=")[0]
        return _EXERCISES.get(option, "puzzle") if board else "trail"
    if sight["hasLadder"]:
        return f"ladder: {path.partition('/')[0]}"
    if not board:
        return _PAGES.get(path, ELSEWHERE)
    if "mode" in board:
        return board["mode"]
    if board["state"] == "over":
        return "ending"
    if "facing" in board:
        return "table: face to face"
    return "table: short game" if sight["rules"] in SHORT_GAMES else f"table: {board['board']}"


def path_of(sight: Sight, site: str) -> str:
    """Without its language's folder."""
    path = sight["address"].removeprefix(site).partition("#")[0]
    return path[3:] if path[2:3] == "/" else path


def visits(chance: Random, pocket: Pocket) -> list[Visit]:
    """One of each kind, in a random order."""

    def table(rules: str, options: str) -> str:
        return f"{RULE_SETS[rules].game}/index.html#rules={rules}&{options}"

    def late_in(rules: str, options: str) -> str:
        return table(rules, f"{options}&moves={','.join(pocket.game(rules, 14).moves)}")

    game, rules = partial(chance.choice, GAMES), partial(chance.choice, [*RULE_SETS])
    computer = chance.choice(["relaxed"] * 4 + ["thinking"] * 3 + [*RUNGS[:4], "master"])
    view = chance.choice(["", "&view=whiteboard", "&helper=guess", "&hints=off"])
    lesson, puzzles = chance.choice([*LESSONS]), chance.choice([*PUZZLE_SETS])
    slip = f"slip.html#code={pocket.code()}&picture=cat"
    all_visits = [
        Visit(table(rules(), f"opponent={computer}{view}"), actions=70),
        Visit(table(rules(), "opponent=friend"), actions=60),
        Visit(table(rules(), "opponent=friend"), "face-to-face sit-down"),
        Visit(table(chance.choice(SHORT_GAMES), "opponent=ladder"), actions=50, skill=0.5),
        Visit(f"{game()}/index.html", "new ladder button button practice button practice climb"),
        Visit(f"{game()}/index.html#opponent=ladder", actions=70, skill=0.96),
        Visit(f"{game()}/index.html#opponent=ladder-2&from=task", actions=50, skill=0.96),
        Visit(late_in(rules(), "opponent=relaxed"), f"good-move more stop yes {_LOOK_BACK}"),
        Visit(late_in(rules(), "view=study"), actions=60),
        Visit(table(rules(), "opponent=friend"), f"{_SHARE} set-up"),
        Visit(f"{lesson[0]}/learn.html#step={lesson[1]}", actions=50, skill=0.5),
        Visit(f"{puzzles[0]}/learn.html#set={puzzles[1]}", actions=50, skill=0.6),
        Visit(f"{game()}/learn.html#{chance.choice(['', 'mistakes'])}", actions=30),
        Visit(f"task.html#{pocket.task()}", "onward", actions=50, skill=0.7),
        Visit(f"index.html#code={pocket.code()}", "add-code close have-code field confirm", 20),
        Visit(f"teachers/class.html#{pocket.task()}", "confirm field add-pupils", 50),
        Visit("teachers/embed.html#make=task", "thing thing", actions=25),
        Visit("grown-ups/index.html", actions=15),
        Visit(chance.choice([slip, "grown-ups/summary.html", "teachers/embed.html"]), actions=5),
    ]
    return chance.sample(all_visits, len(all_visits))
