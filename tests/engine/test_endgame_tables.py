"""The retrograde solvers, the tables that ship, and what Master and the coach make of them."""

import sys
from random import Random

import numpy as np
import pytest

from py_engine import RULE_SETS, Game, choose_move
from py_engine.coach.look_back import look_back
from py_engine.opponents.master import DECIDED, Verdict, analyse, table_files, verdict_of
from py_engine.opponents.master.mill_table import file_name, mill_table
from py_engine.opponents.master.settled import SPARE_PIECE
from py_engine.opponents.master.sowing_table import sowing_table
from py_engine.opponents.mill_model import MillModel
from py_engine.opponents.model import WIN
from py_engine.study.outlook import outlook_of
from tests.engine.referee import drain
from tools import check_endings, check_tables
from tools.arena import play
from tools.arena_players import Master, finish
from tools.mill_endings import MORRIS, MillEndings
from tools.mill_self_play import scattered
from tools.solve_endings import SHIPPED_SIZES, mill_file
from tools.sowing_endings import OwareEndings, boards_of

SMALLEST = [(3, 3), (4, 3), (3, 4)]


@pytest.fixture(scope="module")
def oware():
    return OwareEndings(folder=None)


@pytest.fixture
def before_the_tables_arrive(monkeypatch):
    monkeypatch.setitem(sys.modules, table_files.PACKAGE, None)


def decided(rules, sizes, least_turns, seed=1):
    """A scattered game that the table gives to somebody, but no sooner than this."""
    chance = Random(seed)
    while True:
        game = scattered(RULE_SETS[rules], chance, sizes)
        score = mill_table(game.rules).score(MillModel.pack(game.state))
        if score and WIN - abs(score) >= least_turns:
            return game, WIN - abs(score)


def true_result(game):
    """For the player to move, by playing every game out."""
    if game.outcome:
        winner = game.outcome.winner
        return 0 if winner is None else 1 if winner == game.turn else -1
    best = -1
    for move in game.legal_moves():
        if (best := max(best, -true_result(game.play(move)))) == 1:
            break
    return best


def test_the_smallest_mill_endings_agree_with_a_plain_search_and_are_those_that_ship():
    both = MillEndings(MORRIS, folder=None), MillEndings(MORRIS, folder=None, to_the_end=True)

    for sizes in SMALLEST:
        assert mill_file(*both, sizes) == table_files.contents_of(file_name(*sizes))
        for position in check_tables.mill_positions(both[0], sizes, 10, seed=1):
            assert check_tables.mill_agrees(both[0], position), position.text
    for position in check_tables.mill_positions(both[1], (4, 3), 2, seed=1):
        assert check_tables.mill_agrees(both[1], position), position.text


def test_the_solver_draws_what_takes_longer_than_the_quiet_limit_and_the_check_would_notice():
    endings = MillEndings(MORRIS._replace(quiet_limit=7), folder=None)
    positions = list(check_tables.mill_positions(endings, (3, 3), 20, seed=1))

    assert endings.table(3, 3).max() == 7
    assert all(check_tables.mill_agrees(endings, position) for position in positions)
    endings.table(3, 3)[endings.table(3, 3) == 1] = 3
    assert not all(check_tables.mill_agrees(endings, position) for position in positions)


@pytest.mark.parametrize("sizes", SHIPPED_SIZES)
def test_a_shipped_mill_entry_follows_from_those_of_its_moves(sizes):
    table, chance = mill_table(MORRIS), Random(1)

    for _ in range(15):
        position = scattered(MORRIS, chance, sizes).state
        afters = map(MillModel.pack, map(position.after, position.moves()))
        best = max(-table.score(after) for after in afters)
        assert table.score(MillModel.pack(position)) == best - np.sign(best), position.text


@pytest.mark.parametrize("seeds", range(1, 9))
def test_small_oware_endings_agree_with_a_plain_search_and_are_those_that_ship(oware, seeds):
    for position in check_tables.oware_positions(seeds, 8, seed=1):
        assert check_tables.oware_agrees(oware, position), position.text

    shipped = sowing_table(RULE_SETS["oware"])
    for board, leads in zip(boards_of(seeds)[::37], oware.table(seeds).T[::37], strict=True):
        rows = (int.from_bytes(row.tobytes(), "little") for row in board.reshape(2, 6))
        assert shipped.leads(*rows) == tuple(leads)


@pytest.mark.parametrize(("rules", "sizes"), [("morris", (3, 3)), ("morabaraba", (5, 4))])
def test_master_wins_in_just_the_moves_that_the_verdict_names(rules, sizes):
    game, turns = decided(rules, sizes, least_turns=11)
    verdict = verdict_of(game)

    result = play(game, Master(1), Master(1), seed=1, side=verdict.winner)

    assert (result.points, len(result.moves.split())) == (1, turns)
    assert verdict.moves == (turns + (verdict.winner == game.turn)) // 2


