"""The shipped puzzles, proved again by a plain search that shares no code with the solver."""

import json
from collections import Counter
from itertools import product

import pytest

from py_engine import Game
from py_engine.mill.rules import MillRules
from py_engine.puzzles.solver import best_defence, reaches_goal
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of
from site_src.content.puzzle_sets import LEVELLED, read_sets, sets_of
from tools.mine_puzzles import Kind, difficulty, mine

PUZZLES = json.loads(LEVELLED.read_text(encoding="utf-8"))
THEMED = {
    (rules, theme): [puzzle for puzzles in sets for puzzle in puzzles]
    for rules, themes in read_sets().items()
    for theme, sets in themes.items()
}
EVERY_PUZZLE = [puzzle for puzzles in THEMED.values() for puzzle in puzzles]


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


def at_stake(game):
    """What the side to move can take."""
    events = [event for move in game.legal_moves() for event in game.play(move).events()]
    return {event["point"] for event in events if event["kind"] == "captured"}


def passed(game):
    return Game.start(game.rules.name, game.position[:-1] + {"1": "2", "S": "N"}[game.position[-1]])


def prove_defence(puzzle):
    game = Game.start(puzzle["rules"], puzzle["position"])
    working = [move for move in game.legal_moves() if not at_stake(game.play(move))]

    assert at_stake(passed(game)), puzzle
    assert len({move.partition("x")[0] for move in game.legal_moves()}) >= 4, puzzle
    assert len({move.partition("x")[0] for move in working}) == 1, puzzle
    assert puzzle["solution"][0] in working, puzzle


def shows(theme, puzzle):
    """Whether the solution has what the theme's name promises."""
    game = Game.start(puzzle["rules"], puzzle["position"])
    move, task = puzzle["solution"][0], (puzzle["goal"], min(puzzle["turns"], 2))
    after, last = game.play(move), Game.replay(puzzle["rules"], game.position, puzzle["solution"])
    kinds = Counter(event["kind"] for event in after.events())
    touched = {event["point"] for event in after.events() if "point" in event}
    now, later, guard = (task == each for each in (("capture", 1), ("capture", 2), ("guard", 1)))
    reason = last.outcome and last.outcome.reason
    if puzzle["rules"] == "oware":
        return {
            "take": now and kinds["captured"] == 1 and kinds["sowed"] <= 4,
            "count": now and kinds["captured"] == 1 and 4 < kinds["sowed"] < 12,
            "run": now and kinds["captured"] > 1,
            "lap": now and kinds["skipped"],
            "empty-it": guard and move in at_stake(passed(game)),
            "raise-it": guard and at_stake(passed(game)) <= touched - {move},
            "plan": later and not kinds["captured"],
            "win": last.scores[0] >= 25,
        }[theme]
    own = set(game.rules.board.names(game.state.own))
    mills = [set(line) for line in map(game.rules.board.names, game.rules.board.mills)]
    opens = any(move[:2] in line and line <= own for line in mills)
    return {
        "mill": now and kinds["placed"],
        "slide": now and kinds["slid"],
        "fly": game.state.flying and puzzle["goal"] == "capture",
        "block": guard and kinds["placed"] and not kinds["mill"],
        "slide-to-block": guard and kinds["slid"] and not kinds["mill"],
        "take-the-threat": guard
        and any(at_stake(game.play(m)) for m in game.legal_moves() if m[:-2] == move[:-2]),
        "reopen": later and opens,
        "two-ways": later and kinds["placed"],
        "slide-ahead": later and kinds["slid"] and not opens,
        "last-mill": reason == "too_few_pieces",
        "trap": reason == "blocked",
    }[theme]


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


@pytest.mark.parametrize(("rules", "theme"), THEMED)
def test_exactly_one_first_step_works_none_works_sooner_and_it_shows_its_theme(rules, theme):
    for puzzle in THEMED[rules, theme]:
        (prove_defence if puzzle["goal"] == "guard" else prove)(puzzle)
        assert shows(theme, puzzle), puzzle


@pytest.mark.parametrize("rules", GAMES)
def test_the_sets_are_short_follow_a_lesson_and_hold_every_levels_puzzles_and_defences(rules):
    sets, taught = sets_of(rules), {lesson.name for lesson in course_of(rules).lessons}
    puzzles = [each for each in EVERY_PUZZLE if each["rules"] == rules]
    levelled = [each for each in PUZZLES if each["rules"] == rules]

    assert {len(each.puzzles) for each in sets} <= {6, 7, 8}
    assert {each.lesson for each in sets} <= taught
    assert sum(len(each.puzzles) for each in sets) == len(puzzles) >= 150
    assert sum(each["goal"] == "guard" for each in puzzles) >= len(puzzles) / 5
    assert Counter(level_of(each) for each in levelled if each in puzzles) == {1: 24, 2: 24, 3: 24}


def test_each_reply_in_a_solution_holds_out_to_the_last_turn():
    for puzzle in EVERY_PUZZLE:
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
    pictures = Counter(frozenset(mirror_images(puzzle["position"])) for puzzle in EVERY_PUZZLE)

    assert max(pictures.values()) == 1


def test_puzzles_have_the_published_keys_and_rise_by_game_level_and_difficulty():
    order = [(GAMES.index(each["rules"]), level_of(each), difficulty(each)) for each in PUZZLES]

    assert order == sorted(order)
    assert {tuple(each) for each in PUZZLES} == {("rules", "position", "goal", "turns", "solution")}


@pytest.mark.parametrize(
    ("rules", "theme", "kind"),
    [
        ("morris", "two-ways", Kind("capture", 2, ("placing",))),
        ("oware", "win", Kind("win", 2, ("short",))),
    ],
)
def test_the_miner_finds_sound_puzzles_and_passes_over_boards_already_used(rules, theme, kind):
    pictures = set()

    [first], [second] = (mine(rules, {theme: (kind, 1)}, pictures) for _ in range(2))

    prove(first)
    prove(second)
    assert not mirror_images(first["position"]) & mirror_images(second["position"])
