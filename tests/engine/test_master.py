"""What Master does in every game: its budget, its ceiling, and how it deepens."""

import json
from itertools import count, pairwise
from random import Random

import pytest

from py_engine import Game, GameError, bridge, think
from py_engine.opponents.master import DECIDED, analyse, budget_of, deepening
from py_engine.opponents.master.deepening import Allowance, Deepening
from py_engine.opponents.master.searcher import NODES_A_SLICE
from py_engine.opponents.model import WIN
from py_engine.rule_sets import GAMES
from tests.engine.referee import drain
from tools.arena_players import finish


class Scripted:
    """A searcher whose moves have a score for each depth, and cost 100 nodes a search."""

    def __init__(self, **scores):
        self.scores, self.nodes = scores, 0

    def score(self, move, depth, alpha, beta):
        self.nodes += 100
        yield
        return self.scores[move][min(depth, len(self.scores[move])) - 1]

    def decide(self, budget, biases=None, **more):
        search = Deepening(self, biases or dict.fromkeys(self.scores, 0), Allowance(budget, **more))
        return drain(search.run())[0]


@pytest.mark.parametrize("rules", GAMES)
def test_thinking_comes_in_small_slices_and_ends_with_the_budget(rules):
    budget = 30_000

    found, progress = drain(analyse(Game.start(rules), budget))

    assert (progress[0], round(progress[-1], 1)) == (0, 1)
    assert all(0 <= b - a <= 2 * NODES_A_SLICE / budget for a, b in pairwise(progress))
    assert budget <= found.nodes <= budget + 2 * NODES_A_SLICE


@pytest.mark.parametrize("rules", GAMES)
def test_a_slow_device_answers_within_five_seconds(rules, monkeypatch):
    game, clock = Game.start(rules), count(step=0.05)
    monkeypatch.setattr(deepening, "monotonic", lambda: next(clock))

    move, progress = drain(think(game, "master", seed=1))

    assert move in game.legal_moves()
    assert progress[-1] < 0.9
    assert 4.5 < next(clock) < 5


@pytest.mark.parametrize("rules", GAMES)
def test_openings_vary_with_the_seed_and_repeat_with_it(rules):
    def opening(seed):
        game = Game.start(rules)
        for _ in range(4):
            game = game.play(finish(game, 1000, Random(f"{seed} {game.position}")).move)
        return game.moves

    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in range(6)}) >= 3


def test_analysis_scores_only_the_moves_that_it_is_given():
    game = Game.start("morris", "a1a4d7f4/c3e4g1/0/0/1")

    assert finish(game, 2000).score == WIN - 1
    assert drain(analyse(game, 2000, ["f4-f6"]))[0].score < WIN - 1
    with pytest.raises(GameError, match="no legal move among"):
        analyse(game, 2000, ["a1-a7"])


def test_two_turns_are_searched_whatever_the_budget():
    assert Scripted(a=[9, -9], b=[0, 0]).decide(budget=1)[:3] == ("b", 0, 2)


@pytest.mark.parametrize(("score", "nodes"), [(99, 1600), (-99, 1600), (100, 1000), (-100, 1000)])
def test_only_a_close_game_gets_overtime(score, nodes):
    found = Scripted(a=[score]).decide(1000, overtime=600, clear_lead=100)

    assert nodes <= found.nodes <= nodes + 100


def test_a_bias_settles_a_near_tie_but_never_delays_a_win():
    assert Scripted(a=[5], b=[0]).decide(2000, {"a": 0, "b": 8})[:2] == ("b", 0)
    assert Scripted(a=[9], b=[0]).decide(2000, {"a": 0, "b": 8})[:2] == ("a", 9)
    assert Scripted(a=[WIN - 1], b=[WIN - 3]).decide(2000, {"b": 8, "a": 0}).move == "a"


def test_a_forced_win_is_checked_for_a_quicker_one_and_then_played():
    found = Scripted(a=[0, WIN - 9], b=[0, 0, WIN - 5]).decide(10**6)

    assert found[:3] == ("b", WIN - 5, 4)


@pytest.mark.parametrize("budget", range(500, 1300, 100))
def test_wherever_the_budget_ends_no_loss_is_claimed_while_a_move_holds(budget):
    found = Scripted(a=[9, 9, 4 - WIN], b=[0]).decide(budget)

    assert found.score > -DECIDED
    assert found.move == "b" or budget <= 600  # by then the loss has been seen


def test_a_cancelled_search_does_no_more_work(monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", 0)
    searched = []

    def ponder(_saves, _request):
        for progress in think(Game.start("morris"), "master"):
            searched.append(progress)
            yield progress

    monkeypatch.setattr(bridge, "operation", {"ponder": ponder}.get)
    bridge.handle(json.dumps({"id": 1, "request": {"op": "ponder"}}))
    for _ in range(5):
        assert "progress" in json.loads(bridge.handle(json.dumps({"id": 1, "resume": True})))

    bridge.handle(json.dumps({"id": 1, "cancel": True}))

    assert json.loads(bridge.handle(json.dumps({"id": 1, "resume": True})))["reply"] == {}
    assert len(searched) == 6
    assert searched[-1] * budget_of(Game.start("morris")) < 5 * NODES_A_SLICE
