import pytest

from py_engine import RULE_SETS, Game
from py_engine.tree import Tree
from py_engine.views.scene import scene_of
from tests.engine.browser_tab import Tab
from tests.engine.test_game_files import CLUB_NIGHT


def read(tab, text, game=None):
    return tab.ask(
        "read_file", data=text.encode().decode("latin-1"), rules=tab.game_name, game=game
    )


def verdict(rules, cells, spare=(0, 0), turn=1):
    draft = {"cells": cells, "spare": spare, "turn": turn}
    checked = Tab().ask("check_draft", rules=rules, draft=draft)
    return {name: checked[name] for name in ("position", "flaw")}


def pieces(first, second):
    return dict.fromkeys(first.split(), 1) | dict.fromkeys(second.split(), 2)


def test_a_file_of_several_games_is_listed_and_one_bad_game_spoils_no_other():
    tab = Tab("oware")
    text = CLUB_NIGHT.replace("2. E c", "2. E C")
    assert [each["players"][1] for each in read(tab, text)["headings"]] == ["Kofi", 'Zoë "Z"']
    fault = {
        "code": "illegal_move",
        "line": 10,
        "number": 4,
        "text": "2... C",
        "reason": "not_your_pit",
    }
    assert read(tab, text, 0) == {"kind": "faulty", "fault": fault}
    opened = read(tab, text, 1)
    assert len(opened["moves"]) + 1 == len(opened["tree"]["nodes"]) == 15
    assert tab.storage == {}


def test_a_match_is_saved_as_a_file_that_opens_as_the_same_game():
    tab = Tab("oware").open(rules="nam-nam", moves="F")
    tree = Tree.of(Game.start("nam-nam").play("F")).to_data()
    saved = tab.ask(
        "write_file", tree=tree, played=None, heading=None, names=["A", "B"], date="2031.04.09"
    )
    assert saved["name"] == "nam-nam-2031-04-09.ogn"
    opened = read(tab, saved["text"])
    assert (opened["rules"], opened["scene"]) == ("nam-nam", tab.view["scene"])


def test_a_file_with_no_date_is_not_given_today_s():
    tab = Tab("oware")
    opened = read(tab, "1. F f")
    study = {"tree": opened["tree"], "played": None, "heading": opened["heading"]}
    saved = tab.ask("write_file", **study, names=["A", "B"], date="2031.04.09")

    assert "2031" not in saved["text"]


@pytest.mark.parametrize(
    ("game_name", "typed", "moves"),
    [
        ("oware", "FfBe", "F f B e"),
        ("oware", "F,stop.", "F stop"),
        ("morris", "A1,b2,d1,d2,g1 xb2)", "a1 b2 d1 d2 g1xb2"),
    ],
)
def test_the_moves_of_a_link_survive_a_message(game_name, typed, moves):
    assert Tab(game_name).open(moves=typed).view["moves"] == moves.split()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_board_set_up_like_a_game_is_that_position(rules):
    game = Game.start(rules)
    game = game.play(game.legal_moves()[-1])
    scene = scene_of(game)
    spare = scene["hands"] if any(scene["hands"]) else scene["scores"]
    assert verdict(rules, scene["cells"], spare, 2) == {"position": game.position, "flaw": None}


@pytest.mark.parametrize(
    ("rules", "cells", "spare", "flaw"),
    [
        ("morris", pieces("", "a1"), (9, 9), ("too_many", 2, 10, 9)),
        ("morris", pieces("a1", "b2"), (1, 5), ("too_few", 1, 2, 3)),
        ("morris", pieces("a1 a7 g1 g7", "a4 d1 d7 g4"), (0, 0), ("stuck", 1, 0, 0)),
        ("three-mens-morris", pieces("a4", "a1 d4 g7"), (2, 0), ("has_mill", 2, 0, 0)),
        ("oware-to-10", {"A": 15, "a": 14}, (9, 10), ("already_won", 2, 10, 10)),
        ("oware", {"A": 4, "a": 4}, (20, 21), ("seed_count", 1, 49, 48)),
        ("oware", {"A": 4, "a": 4}, (15, 25), ("already_won", 2, 25, 25)),
        ("oware", {"a": 8}, (20, 20), ("stuck", 1, 0, 0)),
    ],
)
def test_an_impossible_board_says_what_is_wrong(rules, cells, spare, flaw):
    assert tuple(verdict(rules, cells, spare)["flaw"].values()) == flaw


def test_25_seeds_do_not_end_a_game_of_nam_nam():
    assert verdict("nam-nam", {"A": 4, "a": 4}, (12, 28))["flaw"] is None


def test_the_first_few_warnings_are_given_and_what_was_left_out_comes_first():
    opened = read(Tab("oware"), "D+9 f+9 E+9 c+9 F+9 a+9 (A)")
    assert [each["code"] for each in opened["warnings"]] == ["bad_variation", *["wrong_count"] * 4]
    assert opened["more_warnings"] == 2
