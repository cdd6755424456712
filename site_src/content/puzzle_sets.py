"""Puzzles in sets, each on one idea that a lesson taught. docs/lessons.md tells how to add one."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from py_engine.learn.exercise import Exercise
from site_src.content.page import N_, DataFile

LEVELLED = Path(__file__).with_name("puzzles.json")
SETS = Path(__file__).with_name("puzzle_sets.json")


@dataclass(frozen=True)
class Theme:
    title: str
    icon: str
    lesson: str  # the step that taught it


_MILL_THEMES = {
    "mill": Theme(N_("Finish the line"), "ellipsis", "mill"),
    "block": Theme(N_("Stop the mill"), "shield", "block"),
    "take-the-threat": Theme(N_("Take the right one"), "hand-grab", "block"),
    "slide": Theme(N_("Slide into a mill"), "move-right", "slide"),
    "slide-to-block": Theme(N_("Slide to block"), "shield-half", "slide"),
    "reopen": Theme(N_("Open your mill"), "repeat", "reopen"),
    "two-ways": Theme(N_("Two lines at once"), "split", "two"),
    "slide-ahead": Theme(N_("Plan a mill"), "route", "two"),
    "fly": Theme(N_("Fly to a mill"), "bird", "fly"),
    "last-mill": Theme(N_("The last mill"), "trophy", "trap"),
    "trap": Theme(N_("No room to move"), "fence", "trap"),
}
_SOWING_THEMES = {
    "take": Theme(N_("Make 2 or 3"), "hand-grab", "take"),
    "count": Theme(N_("Count a long way"), "footprints", "take"),
    "run": Theme(N_("Take many pits"), "chevrons-left", "run"),
    "empty-it": Theme(N_("Move them away"), "shield", "guard"),
    "raise-it": Theme(N_("Add a seed"), "shield-plus", "guard"),
    "lap": Theme(N_("Go all the way round"), "refresh-ccw", "lap"),
    "plan": Theme(N_("Count ahead"), "route", "feed"),
    "win": Theme(N_("Reach 25"), "trophy", "win"),
}


@dataclass(frozen=True)
class PuzzleSet:
    name: str  # in its address and its award, so never renamed
    theme: str
    number: int  # among the sets of its theme, from 1
    title: str
    icon: str
    lesson: str
    puzzles: tuple[Exercise, ...]


def themes_of(game: str) -> dict[str, Theme]:
    """In teaching order."""
    return _SOWING_THEMES if game == "oware" else _MILL_THEMES


def sets_of(game: str) -> list[PuzzleSet]:
    """In teaching order."""
    return [
        PuzzleSet(
            f"{name}-{number}",
            name,
            number,
            theme.title,
            theme.icon,
            theme.lesson,
            tuple(map(exercise_of, puzzles)),
        )
        for name, theme in themes_of(game).items()
        for number, puzzles in enumerate(read_sets()[game][name], 1)
    ]


def exercise_of(puzzle: dict[str, Any]) -> Exercise:
    return {
        "lesson": None,
        "rules": puzzle["rules"],
        "position": puzzle["position"],
        "goals": [puzzle["goal"]] * puzzle["turns"],
        "target": None,
    }


@cache
def read_sets() -> dict[str, dict[str, list[list[Any]]]]:
    """Whole puzzles, by game and theme. One that has a level is stored there, and named here."""
    levelled = {
        (puzzle["rules"], puzzle["position"]): puzzle
        for puzzle in json.loads(LEVELLED.read_text(encoding="utf-8"))
    }
    return {
        game: {
            theme: [
                [levelled[game, each] if isinstance(each, str) else each for each in puzzles]
                for puzzles in sets
            ]
            for theme, sets in themes.items()
        }
        for game, themes in json.loads(SETS.read_text(encoding="utf-8")).items()
    }


def sets_file() -> DataFile:
    return DataFile("puzzle-sets.json", json.dumps(read_sets(), separators=(",", ":")))
