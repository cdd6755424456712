"""The "Careful!" warning."""

import pytest

from py_engine import RULE_SETS, Game
from py_engine.coach.careful import danger_of
from py_engine.coach.recap import recap_of
from tests.engine import referee
from tests.engine.browser_tab import Tab, saved_match

ONE_THREAT = "a1e5/b4c4/7/7/1"


def warned(rules, position):
    game = Game.start(rules, position)
    return {move for move in game.legal_moves() if danger_of(game, move)}


def test_every_move_but_the_block_is_warned_of():
    game = Game.start("morris", ONE_THREAT)
    danger = danger_of(game, "g7")

    assert warned("morris", ONE_THREAT) == set(game.legal_moves()) - {"a4"}
    assert (danger["reply"]["point"], danger["shapes"]) == ("a4", [["a4", "b4", "c4"]])
    assert danger["scene"]["position"] == game.play("g7").position


def test_a_capture_that_cannot_be_avoided_is_not_warned_of():
    assert warned("morris", "a1e5g7/b4c4b6/6/6/1") == set()


def test_taking_the_wrong_piece_is_warned_of():
    risky = warned("morris", "a1d1e3/b4c4g7/6/6/1")

    assert {move for move in risky if "x" in move} == {"g1xg7"}


def test_taking_more_than_is_given_back_is_not_warned_of():
    game = Game.start("oware", "1-0-4-4-4-2-1-2-0-0-4-1-13-12-S")

    assert (referee.haul(game, game.play("F"), 1), referee.given_away(game, "F")) == (5, 2)
    assert danger_of(game, "F") is None
    assert danger_of(game, "E")["count"] == 2


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_warning_is_true_and_there_is_always_a_move_without_one(rules):
    warnings = 0
    games = referee.seeded_game(rules, 1).history()[:-1]
    for game in games[:: 3 if len(games) > 20 else 1]:
        moves = game.legal_moves()[:12] if len(game.legal_moves()) > 30 else game.legal_moves()
        dangers = {move: danger_of(game, move) for move in moves}
        least = min(referee.given_away(game, move) for move in game.legal_moves())
        for move, danger in dangers.items():
            if danger:
                warnings += 1
                assert danger["count"] == referee.given_away(game, move) > least
        assert not all(danger_of(game, move) for move in game.legal_moves())
    assert warnings


def test_checking_a_move_does_not_play_it():
    tab = Tab().open(position=ONE_THREAT)
    assert tab.change("check_move", "g7")["danger"]
    assert (tab.storage, tab.change("look")["moves"]) == ({}, [])
    assert tab.change("check_move", "a4") == tab.change("check_move", "stop") == {"danger": None}


@pytest.mark.parametrize(("origin", "warns"), [("ladder", False), ("practice", True)])
def test_there_is_no_warning_on_the_ladder(origin, warns):
    fields = {"rules": "morabaraba", "start": ONE_THREAT, "opponent": "ladder-1", "origin": origin}
    tab = Tab("morabaraba", saved_match("rung", **fields))
    tab.open(match="rung")

    assert bool(tab.change("check_move", "g7")["danger"]) == warns


def test_the_move_that_a_hint_gave_is_not_warned_of(monkeypatch):
    def sacrifice(*_arguments, **_options):
        yield 0.0
        return "g7"

    monkeypatch.setattr("py_engine.coach.hints.think", sacrifice)
    tab = Tab().open(position=ONE_THREAT)
    assert tab.change("check_move", "g7")["danger"]
    tab.change("hint")

    assert not tab.change("check_move", "g7")["danger"]
    assert tab.change("check_move", "g1")["danger"]


def test_seeds_handed_over_in_a_relay_are_warned_of_and_are_not_the_sowers():
    game = Game.start("nam-nam", "1-0-0-0-0-2-3-0-0-5-5-0-16-16-S")
    danger = danger_of(game, "F")

    assert danger["count"] >= 4
    assert ["a"] in danger["shapes"]
    assert recap_of(game.play("F"))["sides"][0]["captures"] == 0
