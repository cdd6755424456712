"""The trail: how it is laid out, and where it sends a child next."""

import json
from itertools import pairwise

import pytest

from py_engine.progress.courses import AGAIN, FIRST_GAME, MENU
from py_engine.progress.ladders import LADDERS
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of, trail_of
from site_src.content.puzzle_sets import sets_of
from site_src.content.trails import legs_of
from tests.engine.learn_tour import Learner

every_game = pytest.mark.parametrize("game", GAMES)


class Walker(Learner):
    def __init__(self, game):
        super().__init__(game)
        self.trail = trail_of(game)

    def earn(self, *awards):
        self.storage.update({f"award:{award}": '{"version":1}' for award in awards})

    def lose(self, opponent, rules=None):
        result = {"rules": rules or self.game_name, "opponent": opponent, "result": "loss"}
        self.storage[f"result:game{len(self.storage)}"] = json.dumps({"version": 1, **result})

    def finish(self, stop):
        if stop["kind"] == "rules":
            self.lose("relaxed", stop["name"])
        elif stop["kind"] == "rung":
            self.earn(LADDERS[self.game_name].star(stop["name"]))
        else:
            self.earn(f"{stop['kind']}:{self.game_name}:{stop['name']}")

    def at(self, last=None):
        return self.standing(self.trail, last)

    def after(self, address):
        return self.ask("learned", trail=self.trail, last=None, at=address)["after"]


@every_game
def test_every_lesson_set_and_person_is_on_the_trail_or_a_detour_once(game):
    trail = trail_of(game)
    stops = [stop for route in (trail["stops"], *trail["detours"]) for stop in route]

    def named(kind):
        return [stop["name"] for stop in stops if stop["kind"] == kind]

    assert named("lesson") == [lesson.name for lesson in course_of(game).lessons]
    assert sorted(named("set")) == sorted(each.name for each in sets_of(game))
    assert named("rung") == list(LADDERS[game].rungs)
    assert len({stop["address"] for stop in stops}) == len(stops)


@every_game
def test_lessons_and_sets_take_turns_on_short_legs_and_no_set_comes_before_its_lesson(game):
    legs = legs_of(game, course_of(game))
    order = [stop["address"] for leg in legs for stop in leg]
    later = [stop["kind"] for leg in legs[1:] for stop in leg[:-1]]

    assert all(2 <= len(leg) <= 7 and leg[-1]["kind"] in ("rung", "rules") for leg in legs)
    assert ("lesson", "lesson") not in pairwise(later)
    for each in sets_of(game):
        assert order.index(f"step={each.lesson}") < order.index(f"set={each.name}")


@pytest.mark.parametrize(
    ("game", "opponent", "link"),
    [
        ("morabaraba", "ladder-1", "opponent=ladder"),
        ("morris", "relaxed", "rules=three-mens-morris"),
        ("oware", "relaxed", "rules=oware-to-10"),
    ],
)
def test_part_one_ends_in_the_short_game_or_with_thabo(game, opponent, link):
    walker = Walker(game)

    assert walker.after(f"step={course_of(game).part_one[-1].name}") == FIRST_GAME
    assert walker.at()["games"][FIRST_GAME] == {"opponent": opponent, "link": link, "locked": False}


def test_a_stops_game_is_with_the_furthest_person_unless_its_own_is_beaten():
    walker = Walker("morabaraba")
    walker.earn("star:ladder-1", "star:ladder-2")

    games = walker.at()["games"]

    furthest = {"opponent": "ladder-3", "link": "opponent=ladder", "locked": False}
    assert games[FIRST_GAME] == games["play=ladder-3"] == furthest
    assert games["play=ladder-4"] == furthest | {"locked": True}
    assert games["play=ladder-2"]["link"] == "opponent=ladder-2"


@every_game
def test_doing_what_is_next_walks_the_whole_trail_in_order(game):
    walker, last = Walker(game), None

    for stop in walker.trail["stops"]:
        assert walker.at(last)["next"] == stop["address"]
        walker.finish(stop)
        last = stop["address"]

    assert walker.at(last)["next"] is None


def test_a_child_who_loses_every_game_still_reaches_every_lesson_and_set():
    walker, last = Walker("morabaraba"), None

    for stop in walker.trail["stops"]:
        assert walker.at(last)["next"] == stop["address"]
        if stop["kind"] == "rung":
            walker.lose("ladder-1")
        else:
            walker.finish(stop)
        last = stop["address"]

    assert walker.at(last)["next"] == FIRST_GAME


def test_the_trail_goes_on_from_the_last_stop_opened_and_comes_back_for_what_was_skipped():
    walker = Walker("oware")
    for stop in walker.trail["stops"][1:]:
        walker.finish(stop)
    del walker.storage["award:lesson:oware:feed"]

    assert walker.at("step=lap")["next"] == "step=feed"
    assert walker.at("step=win")["next"] == walker.at("step=gone")["next"] == "step=sow"


def test_the_home_page_is_told_where_to_continue_only_while_the_course_is_under_way():
    walker = Walker("oware")
    assert (walker.at()["resume"], walker.at("step=count")["resume"]) == (None, "step=count")

    walker.earn(*(f"lesson:oware:{lesson.name}" for lesson in course_of("oware").lessons))

    a_set = f"set={sets_of('oware')[0].name}"
    assert (walker.at("step=home")["resume"], walker.at(a_set)["resume"]) == (None, a_set)


@every_game
def test_the_first_two_parts_earn_the_certificate(game):
    walker = Walker(game)
    *most, last = (f"lesson:{game}:{lesson.name}" for lesson in course_of(game).basics)

    walker.earn(*most)
    assert not walker.at()["certificate"]
    walker.earn(last)
    assert walker.at()["certificate"]


def test_a_detour_ends_in_a_game_under_its_rules():
    walker = Walker("oware")

    assert (walker.after("step=passing"), walker.after("play=nam-nam")) == ("play=nam-nam", MENU)
    assert walker.at()["games"]["play=nam-nam"]["link"] == "rules=nam-nam"


def test_a_set_opens_at_its_first_unsolved_puzzle_and_a_finished_one_is_gone_through_in_order():
    walker, first = Walker("oware"), sets_of("oware")[0]
    for puzzle in first.puzzles[0], first.puzzles[2]:
        walker.follow_clues(puzzle)

    assert walker.at()["opens"][f"set={first.name}"] == f"puzzle={first.name}-2"
    assert walker.after(f"puzzle={first.name}-2") == f"puzzle={first.name}-4"
    for puzzle in first.puzzles:
        walker.follow_clues(puzzle)
    assert walker.after(f"puzzle={first.name}-2") == f"puzzle={first.name}-3"


def test_a_puzzle_that_needed_help_comes_back_at_the_end_of_a_later_set_until_solved_alone():
    walker, (first, second, *_) = Walker("oware"), sets_of("oware")
    end_of_first, end_of_second = (f"puzzle={it.name}-{len(it.puzzles)}" for it in (first, second))
    for puzzle in first.puzzles:
        walker.follow_clues(puzzle, helped=puzzle is first.puzzles[1])

    assert walker.after(end_of_first) == walker.after(f"set={first.name}")
    assert walker.after(end_of_second) == AGAIN
    assert walker.at()["opens"][AGAIN] == f"puzzle={first.name}-2"
    walker.follow_clues(first.puzzles[1])
    assert walker.after(end_of_second) == walker.after(f"set={second.name}")
