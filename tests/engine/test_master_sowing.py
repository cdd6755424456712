"""Master in the sowing games: its packed rules, its network, its search and its fitting."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_engine import RULE_SETS, Game, Reason
from py_engine.opponents.master import DECIDED, sowing, sowing_search
from py_engine.opponents.master.sowing_network import STAGES, Network
from py_engine.opponents.master.sowing_tree import CAPTURE, OVER, OwareTree, RelayTree, pack
from py_engine.opponents.master.sowing_weights import WEIGHTS
from py_engine.opponents.model import UNIT, WIN
from py_engine.sowing.rules import SowingRules
from tests.engine.strategies import repeatable, whole_games
from tools import arena, fit_sowing
from tools.arena_players import Master, Named, finish
from tools.sowing_learner import Learner

SOWING = [name for name, rules in RULE_SETS.items() if isinstance(rules, SowingRules)]


def playing(game):
    return [earlier for earlier in game.history() if not earlier.outcome]


def board_of(game):
    return list(pack(game.state).to_bytes(14, "little")[:12])


def result_of(before, after):
    """For the player who moved, or None if the game is open. A majority settles Nam-nam too."""
    winner, majority = None, before.rules.majority
    if max(before.state.stores) < majority <= max(after.state.stores):
        winner = 1 + (after.state.stores[1] >= majority)
    elif outcome := after.state.outcome():
        winner = outcome.winner
    else:
        return None
    return 0 if winner is None else WIN if winner == before.turn else -WIN


def forces_a_win(game, player, turns):
    if game.outcome or not turns:
        return bool(game.outcome) and game.outcome.winner == player
    each = (forces_a_win(game.play(move), player, turns - 1) for move in game.legal_moves())
    return any(each) if game.turn == player else all(each)


@pytest.mark.parametrize("rules", SOWING)
@repeatable
@given(data=st.data())
def test_the_packed_moves_are_the_legal_moves(rules, data):
    for game in playing(data.draw(whole_games(rules))):
        tree = (RelayTree if game.rules.relays else OwareTree)(game.state)
        children = tree.children(pack(game.state))
        afters = [game.play(move) for move in game.legal_moves()]

        assert sorted(child for _, child, _ in children) == sorted(pack(a.state) for a in afters)
        for score, child, kind in children:
            after = next(after for after in afters if pack(after.state) == child)
            assert (score if kind == OVER else None) == result_of(game, after)
            assert kind == OVER or (kind == CAPTURE) == (not after.state.quiet)
            assert tree.judge(child, kind) == (score, child, kind)


@pytest.mark.parametrize(("family", "course"), fit_sowing.COURSES.items())
@repeatable
@given(data=st.data())
def test_the_fitting_plays_by_the_rules(family, course, data):
    games = playing(data.draw(whole_games(family)))

    moves = course.moves_of(np.array([board_of(game) for game in games], np.int8).reshape(-1, 12))

    expected = []
    for number, game in enumerate(games):
        for after in map(game.play, game.legal_moves()):
            south, north = np.subtract(after.state.stores, game.state.stores)
            expected.append((number, board_of(after), (south - north) * (3 - 2 * game.turn)))
    assert list(zip(moves.board, moves.after.tolist(), moves.gain, strict=True)) == expected


def test_the_network_in_one_integer_computes_what_was_fitted():
    stage, chance = STAGES["oware"][-1], np.random.default_rng(1)
    fitted = Learner([stage], chance).networks[0].weights * 4
    network = Network(stage, fit_sowing.stored(fitted, stage))
    weights = np.rint(fitted * UNIT / stage.step) * stage.step

    for shares in chance.dirichlet(np.full(12, 0.3), 200):
        board = chance.multinomial(48, shares)
        units = weights[np.arange(12), np.minimum(board, stage.counts - 1)].sum(axis=0).clip(0)
        halves = (int.from_bytes(bytes(half), "little") for half in board.reshape(4, 3).tolist())
        assert network.value(*halves) == units[0::2].sum() - units[1::2].sum()


@pytest.mark.parametrize("family", WEIGHTS)
def test_the_fitting_goes_on_from_just_the_weights_that_ship(family):
    no_lessons = fit_sowing.COURSES[family]._replace(lessons=())

    learner = fit_sowing.fit(family, no_lessons, seed=1, afresh=False)

    begun = (network.weights for network in learner.networks)
    assert tuple(map(fit_sowing.stored, begun, STAGES[family])) == WEIGHTS[family]
    assert fit_sowing.module_text(WEIGHTS) == fit_sowing.WEIGHTS_FILE.read_text()


def test_a_short_fitting_learns_that_a_capture_is_worth_having():
    lessons = (fit_sowing.Lesson(9, 1, 2, 1e-2, 3e-3), fit_sowing.Lesson(1, 2, 1, 1e-3, 1e-3))
    course = fit_sowing.COURSES["oware"]._replace(
        games=256, solved=3, first_lessons=(), lessons=lessons
    )
    boards = np.array([[3, 3, 3, 3, 3, last, 2, 2, 2, 8, 8, 8] for last in (3, 0)], np.int8)

    can_take_nine, cannot = fit_sowing.fit("oware", course, seed=1, afresh=True).values(boards)

    assert can_take_nine > cannot + 1


@pytest.mark.parametrize("rules", ["oware", "oware-no-slam", "oware-slam"])
def test_a_win_in_one_is_taken_and_a_win_that_is_claimed_is_forced(rules):
    wins = claims = 0
    for seed in range(12):
        end = Game.start(rules)
        while not end.outcome:
            end = end.play(Named("beginner").choose(end, seed))
        for game in playing(end)[-5:]:
            found = finish(game, 600, Random(seed))
            if forces_a_win(game, game.turn, 1):
                wins += 1
                assert game.play(found.move).outcome.winner == game.turn
            elif found.score >= WIN - 4:
                claims += 1
                assert forces_a_win(game.play(found.move), game.turn, WIN - found.score)
    assert wins and claims


@pytest.mark.parametrize("rules", SOWING)
def test_master_beats_thinking_on_a_small_budget(rules):
    for side in (1, 2):
        assert arena.play(Game.start(rules), Master(667), Named("thinking"), 1, side).points == 1


def test_master_varies_its_opening():
    openings = set()
    for seed in range(6):
        game = Game.start("oware")
        for _ in range(4):
            game = game.play(Master(1000).choose(game, seed))
        openings.add(game.moves)

    assert len(openings) >= 3


def test_a_repetition_is_sought_when_it_wins_and_shunned_when_it_loses():
    seen = set()
    for seed in range(400):
        game, chance = Game.start("oware", "1-0-1-0-0-0-1-0-1-0-0-0-22-22-S"), Random(seed)
        while not game.outcome:
            game = game.play(chance.choice(game.legal_moves()))
        before, winner = game.previous, game.outcome.winner
        others = [before.play(move) for move in before.legal_moves() if move != game.last_move]
        if game.outcome.reason == Reason.REPETITION and winner and others:
            found = finish(before, 50)
            if winner == before.turn:
                assert before.play(found.move).outcome.winner == winner
            else:
                assert found.move != game.last_move or found.score < -DECIDED
            seen.add(winner == before.turn)
    assert seen == {True, False}


def test_the_table_stays_within_its_size(monkeypatch):
    monkeypatch.setattr(sowing_search, "TABLE_SIZE", 50)
    search = sowing.searcher(Game.start("oware"))

    for _ in search.score("F", 16, -WIN, WIN):
        assert len(search.table) <= 50

    assert search.nodes > 5000