def test_a_win_that_the_quiet_limit_would_cut_short_is_a_draw():
    game, turns = decided("morabaraba", (3, 3), least_turns=11)
    table, (*pieces, _) = mill_table(game.rules), MillModel.pack(game.state)

    assert table.score((*pieces, 40 - turns)) != 0
    assert table.score((*pieces, 41 - turns)) == 0


def test_the_hint_holds_a_drawn_four_against_three_where_most_moves_lose():
    chance, traps = Random(1), 0
    while traps < 2:
        game = scattered(MORRIS, chance, (4, 3))
        safe = [move for move in game.legal_moves() if verdict_of(game.play(move)) == (None, None)]
        if verdict_of(game) == Verdict(None, None) and len(safe) < len(game.legal_moves()) / 2:
            traps += 1
            assert choose_move(game, "hint", seed=1) in safe
            assert finish(game, 1).score == SPARE_PIECE


def test_a_capture_into_the_table_is_seen_to_its_end():
    chance, seen = Random(1), set()
    while seen != {1, None}:
        game = scattered(MORRIS, chance, (6, 4))
        for capture in [move for move in game.legal_moves() if "x" in move]:
            winner, _ = verdict_of(game.play(capture))
            score = drain(analyse(game, 1, [capture]))[0].score
            assert score > DECIDED if winner else score == 3 * SPARE_PIECE
            seen.add(winner)


def test_an_oware_verdict_is_true_of_the_game_as_it_has_gone():
    deal, settled, changed_by_history = check_endings.seeds(range(2, 4)), 0, 0
    for seed in range(16):
        chance = Random(seed)
        game = deal(chance)
        while not game.outcome:
            if verdict := verdict_of(game):
                result = 0 if verdict.winner is None else 1 if verdict.winner == game.turn else -1
                assert (result, verdict.moves) == (true_result(game), None), game
                settled += 1
            changed_by_history += verdict != verdict_of(Game.start("oware", game.position))
            game = game.play(chance.choice(game.legal_moves()))

    assert settled > 30
    assert changed_by_history


def test_master_brings_home_an_oware_ending_that_the_table_gives_it():
    deal, chance, won = check_endings.seeds(range(8, 11)), Random(1), 0
    while won < 4:
        game = deal(chance)
        if verdict := verdict_of(game):
            points = play(game, Master(600), Master(600), 1, verdict.winner or 1).points
            assert points == (1 if verdict.winner else 0.5), game
            won += 1


@pytest.mark.parametrize(
    ("rules", "position", "verdict"),
    [
        ("three-mens-morris", "d4//2/3/2", Verdict(1, 4)),
        ("morris", "a1a4d7f4/c3e4g1/0/0/1", Verdict(1, 1)),
        ("morris", "a1a4d7f4/c3e4g1/1/0/1", None),
        ("morris-no-flying", "a1a4d7f4/c3e4g1/0/0/1", None),
        ("morabaraba-tournament", "a1a4d7f4/c3e4g1/0/0/1", None),
        ("oware", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S", Verdict(1, None)),
        ("oware-slam", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S", None),
        ("oware", None, None),
    ],
)
def test_a_table_speaks_only_under_the_rules_that_it_was_solved_for(rules, position, verdict):
    assert verdict_of(Game.start(rules, position)) == verdict


def test_look_back_and_the_study_board_tell_what_a_table_knows():
    game, turns = decided("morris", (3, 4), least_turns=5)
    afters = map(game.play, game.legal_moves())
    wasted = next(after for after in afters if verdict_of(after) == Verdict(None, None))

    moments = drain(look_back(wasted, players=(1,)))[0]["moments"]

    assert [moment["let_slip"] for moment in moments] == ["win"]
    assert drain(outlook_of(game, 0))[0]["settled"] == {"winner": 1, "moves": (turns + 1) // 2}
    assert drain(outlook_of(wasted, 0))[0]["settled"] == {"winner": None, "moves": None}


@pytest.mark.usefixtures("before_the_tables_arrive")
@pytest.mark.parametrize(
    ("rules", "position"),
    [("morris", "a1a4d7f4/c3e4g1/0/0/1"), ("oware", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S")],
)
def test_master_searches_as_usual_until_the_tables_arrive(rules, position):
    game = Game.start(rules, position)

    assert verdict_of(game) is None
    assert game.play(choose_move(game, "master", seed=1)).outcome.winner == 1
