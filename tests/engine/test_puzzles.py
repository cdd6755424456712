"""The shipped puzzles, proved again by a plain search that shares no code with the solver."""

import json
from collections import Counter
from itertools import product

import pytest

from py_engine import Game
from py_engine.mill.rules import MillRules
from py_engine.puzzles.solver import best_defence, reaches_goal
from py_engine.rule_sets import GAMES
from tools.mine_puzzles import SHIPPED, Kind, difficulty, mine

PUZZLES = json.loads(SHIPPED.read_text(encoding="utf-8"))


def level_of(puzzle):
    return 3 if puzzle["goal"] == "win" else 1 if puzzle["turns"] == 1 else 2


def is_met(game, goal):
    """Whether the last turn met the goal. The solver is player 1."""
    if goal == "win":
        return bool(game.outcome) and game.outcome.winner == 1
    return any(event["kind"] == "captured" and event["side"] == 1 for event in game.events())


def works(game, move, goal, turns):
    after = game.play(move)
    if is_met(after, goal):
        return True
    if after.outcome or turns == 1:
        return False
    return all(is_forced(after.play(reply), goal, turns - 1) for reply in after.legal_moves())


def is_forced(game, goal, turns):
    if game.outcome or turns == 0:
        return is_met(game, goal)
    moves = sorted(game.legal_moves(), key=lambda move: "x" not in move)  # the likeliest first
    if (goal, turns) == ("capture", 1) and isinstance(game.rules, MillRules):
        return any("x" in move for move in moves)
    return any(works(game, move, goal, turns) for move in moves)


def prove(puzzle):
    game = Game.start(puzzle["rules"], puzzle["position"])
    goal, turns, solution = puzzle["goal"], puzzle["turns"], puzzle["solution"]
    moves = game.legal_moves()

    working = [move for move in moves if works(game, move, goal, turns)]

    assert game.turn == 1
    assert len({move.partition("x")[0] for move in moves}) >= 4, puzzle
    assert len({move.partition("x")[0] for move in working}) == 1, puzzle
    assert solution[0] in working, puzzle
    assert not is_forced(game, goal, turns - 1), puzzle
    assert len(solution) == 2 * turns - 1, puzzle
    assert is_met(Game.replay(puzzle["rules"], puzzle["position"], solution), goal), puzzle
    assert [move for move in moves if reaches_goal(game, move, goal, turns)] == working, puzzle


def mirror_images(position):
    """The board turned, flipped, and with its inner and outer squares exchanged."""
    if "/" not in position:
        return {tuple(position.split("-")[:12])}
    images = set()
    for across, up, transposed, inside_out in product((1, -1), (1, -1), (0, 1), (0, 1)):
        sides = []
        for side in position.split("/")[:2]:
            points = set()
            for file, rank in zip(side[::2], side[1::2], strict=True):
                x, y = across * (ord(file) - ord("d")), up * (int(rank) - 4)
                ring = max(abs(x), abs(y))
                size = 4 - ring if inside_out else ring
                x, y = x // ring * size, y // ring * size
                points.add((y, x) if transposed else (x, y))
            sides.append(frozenset(points))
        images.add(tuple(sides))
    return images


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("rules", GAMES)
def test_exactly_one_first_step_works_and_none_works_sooner(rules, level):
    puzzles = [each for each in PUZZLES if (each["rules"], level_of(each)) == (rules, level)]

    assert len(puzzles) >= 20
    for puzzle in puzzles:
        prove(puzzle)


def test_each_reply_in_a_solution_holds_out_to_the_last_turn():
    for puzzle in PUZZLES:
        game = Game.start(puzzle["rules"], puzzle["position"])
        solution, goal = puzzle["solution"], puzzle["goal"]
        for left, move, reply in zip(
            range(puzzle["turns"] - 1, 0, -1), solution[:-1:2], solution[1::2], strict=True
        ):
            game = game.play(move)
            for defence in (reply, best_defence(game, goal, left)):
                assert not is_forced(game.play(defence), goal, left - 1), puzzle
            game = game.play(reply)


def test_no_puzzle_is_a_mirror_image_of_another():
    pictures = Counter(frozenset(mirror_images(puzzle["position"])) for puzzle in PUZZLES)

    assert max(pictures.values()) == 1


def test_puzzles_have_the_published_keys_and_rise_by_game_level_and_difficulty():
    order = [(GAMES.index(each["rules"]), level_of(each), difficulty(each)) for each in PUZZLES]

    assert order == sorted(order)
    assert {tuple(each) for each in PUZZLES} == {("rules", "position", "goal", "turns", "solution")}


@pytest.mark.parametrize(
    ("rules", "kind"),
    [("morris", Kind("capture", 2, "placing")), ("oware", Kind("win", 2, "short"))],
)
def test_the_miner_finds_sound_puzzles_and_passes_over_boards_already_used(rules, kind):
    pictures = set()

    [first], [second] = mine(rules, {kind: 1}, pictures), mine(rules, {kind: 1}, pictures)

    prove(first)
    prove(second)
    assert not mirror_images(first["position"]) & mirror_images(second["position"])
