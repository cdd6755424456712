"""The rules pages' pictures show the rules that stand beside them."""

import pytest

from py_engine import IllegalMove
from py_engine.coach.reasons import achievement
from site_src.content.reading_pages import (
    first_mill_scenes,
    mill_scenes,
    relay_scenes,
    sowing_scenes,
)
from site_src.content.scenes import MillScene, SowingScene
from site_src.content.worksheets import makes_a_mill, solved

DIAGONAL_RULES = ["morabaraba-tournament", "morabaraba-sesotho"]


def played(scene):
    return scene.game.play(scene.move)


def kinds(scene):
    return [event["kind"] for event in played(scene).events()]


@pytest.mark.parametrize("rules", ["morabaraba", *DIAGONAL_RULES, "morris"])
def test_each_mill_picture_shows_its_rule(rules):
    scenes = mill_scenes(rules)
    assert kinds(scenes["place"]) == ["placed"]
    assert kinds(scenes["mill"]) == ["placed", "mill", "captured"]
    assert kinds(scenes["slide"]) == ["slid"]
    assert kinds(scenes["fly"]) == ["flew"]
    assert [move for move in scenes["safe"].game.legal_moves() if "x" in move] == ["g7xe4"]
    assert played(scenes["two_left"]).outcome == (1, "too_few_pieces")
    assert played(scenes["stuck"]).outcome == (1, "blocked")


@pytest.mark.parametrize("rules", DIAGONAL_RULES)
def test_a_boards_own_pictures_show_what_the_plain_board_lacks(rules):
    scenes, plain = mill_scenes(rules), mill_scenes("morabaraba")
    plain_board = plain["place"].state.rules.board
    (mill,) = scenes["added_mill"].mills
    slide = {scenes["added_slide"].origin, scenes["added_slide"].destination}
    assert mill not in plain_board.lines
    assert kinds(scenes["added_slide"]) == ["slid"]
    assert slide not in map(set, plain_board.links)
    assert scenes["shuttle_back"].banned == scenes["shuttle"].move[:5].split("-")[::-1]
    assert plain["shuttle_back"].banned == []


def test_each_picture_of_three_mens_morris_shows_its_rule():
    scenes = first_mill_scenes("three-mens-morris")
    assert kinds(scenes["place"]) == ["placed"]
    assert played(scenes["mill"]).outcome == (1, "three_in_a_row")
    assert achievement(scenes["block"].game, scenes["block"].move)["code"] == "blocks"
    assert kinds(scenes["slide"]) == ["slid"]


def test_the_example_of_the_short_oware_game_leaves_it_unfinished():
    assert played(sowing_scenes("oware-to-10")["example"]).outcome is None


def test_each_nam_nam_picture_shows_its_rule():
    scenes = relay_scenes()

    def last_pit(name):
        return scenes[name].sowing.path[-1]

    def takers(name):
        return [
            each["side"] for each in played(scenes[name]).events() if each["kind"] == "captured"
        ]

    assert scenes["relay"].start == last_pit("sow")
    assert scenes["stop"].sowing.pits[last_pit("stop")] == 1
    assert tuple(scenes["stop"].sowing.pits) == scenes["stop"].after.pits
    assert (takers("four"), scenes["four"].sowing.captured) == ([1], [last_pit("four")])
    assert takers("passing") == [2]
    assert (sum(scenes["last"].before.pits), sum(scenes["last"].hauls)) == (8, 8)
    assert (takers("example-1"), scenes["example-1"].hauls) == ([1], [4])


def test_each_oware_picture_shows_its_rule():
    scenes = sowing_scenes()
    assert set(kinds(scenes["sow"])) == {"lifted", "sowed"}
    assert kinds(scenes["single"]).count("captured") == 1
    assert kinds(scenes["run"]).count("captured") == 3
    assert "skipped" in kinds(scenes["lap"])
    assert scenes["feed"].game.legal_moves() == [scenes["feed"].move]
    assert kinds(scenes["slam"])[-1] == "slam"


def test_a_picture_of_an_illegal_move_fails_the_build():
    with pytest.raises(IllegalMove):
        MillScene.sliding("morris", "a7 d6 g1 b2", "b4 d2 f4", "g1-c5")
    with pytest.raises(IllegalMove):
        SowingScene.of((0, 4, 4, 4, 4, 4), (4, 4, 4, 4, 4, 4), "A")


@pytest.mark.parametrize("light", ["a7 g1 d2", "a7 d7 a4"])
def test_a_question_with_no_answer_or_with_two_fails_the_build(light):
    with pytest.raises(ValueError, match="exactly one answer"):
        solved(makes_a_mill, MillScene.placing("morris", light, "c3 e4 f6"))
