"""Lays a game's lessons, puzzle sets and people out as a trail. Nothing here names one of them."""

from itertools import pairwise

from py_engine.progress.courses import FIRST_GAME, Stop
from py_engine.progress.ladders import LADDERS
from site_src.content.lesson import Course, Lesson
from site_src.content.puzzle_sets import PuzzleSet, sets_of


def legs_of(game: str, course: Course) -> list[list[Stop]]:
    """Each leg ends in a game: part one in its own, and every later leg with the next person."""
    people = [Stop(address=f"play={rung}", kind="rung", name=rung) for rung in LADDERS[game].rungs]
    first_game = _game_under(course.short_game) if course.short_game else people.pop(0)
    first_game["address"] = FIRST_GAME
    later = _taking_turns(course, sets_of(game))
    cuts = pairwise(round(len(later) * leg / len(people)) for leg in range(len(people) + 1))
    return [
        [*map(lesson_stop, course.part_one), first_game],
        *([*later[start:end], person] for (start, end), person in zip(cuts, people, strict=True)),
    ]


def detours_of(course: Course) -> list[list[Stop]]:
    """The lessons on each other rule set, and then a game under it."""
    lessons = course.other_rules
    return [
        [*(lesson_stop(each) for each in lessons if each.rules == rules), _game_under(rules)]
        for rules in dict.fromkeys(each.rules for each in lessons if each.rules)
    ]


def lesson_stop(lesson: Lesson) -> Stop:
    return {"address": f"step={lesson.name}", "kind": "lesson", "name": lesson.name}


def set_stop(puzzle_set: PuzzleSet) -> Stop:
    return {"address": f"set={puzzle_set.name}", "kind": "set", "name": puzzle_set.name}


def _game_under(rules: str) -> Stop:
    return {"address": f"play={rules}", "kind": "rules", "name": rules}


def _taking_turns(course: Course, sets: list[PuzzleSet]) -> list[Stop]:
    """A lesson, then a set whose idea has been taught. Each idea has a turn before any has two."""
    waiting = sorted(sets, key=lambda each: each.number)
    taught = {lesson.name for lesson in course.part_one}
    stops = []
    for lesson in course.part_two + course.strategy:
        stops.append(lesson_stop(lesson))
        taught.add(lesson.name)
        if ready := next((each for each in waiting if each.lesson in taught), None):
            waiting.remove(ready)
            stops.append(set_stop(ready))
    return [*stops, *map(set_stop, waiting)]
