"""Each game's Learn page, and the published list of puzzles."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from py_engine.coach.hints import hint_of
from py_engine.game import Game
from py_engine.learn.exercise import Exercise
from py_engine.match.links import COURSE
from py_engine.mill.rules import MillRules
from py_engine.progress.courses import CourseProgress, Trail
from py_engine.rule_sets import RULE_SETS
from py_engine.saves.records import Saves
from py_engine.saves.store import Store
from py_engine.views.scene import scene_of
from site_src.content.cast import CASTS, COMPUTERS
from site_src.content.games import GAMES, GameInfo, point_xy
from site_src.content.lesson import Course, Lesson
from site_src.content.mill_course import mill_course
from site_src.content.oware_course import OWARE_COURSE
from site_src.content.page import N_, DataFile, Page
from site_src.content.puzzle_sets import LEVELLED, exercise_of, sets_of
from site_src.content.trails import detours_of, legs_of, lesson_stop, set_stop


@dataclass(frozen=True)
class Level:
    title: str
    icon: str


LEVELS = (
    Level(N_("Take now"), "hand-grab"),
    Level(N_("Plan a take"), "route"),
    Level(N_("Find the win"), "trophy"),
)

# By the address of a set or a level: its puzzles, by their own addresses.
_Lists = dict[str, dict[str, Exercise]]


def course_of(game: str) -> Course:
    rules = RULE_SETS[game]
    return mill_course(rules) if isinstance(rules, MillRules) else OWARE_COURSE


def puzzles_of(game: str) -> list[list[Exercise]]:
    """The game's puzzles, level by level."""
    levels: list[list[Exercise]] = [[] for _ in LEVELS]
    for puzzle in _read_puzzles():
        if puzzle["rules"] == game:
            level = 2 if puzzle["goal"] == "win" else 0 if puzzle["turns"] == 1 else 1
            levels[level].append(exercise_of(puzzle))
    return levels


def trail_of(game: str) -> Trail:
    """What the page hands the engine, to be told what is done and what comes next."""

    def positions(lists: _Lists) -> dict[str, dict[str, str]]:
        return {
            address: {each: puzzle["position"] for each, puzzle in puzzles.items()}
            for address, puzzles in lists.items()
        }

    course = course_of(game)
    return {
        "game_name": game,
        "stops": [stop for leg in legs_of(game, course) for stop in leg],
        "detours": detours_of(course),
        "basics": [lesson.name for lesson in course.basics],
        "sets": positions(_sets(game)),
        "levels": positions(_levels(game)),
    }


def learn_pages() -> list[Page]:
    return [
        Page(f"{game.name}/learn.html", "learn/page.html", _context(game), "learn", ("learn",))
        for game in GAMES
    ]


def puzzles_file() -> DataFile:
    return DataFile("puzzles.json", json.dumps(_read_puzzles(), separators=(",", ":")))


def _read_puzzles() -> list[dict[str, Any]]:
    puzzles: list[dict[str, Any]] = json.loads(LEVELLED.read_text(encoding="utf-8"))
    return puzzles


def _sets(game: str) -> _Lists:
    return {set_stop(each)["address"]: _numbered(each.name, each.puzzles) for each in sets_of(game)}


def _levels(game: str) -> _Lists:
    levels = enumerate(puzzles_of(game), 1)
    return {f"level={number}": _numbered(str(number), puzzles) for number, puzzles in levels}


def _numbered(name: str, puzzles: Sequence[Exercise]) -> dict[str, Exercise]:
    return {f"puzzle={name}-{number}": puzzle for number, puzzle in enumerate(puzzles, 1)}


def _context(game: GameInfo) -> dict[str, object]:
    course = course_of(game.name)
    return {
        "game": game,
        "point_xy": point_xy,
        "course": course,
        "legs": legs_of(game.name, course),
        "lessons": {lesson.name: lesson for lesson in course.lessons},
        "sets": {each.name: each for each in sets_of(game.name)},
        "variants": {variant.rules: variant for variant in game.variants},
        "opponents": {each.opponent: each for each in (COMPUTERS[0], *CASTS[game.name])},
        "levels": LEVELS,
        "way_back": f"from={COURSE}",
        "parts": [[*map(lesson_stop, part)] for part in course.parts],
        "set_stops": [*map(set_stop, sets_of(game.name))],
        "page_data": _page_data(game.name, course),
    }


def _page_data(game: str, course: Course) -> dict[str, object]:
    """Enough to show any address before the engine arrives, as it is on a first visit."""
    trail = trail_of(game)
    newcomer = CourseProgress(Saves(Store({})), trail)
    lists = _sets(game) | _levels(game)
    puzzles = {address: each[address] for each in lists.values() for address in each}
    stops = [stop["address"] for route in (trail["stops"], *trail["detours"]) for stop in route]
    return {
        "trail": trail,
        "firstVisit": newcomer.standing(),
        "after": {address: newcomer.after(address) for address in (*stops, *puzzles)},
        "daily": daily_puzzles(trail),
        "parts": [[_lesson_outline(game, lesson) for lesson in part] for part in course.parts],
        "puzzles": {address: _outline(puzzle) for address, puzzle in puzzles.items()},
    }


def daily_puzzles(trail: Trail) -> list[str]:
    """A puzzle for each day. The levels take turns, so that an easy day follows a hard one."""
    levels = trail["levels"].values()
    rounds = islice(zip(*map(cycle, levels), strict=True), max(map(len, levels)))
    return [address for puzzles in rounds for address in puzzles]


def _outline(exercise: Exercise) -> dict[str, object]:
    game = Game.start(exercise["rules"], exercise["position"])
    return {"exercise": exercise, "scene": scene_of(game)}


def _lesson_outline(game: str, lesson: Lesson) -> dict[str, object]:
    arrow = hint_of(lesson.arrow) if lesson.arrow else None
    return {**_outline(lesson.exercise(game)), "arrow": arrow}
