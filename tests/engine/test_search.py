"""The search, held to a plain minimax through the public rules."""

import pytest

from py_engine import Game
from py_engine.opponents.model import WIN
from py_engine.opponents.packing import model_of, node_of
from py_engine.opponents.search import DRAW, TURN, Search
from tools.yardsticks import play_out


def minimax(game, searcher, turns, ply=1):
    if game.outcome:
        winner = game.outcome.winner
        return DRAW if winner is None else (WIN - ply * TURN) * (1 if winner == searcher else -1)
    if turns == 0:
        return model_of(game).score(node_of(game)) * (1 if game.turn == searcher else -1)
    scores = [minimax(game.play(move), searcher, turns - 1, ply + 1) for move in game.legal_moves()]
    return max(scores) if game.turn == searcher else min(scores)


def searched(game, depth, budget):
    searching = Search(game, budget).best_move(dict.fromkeys(game.legal_moves(), 0), depth)
    with pytest.raises(StopIteration) as finished:
        while True:
            next(searching)
    return finished.value.value


def assert_is_best(game, move, depth):
    scores = {each: minimax(game.play(each), game.turn, depth - 1) for each in game.legal_moves()}
    assert scores[move] == max(scores.values()), game


def restarted(rules, turns):
    history = play_out(Game.start(rules), "careful", "thinking", seed=3).history()[:-1]
    return [Game.start(rules, game.position) for game in history[turns]]


@pytest.mark.parametrize(
    ("rules", "turns", "depth"),
    [("morabaraba", slice(20, 28), 4), ("morris", slice(17, 25), 4), ("oware", slice(0, 60, 5), 5)],
)
def test_pruning_and_remembering_never_change_the_best_score(rules, turns, depth):
    games = restarted(rules, turns)

    assert len(games) >= 6
    for game in games:
        assert_is_best(game, searched(game, depth, budget=10**9), depth)


def test_three_turns_are_searched_whatever_the_budget():
    for game in restarted("morabaraba", slice(8, 14)):
        assert searched(game, depth=3, budget=1) == searched(game, depth=3, budget=10**9)
