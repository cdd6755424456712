"""A board that is only data, with no fitted network, still has a Master, a hint and a review."""

import pytest

from py_engine import RULE_SETS, Game, choose_move
from py_engine.coach.hints import find_hint
from py_engine.coach.look_back import look_back
from py_engine.mill.board import Board
from py_engine.mill.rules import MillRules
from py_engine.mill.symmetry import symmetries
from py_engine.opponents.master import unfitted
from py_engine.opponents.style import Style
from tests.engine.referee import drain
from tools.yardsticks import play_out

TWO_SQUARES = Board(
    "two squares",
    """a7-d7-g7 a1-d1-g1 a1-a4-a7 g1-g4-g7 c5-d5-e5 c3-d3-e3 c3-c4-c5 e3-e4-e5
    a4-c4 e4-g4 d1-d3 d5-d7""",
)
MADE_UP = MillRules("made-up", "morris", TWO_SQUARES, 6, quiet_limit=30, repetition_limit=3)


@pytest.fixture(autouse=True, params=[False, True], ids=["mills capture", "the first mill wins"])
def _made_up_rules(request, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "made-up", MADE_UP._replace(first_mill_wins=request.param))
    monkeypatch.setattr(unfitted, "BUDGET", 3000)


def test_master_beats_a_beginner_from_either_side():
    assert play_out(Game.start("made-up"), "master", "beginner", seed=1).outcome.winner == 1
    assert play_out(Game.start("made-up"), "beginner", "master", seed=1).outcome.winner == 2


def test_master_sees_two_mills_at_once():
    game = Game.start("made-up", "a4d1/c5e3/4/4/1")

    assert choose_move(game, "master", seed=1) == "a1"


def test_the_hint_blocks_a_mill_and_says_so():
    hint = drain(find_hint(Game.replay("made-up", None, ["a1", "e5", "d1"]), seed=1))[0]

    assert (hint["point"], hint["why"]["code"]) == ("g1", "blocks")


def test_look_back_finds_the_mill_that_was_not_blocked():
    game = Game.replay("made-up", None, ["a1", "e5", "d1", "c3"])
    game = game.play(choose_move(game, "thinking", seed=1))
    moments = drain(look_back(game, [2]))[0]["moments"]

    better = {m["number"]: m["challenge"]["retry"]["better"] for m in moments if m["challenge"]}
    assert better[4] == "g1"


def test_a_board_has_only_the_symmetries_of_its_drawing():
    one_bridge = Board("one bridge", TWO_SQUARES.drawing.replace("a4-c4 e4-g4 d1-d3", ""))
    roof = Board("roof", "a4-b5-d7 d7-f5-g4 a4-d4-g4")

    assert [len(symmetries(each)) for each in (TWO_SQUARES, one_bridge, roof)] == [16, 4, 2]


def test_a_copier_stands_opposite_on_a_lopsided_board(monkeypatch):
    porch = Board("porch", f"{TWO_SQUARES.drawing} a1-b2")
    monkeypatch.setitem(RULE_SETS, "made-up", MADE_UP._replace(board=porch))
    game, copier = Game.start("made-up").play("c3"), Style(1, liking="copying")

    assert [step for step in game.legal_moves() if copier.liking_for(game, step)] == ["e5"]
