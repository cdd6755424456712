"""Puzzles as a child meets them: through the bridge, against the computer's defence."""

import json

import pytest

from py_engine import Game
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import daily_puzzles, puzzles_file, puzzles_of, trail_of
from tests.engine.learn_tour import Learner, exercise_of
from tests.engine.test_puzzles import PUZZLES, is_forced, is_met, works


@pytest.mark.parametrize("rules", GAMES)
def test_the_hints_solve_every_puzzle_and_the_defence_holds_out_to_the_last_turn(rules):
    puzzles = [puzzle for level in puzzles_of(rules) for puzzle in level]
    assert len(puzzles) >= 60

    for puzzle in puzzles:
        learner = Learner(rules)
        reply = learner.follow_clues(puzzle)

        moves = reply["view"]["moves"]
        assert is_met(Game.replay(rules, puzzle["position"], moves), puzzle["goals"][0])
        assert len(moves) == 2 * len(puzzle["goals"]) - 1
        assert list(learner.storage) == [f"award:puzzle:{rules}:{puzzle['position']}"]


@pytest.mark.parametrize("rules", GAMES)
def test_every_puzzle_has_its_day_and_the_levels_take_turns(rules):
    trail = trail_of(rules)
    daily = daily_puzzles(trail)

    assert [set(daily[day::3]) for day in range(3)] == [*map(set, trail["levels"].values())]


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize("rules", GAMES)
def test_a_move_is_accepted_exactly_when_it_works_and_a_shown_reply_refutes_it(rules, level):
    def explore(puzzle, moves):
        game = Game.replay(rules, puzzle["position"], moves)
        goal, turns = puzzle["goals"][0], len(puzzle["goals"]) - len(moves) // 2
        for move in game.legal_moves():
            reply = Learner().attempt(puzzle, move, moves)
            assert (not reply["miss"]) == works(game, move, goal, turns), (puzzle, moves, move)
            if not reply["miss"] and reply["view"]["taps"]:
                explore(puzzle, reply["view"]["moves"])
            elif reply["miss"] and reply["miss"]["reply"] and turns > 1:
                refuted = game.play(move).play(reply["miss"]["reply"])
                assert not is_forced(refuted, goal, turns - 1), (puzzle, moves, move)

    for puzzle in puzzles_of(rules)[level][::6]:
        explore(puzzle, [])


@pytest.mark.parametrize(
    ("rules", "position", "goal", "move", "code"),
    [
        ("morris", "a4b2d7f2g4/a1a7c3g1g7/0/0/1", "win", "b2-d2", "they_can_move"),
        ("morris", "a1a4d7g1/c3e3f6/0/0/1", "win", "g1-d1", "only_two"),
        ("morris", "a1a4d7g1/c3e3f6g4d2/0/0/1", "win", "d7-a7xc3", "took_no_win"),
        ("morris", "a4b6d1d6d7f4g4/a1a7c3g1g7/0/0/1", "win", "f4-f6xa1", "wrong_victim"),
        ("oware", "3-0-1-0-2-2-1-2-0-0-0-0-19-18-S", "capture", "F", "slam"),
        ("oware", "0-0-0-0-0-1-0-0-0-0-0-0-23-24-S", "capture", "F", "wrong_count"),
        ("oware", "0-0-0-0-0-1-0-0-0-0-0-0-23-24-S", "win", "F", "game_ended"),
    ],
)
def test_a_wrong_last_move_is_told_what_it_lacked(rules, position, goal, move, code):
    reply = Learner().attempt(exercise_of(rules, position, goal), move)

    assert reply["miss"]["code"] == code


def test_a_hint_finishes_the_mill_that_the_child_has_closed():
    two_mills = exercise_of("morris", "a1a4g1/c3e3f6/6/6/1", "capture")

    assert Learner().clue(two_mills, begun="d1").startswith("d1x")
    assert Learner().clue(two_mills, begun="a7").startswith("a7x")


def test_the_published_list_is_every_puzzle_without_spaces():
    published = puzzles_file()

    assert (published.path, json.loads(published.text)) == ("puzzles.json", PUZZLES)
    assert " " not in published.text
