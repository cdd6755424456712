"""Every step of every course, played through the bridge."""

import re

import pytest

from py_engine import Game
from py_engine.coach.threats import passed, step_of, takes
from py_engine.opponents.master import DECIDED
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of, trail_of
from tests.engine.learn_tour import Learner
from tools.check_advice import weigh

# A wrong first move of a step, and what the learner is told about it.
MISSES = """
    morris mill b4 only_two 0
    morris mill g1 alone 0
    morris take d2 only_two 0
    morris block d7 they_took 1
    morris slide d6-f6 left_the_pair 0
    morris safe d2 alone 0
    morris reopen a1-a4 mill_still_shut 0
    morris reopen d6-d5 they_stopped_it 0
    morris two g7 one_threat 0
    morris fly c5-d2 line_shared 0
    morris trap a4-b4 they_can_move 0
    morris crossing g1 little_room 2
    morris last-three g1-d3 they_won 0
    morabaraba way-out d5 shut_in 0
    oware round B own_row 0
    oware count B too_near 2
    oware count E too_far 3
    oware take F wrong_count 5
    oware run C one_pit 0
    oware guard A they_took 3
    oware lap D no_lap 3
    oware slam E row_not_emptied 0
    oware win C too_few_seeds 24
    oware home E more_to_win 0
    oware relay B no_relay 0
    oware passing F gave_four 0
    oware passing C no_four 0
"""


def each_step_in(part):
    steps = [
        pytest.param(rules, lesson, id=f"{rules}-{lesson.name}")
        for rules in GAMES
        for lesson in getattr(course_of(rules), part)
    ]
    return pytest.mark.parametrize(("rules", "lesson"), steps)


every_step = each_step_in("lessons")


def step(rules, name):
    return next(lesson for lesson in course_of(rules).lessons if lesson.name == name)


def game_of(rules, lesson, moves=()):
    return Game.replay(lesson.rules or rules, lesson.position, moves)


def try_everything(rules, lesson, moves=()):
    """The reply to each legal move, each from a learner who has done nothing yet."""
    game = game_of(rules, lesson, moves)
    exercise = lesson.exercise(rules)
    learners = {move: Learner() for move in game.legal_moves()}
    return {
        move: learner.attempt(exercise, move, moves) | {"saved": list(learner.storage)}
        for move, learner in learners.items()
    }


@every_step
def test_a_step_passes_exactly_the_first_moves_that_its_record_names(rules, lesson):
    replies, answers = try_everything(rules, lesson), set(lesson.answers.split())

    right = {move for move, reply in replies.items() if not reply["miss"]}
    assert {move if move in answers else step_of(move) for move in right} == answers
    assert right == {move for move in replies if answers & {move, step_of(move)}}
    assert lesson.arrow is None or lesson.arrow in right


@pytest.mark.parametrize("case", MISSES.strip().split("\n    "))
def test_a_wrong_move_is_told_what_it_did(case):
    rules, name, move, code, number = case.split()

    miss = Learner().attempt(step(rules, name).exercise(rules), move)["miss"]

    assert (miss["code"], miss["number"]) == (code, int(number))


@every_step
def test_every_way_through_a_step_ends_in_its_award_or_in_another_go(rules, lesson):
    def explore(moves):
        before = game_of(rules, lesson, moves).position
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
                assert len(view["moves"][::2]) == len(lesson.turns)
                assert saved == [f"award:lesson:{rules}:{lesson.name}"]

    explore([])


@pytest.mark.parametrize("rules", GAMES)
def test_the_hints_lead_through_a_whole_course_and_tick_no_other(rules):
    learner, lessons = Learner(), course_of(rules).lessons

    for lesson in lessons:
        learner.follow_clues(lesson.exercise(rules))

    done = {game: learner.standing(trail_of(game))["done"] for game in GAMES}
    assert sorted(done.pop(rules)) == sorted(f"step={lesson.name}" for lesson in lessons)
    assert not any(done.values())


@pytest.mark.parametrize("rules", GAMES)
def test_a_course_has_arrows_at_first_and_one_sentence_a_turn(rules):
    course = course_of(rules)
    arrows = [lesson.arrow is not None for lesson in course.lessons]
    sentences = [sentence for lesson in course.lessons for _, sentence in lesson.turns]

    assert len({lesson.name for lesson in course.lessons}) == len(course.lessons)
    assert arrows[0] and not arrows[-1] and arrows == sorted(arrows, reverse=True)
    assert all(re.fullmatch(r"[^.!?]{1,60}\.", sentence) for sentence in sentences)


def test_a_missed_block_is_answered_by_the_mill_that_it_allowed():
    _, answered = Learner().attempt(step("morris", "block").exercise("morris"), "d7")["shown"]

    assert {"kind": "mill", "side": 2, "points": ["b2", "d2", "f2"]} in answered["events"]


@each_step_in("strategy")
def test_master_prefers_a_strategy_steps_right_moves_to_its_wrong_ones(rules, lesson):
    right, wrong = weigh(rules, lesson, budget=2000)

    assert right > min(wrong, DECIDED), "Master would choose a move that the lesson calls wrong"


def test_each_defence_in_oware_works_in_the_way_that_its_step_says():
    def pits_around(name):
        lesson = step("oware", name)
        game = game_of("oware", lesson)
        (threat,) = takes(passed(game.state))
        pits = [each.state.pits for each in (game, game.play(lesson.answers))]
        counts = dict(zip("ABCDEFabcdef", zip(*pits, strict=True), strict=True))
        assert lesson.target in (threat.step, threat.shapes[0][0])
        return {"theirs": counts[threat.step], "ours": counts[threat.shapes[0][0]]}

    assert pits_around("watch") == {"theirs": (7, 7), "ours": (2, 0)}
    assert pits_around("raise") == {"theirs": (4, 4), "ours": (2, 3)}
    assert pits_around("overload") == {"theirs": (4, 5), "ours": (2, 2)}


def test_the_shuttle_step_leads_to_a_slide_that_only_the_ban_forbids():
    lesson = step("morabaraba", "shuttle")
    replies = try_everything("morabaraba", lesson).values()

    for moves in (reply["view"]["moves"] for reply in replies if not reply["miss"]):
        for rules, allowed in ("morabaraba", True), (lesson.rules, False):
            steps = map(step_of, Game.replay(rules, lesson.position, moves).legal_moves())
            assert ("d5-d6" in steps) == allowed


def test_small_moves_are_seen_to_win_the_game():
    reply = Learner().follow_clues(step("oware", "home").exercise("oware"))

    assert reply["shown"][-1]["events"][-1] == {"kind": "ended", "winner": 1, "reason": "no_move"}
