"""Each game's Learn page, and the published list of puzzles."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from py_engine.coach.hints import hint_of
from py_engine.game import Game
from py_engine.learn.exercise import Exercise
from py_engine.match.links import COURSE
from py_engine.mill.rules import MillRules
from py_engine.progress.ladders import NEXT_RUNG, greeting_ladder
from py_engine.rule_sets import RULE_SETS
from py_engine.views.scene import scene_of
from site_src.content.cast import CASTS, COMPUTERS
from site_src.content.games import GAMES, GameInfo, point_xy
from site_src.content.lesson import Course, Lesson
from site_src.content.mill_course import mill_course
from site_src.content.oware_course import OWARE_COURSE
from site_src.content.page import N_, DataFile, Page

_PUZZLES = Path(__file__).with_name("puzzles.json")


@dataclass(frozen=True)
class Level:
    title: str
    icon: str


LEVELS = (
    Level(N_("Take now"), "hand-grab"),
    Level(N_("Plan a take"), "route"),
    Level(N_("Find the win"), "trophy"),
)


def course_of(game: str) -> Course:
    rules = RULE_SETS[game]
    return mill_course(rules) if isinstance(rules, MillRules) else OWARE_COURSE


def puzzles_of(game: str) -> list[list[Exercise]]:
    """The game's puzzles, level by level."""
    levels: list[list[Exercise]] = [[] for _ in LEVELS]
    for puzzle in _read_puzzles():
        goal, turns = puzzle["goal"], puzzle["turns"]
        if puzzle["rules"] == game:
            levels[2 if goal == "win" else 0 if turns == 1 else 1].append(
                {
                    "lesson": None,
                    "rules": game,
                    "position": puzzle["position"],
                    "goals": [goal] * turns,
                    "target": None,
                }
            )
    return levels


def learn_pages() -> list[Page]:
    return [
        Page(f"{game.name}/learn.html", "learn/page.html", _context(game), "learn", ("learn",))
        for game in GAMES
    ]


def puzzles_file() -> DataFile:
    return DataFile("puzzles.json", json.dumps(_read_puzzles(), separators=(",", ":")))


def _read_puzzles() -> list[dict[str, Any]]:
    puzzles: list[dict[str, Any]] = json.loads(_PUZZLES.read_text(encoding="utf-8"))
    return puzzles


def _context(game: GameInfo) -> dict[str, object]:
    course, on_ladder = course_of(game.name), greeting_ladder(game.name) is not None
    first_opponent = NEXT_RUNG if on_ladder else "relaxed"
    opponents = CASTS[game.name] if on_ladder else COMPUTERS[:1]
    return {
        "game": game,
        "point_xy": point_xy,
        "course": course,
        "levels": LEVELS,
        "opponents": opponents,
        "game_link": f"{game.name}/index.html#opponent={first_opponent}&from={COURSE}",
        "page_data": {
            "rules": game.name,
            "firstOpponent": opponents[0].opponent,
            "partOne": len(course.part_one),
            "lessons": [_lesson_facts(game.name, lesson) for lesson in course.lessons],
            "levels": [[_outline(each) for each in level] for level in puzzles_of(game.name)],
        },
    }


def _outline(exercise: Exercise) -> dict[str, object]:
    """Enough to draw the board before the engine arrives, and to name the exercise to it."""
    game = Game.start(exercise["rules"], exercise["position"])
    return {"goals": exercise["goals"], "scene": scene_of(game)}


def _lesson_facts(rules: str, lesson: Lesson) -> dict[str, object]:
    return {
        **_outline(lesson.exercise(rules)),
        "name": lesson.name,
        "target": lesson.target,
        "arrow": hint_of(lesson.arrow) if lesson.arrow else None,
    }
