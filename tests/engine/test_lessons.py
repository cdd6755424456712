"""Every step of every course, played through the bridge."""

import json
import re

import pytest

from py_engine import Game
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of
from tests.engine.learn_tour import Learner

# For each step, its right first moves (victims aside), and the answer to some wrong ones.
MILL_STEPS = {
    "place": (" ".join(Game.start("morris").legal_moves()), {}),
    "mill": ("f6", {"b4": ("only_two", 0), "g1": ("alone", 0)}),
    "take": ("b6", {"d2": ("only_two", 0)}),
    "block": ("b2", {"d7": ("they_took", 1)}),
    "slide": ("f4-f6", {"d6-f6": ("left_the_pair", 0)}),
    "safe": ("b2", {"d2": ("alone", 0)}),
    "reopen": ("b6-b4 f6-f4", {"a1-a4": ("mill_still_shut", 0), "d6-d5": ("they_stopped_it", 0)}),
    "two": ("a7", {"g7": ("one_threat", 0)}),
    "fly": ("c5-g1", {"c5-d2": ("line_shared", 0)}),
    "trap": ("d2-d1", {"a4-b4": ("they_can_move", 0)}),
}
OWARE_STEPS = {
    "sow": ("A B C D E F", {}),
    "round": ("C D E F", {"B": ("own_row", 0)}),
    "count": ("D", {"B": ("too_near", 2), "E": ("too_far", 3)}),
    "take": ("E", {"F": ("wrong_count", 5)}),
    "run": ("F", {"C": ("one_pit", 0)}),
    "guard": ("B", {"A": ("they_took", 3)}),
    "lap": ("B", {"D": ("no_lap", 3)}),
    "feed": ("E", {}),
    "slam": ("F", {"E": ("row_not_emptied", 0)}),
    "win": ("F", {"C": ("too_few_seeds", 24)}),
}

every_step = pytest.mark.parametrize(
    ("rules", "lesson"),
    [
        pytest.param(rules, lesson, id=f"{rules}-{lesson.name}")
        for rules in GAMES
        for lesson in course_of(rules).lessons
    ],
)


def try_everything(rules, lesson, moves=()):
    """The reply to each legal move, each from a learner who has done nothing yet."""
    game = Game.replay(rules, lesson.position, moves)
    exercise = lesson.exercise(rules)
    learners = {move: Learner() for move in game.legal_moves()}
    return {
        move: learner.attempt(exercise, move, moves) | {"saved": list(learner.storage)}
        for move, learner in learners.items()
    }


@every_step
def test_right_moves_pass_and_wrong_ones_are_told_what_they_did(rules, lesson):
    right, answers = (OWARE_STEPS if rules == "oware" else MILL_STEPS)[lesson.name]

    replies = try_everything(rules, lesson)

    misses = {move: reply["miss"] for move, reply in replies.items() if reply["miss"]}
    assert {move.partition("x")[0] for move in replies.keys() - misses} == set(right.split())
    assert {move: (misses[move]["code"], misses[move]["number"]) for move in answers} == answers
    assert lesson.arrow is None or lesson.arrow in replies.keys() - misses


@every_step
def test_every_way_through_a_step_ends_in_its_award_or_in_another_go(rules, lesson):
    def explore(moves):
        before = Game.replay(rules, lesson.position, moves).position
        replies = try_everything(rules, lesson, moves).values()
        assert not all(reply["miss"] for reply in replies)
        for reply in replies:
            view, saved = reply["view"], reply["saved"]
            if reply["miss"]:
                assert (view["scene"]["position"], view["moves"], saved) == (before, moves, [])
                assert view["taps"]
            elif view["taps"]:
                assert (len(reply["shown"]), saved) == (2, [])
                explore(view["moves"])
            else:
                assert len(view["moves"]) == 2 * len(lesson.turns) - 1
                assert saved == [f"award:lesson:{rules}:{lesson.name}"]

    explore([])


@pytest.mark.parametrize("rules", GAMES)
def test_the_hints_lead_through_a_whole_course_and_tick_no_other(rules):
    learner, lessons = Learner(), course_of(rules).lessons

    for lesson in lessons:
        learner.follow_clues(lesson.exercise(rules))

    done = {game: learner.ask("learned", game_name=game)["lessons"] for game in GAMES}
    assert done.pop(rules) == sorted(lesson.name for lesson in lessons)
    assert not any(done.values())


@pytest.mark.parametrize("rules", GAMES)
def test_a_course_is_short_with_arrows_at_first_and_one_sentence_a_turn(rules):
    course = course_of(rules)
    arrows = [lesson.arrow is not None for lesson in course.lessons]
    sentences = [sentence for lesson in course.lessons for _, sentence in lesson.turns]

    assert 8 <= len({lesson.name for lesson in course.lessons}) == len(course.lessons) <= 10
    assert len(course.part_one) in (4, 5)
    assert arrows[0] and not arrows[-1] and arrows == sorted(arrows, reverse=True)
    assert all(re.fullmatch(r"[^.!?]{1,60}\.", sentence) for sentence in sentences)


def test_a_missed_block_is_answered_by_the_mill_that_it_allowed():
    block = next(lesson for lesson in course_of("morris").lessons if lesson.name == "block")

    _, answered = Learner().attempt(block.exercise("morris"), "d7")["shown"]

    assert {"kind": "mill", "side": 2, "points": ["b2", "d2", "f2"]} in answered["events"]


def test_part_one_ends_against_the_furthest_rung_or_else_relaxed():
    learner = Learner()

    def opponent(rules):
        return learner.ask("learned", game_name=rules)["opponent"]

    assert opponent("morabaraba") == "ladder-1"
    learner.storage["award:star:ladder-2"] = json.dumps({"version": 1})
    assert [opponent(rules) for rules in GAMES] == ["ladder-3", "relaxed", "relaxed"]
