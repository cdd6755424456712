"""Look back: its praise and its moments."""

from itertools import pairwise

import pytest

from py_engine import RULE_SETS, Game
from py_engine.coach import judging
from py_engine.coach.look_back import look_back
from tests.engine import referee
from tests.engine.browser_tab import Tab
from tests.engine.test_reasons import Claim


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(judging, "budget_of", lambda _game: 10_000)


def review(game, players=(1, 2)):
    return referee.drain(look_back(game, players))[0]


def moments(game, players=(1, 2)):
    return {moment["kind"]: moment for moment in review(game, players)["moments"]}


def text_of(hint):
    step = "-".join(filter(None, (hint["origin"], hint["point"])))
    return "x".join(filter(None, (step, hint["victim"])))


def check_moment(moment, history):
    before, after = history[moment["number"] - 1 : moment["number"] + 1]
    assert (moment["scene"]["position"], moment["side"]) == (before.position, before.turn)
    assert text_of(moment["played"]) == after.last_move
    assert len(before.legal_moves()) > 1
    advised = moment["played"] if moment["kind"] == "best" else moment["challenge"]["better"]
    assert (text_of(advised) == after.last_move) == (moment["kind"] == "best")
    getattr(Claim(before, text_of(advised), advised["why"]), advised["why"]["code"])()


def check_praise(praise, history):
    player = praise["side"]
    hauls = [referee.haul(*pair, player) for pair in pairwise(history) if pair[0].turn == player]
    if any(hauls):
        counted = ("haul", max(hauls)) if referee.is_sowing(history[0]) else ("mills", sum(hauls))
        assert (praise["code"], praise["count"]) == counted
    else:
        assert 0 < praise["count"] <= len(hauls)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_all_that_it_says_of_a_seeded_game_is_true(rules):
    game = referee.seeded_game(rules, 2, most_turns=36)
    history = game.history()
    report, progress = referee.drain(look_back(game))

    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1
    kinds = [moment["kind"] for moment in report["moments"]]
    assert kinds and len(kinds) == len(set(kinds))
    for moment in report["moments"]:
        check_moment(moment, history)
    assert [praise["side"] for praise in report["praise"]] == [1, 2]
    for praise in report["praise"]:
        check_praise(praise, history)


def test_it_finds_the_win_that_was_missed_and_praises_the_one_that_was_made():
    game = Game.replay("morris", "a1d1g4/c3d3e4/0/0/1", ["g4-g7", "e4-e3xd1"])
    found = moments(game, players=(1,))
    (fault,) = [moment for moment in found.values() if moment["challenge"]]
    better = fault["challenge"]["better"]

    assert (fault["number"], better["point"]) == (1, "g1")
    assert better["why"]["code"] == "wins"
    assert "best" not in found
    assert moments(game, players=(2,))["best"]["number"] == 2


def test_a_forced_move_is_neither_blamed_nor_called_the_best():
    lost = Game.replay("oware", "0-0-0-1-0-0-0-0-0-0-6-5-13-23-S", ["D", "f"])
    assert lost.history()[0].legal_moves() == ["D"]
    assert lost.outcome.winner == 2

    assert not any(m["challenge"] or kind == "best" for kind, m in moments(lost, (1,)).items())


def test_no_chance_is_missed_once_the_other_side_has_most_of_the_seeds():
    game = Game.start("nam-nam", "0-0-1-2-1-1-0-0-1-1-0-1-12-28-S")
    for move in game.legal_moves():
        assert not any(moment["challenge"] for moment in moments(game.play(move), (1,)).values())


def test_a_player_who_took_nothing_is_still_praised():
    def praise(*moves):
        (said,) = review(Game.replay("morris", None, moves), (2,))["praise"]
        return said["code"], said["count"]

    assert praise("a1", "e5", "d1", "g1") == ("blocks", 1)
    assert praise("a1", "e5", "d1", "c3")[0] in ("agreed", "played")
    assert praise("a1") == praise() == ("looked", 0)


def test_a_winner_is_shown_the_other_sides_slip_and_asked_nothing_about_it():
    game = Game.replay("morris", "a1d1g4/c3d3e4/0/0/1", ["g4-g7", "e4-e3xd1"])
    turned = moments(game, players=(2,))["turned"]

    assert (turned["number"], turned["side"], turned["challenge"]) == (1, 1, None)


@pytest.mark.parametrize(("opponent", "players"), [("friend", [1, 2]), ("relaxed", [2])])
def test_it_reviews_the_people_in_a_match_and_leaves_it_unchanged(opponent, players):
    tab = Tab("oware").open(opponent=opponent, side="2", moves="A,a,B,b,F,c,stop")
    reply = tab.change("look_back")

    assert {write["key"] for write in tab.reply["writes"]} <= {"mistakes:latest"}
    assert [praise["side"] for praise in reply["praise"]] == players
    assert {moment["side"] for moment in reply["moments"] if moment["challenge"]} <= set(players)
