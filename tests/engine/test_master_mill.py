"""Master's mill search, held to the public rules and to plain arithmetic."""

from itertools import islice
from random import Random
from runpy import run_path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine import Game
from py_engine.mill.board import members
from py_engine.mill.symmetry import symmetries
from py_engine.opponents.master import DECIDED, mill, mill_network, mill_search
from py_engine.opponents.master.mill_layout import UNITS_A_POINT_IN_AN_ENDING
from py_engine.opponents.master.mill_network import (
    ENDINGS,
    STAGES,
    decode,
    encode,
    ending_name,
    network_name,
    networks,
)
from py_engine.opponents.master.mill_tree import DRAW, LOUD, OVER, POSITION, MillTree, score_of
from py_engine.opponents.master.mill_weights import WEIGHTS
from py_engine.opponents.model import WIN
from tests.engine.referee import drain
from tests.engine.strategies import repeatable, whole_games
from tools import fit_mill
from tools.arena import play
from tools.arena_players import Master, Named, finish
from tools.fit_mill import MILL_RULES, examples_of
from tools.mill_fitting import Examples, first_weights
from tools.mill_self_play import Sample, features_of, samples, scattered, stage_of
from tools.yardsticks import play_out, step_of

FITTED = {name: rules for name, rules in MILL_RULES.items() if mill_network.is_fitted(rules)}
every_mill_game = pytest.mark.parametrize("rules", FITTED)


def children_of(game):
    """Each game one turn later, with the node that the tree gives for it."""
    tree = MillTree(game.rules, game.turn)
    nodes = tree.children(tree.pack(game.state))
    afters = [game.play(move) for move in game.legal_moves()]
    # A clock that is not running at the root does not start on the way.
    kept = POSITION if game.state.quiet_limit - game.state.quiet == 25 else LOUD - 1
    assert sorted(node & kept for node in nodes) == sorted(
        tree.pack(after.state) & kept for after in afters
    )
    by_position = {node & POSITION: node for node in nodes}
    return [(after, by_position[tree.pack(after.state) & POSITION]) for after in afters]


def assert_follows_the_rules(game):
    for after, node in children_of(game):
        outcome = after.state.outcome()  # repetition is the search's part
        if node & OVER:
            assert score_of(node) == (-WIN if outcome.winner else -DRAW)
            assert outcome.winner in (None, game.turn)
        elif after.state.banned_step is None:  # the tree finds a ban's effect one turn later
            assert outcome is None
            assert abs(score_of(node)) < WIN / 100
            assert bool(node & LOUD) == any(map(after.state.mills_made, after.state.steps()))


def is_forced(game, winner, turns):
    if game.outcome or not turns:
        return bool(game.outcome) and game.outcome.winner == winner
    results = (is_forced(game.play(move), winner, turns - 1) for move in game.legal_moves())
    return any(results) if game.turn == winner else all(results)


@every_mill_game
@settings(repeatable, max_examples=15)
@given(data=st.data())
def test_the_tree_has_the_same_moves_and_endings_as_the_rules(rules, data):
    history = data.draw(whole_games(rules)).history()[:-1]
    for game in history[:-2:11] + history[-2:]:
        assert_follows_the_rules(game)


@pytest.mark.parametrize("rules", ["morabaraba-tournament", "morabaraba-sesotho"])
def test_the_tree_keeps_the_shuttle_ban_for_one_turn(rules):
    game = Game.start(rules, "a1a4a7b2b6/c5d1d3e5g1g4/0/0/1")
    for move in ("a4-b4xc5", "e5-e4", "a1-a4", "e4-e5"):
        assert_follows_the_rules(game)
        game = game.play(move)
        assert (game.state.banned_step is not None) == (move == "e5-e4")


@every_mill_game
def test_the_packed_network_gives_what_plain_arithmetic_does(rules):
    chance = Random(1)
    games = play_out(Game.start(rules), "careful", "beginner", seed=1).history()[:24:4]
    games += [scattered(MILL_RULES[rules], chance, sizes) for sizes in ((9, 4), (3, 9), (7, 7))]
    pairs = [pair for game in games for pair in children_of(game) if not pair[1] & OVER]
    checked = 0
    for stage in STAGES:
        # A lead fades when a draw is near, which is no part of the network.
        judged = [
            (after.state, node)
            for after, node in pairs
            if stage_of(after.state) == stage and after.state.quiet_limit - after.state.quiet > 24
        ]
        if judged:
            weights = np.array(decode(WEIGHTS[network_name(MILL_RULES[rules], stage)]), np.float32)
            plain = examples_of([Sample(position, 0) for position, _ in judged]).scores(weights)
            assert [score_of(node) for _, node in judged] == np.floor(plain).tolist()
            checked += len(judged)

    assert checked > 100


@pytest.mark.parametrize("sizes", ENDINGS)
def test_an_ending_is_judged_by_its_own_network_whoever_is_to_move(sizes):
    weights = np.array(decode(WEIGHTS[ending_name(*sizes)]), np.float32)
    for to_move in (sizes, sizes[::-1]):
        game = scattered(MILL_RULES["morabaraba"], Random(1), to_move)
        quiet = [(after.state, node) for after, node in children_of(game) if after.state.quiet]

        features = np.array([features_of(position) for position, _ in quiet], np.int32)
        examples = Examples(
            game.rules.board, features, [], units_a_point=UNITS_A_POINT_IN_AN_ENDING
        )
        plain = examples.scores(weights)

        assert [score_of(node) for _, node in quiet] == np.floor(plain).tolist()


@pytest.mark.parametrize(
    ("rules", "ways"), [("morris", 16), ("morabaraba-tournament", 16), ("morabaraba-sesotho", 8)]
)
def test_mirror_images_are_judged_alike(rules, ways):
    game = scattered(MILL_RULES[rules], Random(2), (6, 5))
    board = game.rules.board
    judgements = []
    for turn in set(symmetries(board)):
        sides = (
            "".join(board.points[turn[p]] for p in members(side)) for side in game.state.pieces
        )
        image = Game.start(rules, "/".join([*sides, "0/0/1"]))
        judgements.append(sorted(score_of(node) for _, node in children_of(image)))

    assert judgements == [judgements[0]] * ways


def test_a_forced_end_that_the_search_claims_is_really_forced():
    chance, claims = Random(3), 0
    for _ in range(150):
        game = scattered(MILL_RULES["morris-no-flying"], chance, (4, 3))
        score = finish(game, 600).score
        if (turns := WIN - abs(score)) <= 5:
            assert is_forced(game, 1 if score > 0 else 2, turns), game
            claims += 1

    assert claims >= 15


def test_a_capture_is_followed_past_the_depth_asked_for():
    # Whatever the reply, one of two mills takes the last piece that matters, on the third turn.
    game = Game.start("morris", "a1a4b6d7f6g1/c3e4f2/0/0/1")
    searching = mill.searcher(game).score("g1-d1", 2, -2 * WIN, 2 * WIN)

    assert drain(searching)[0] == WIN - 3


@pytest.mark.parametrize("rules", ["morabaraba", "morris"])
def test_six_pieces_beat_four_that_will_fly(rules):
    start = Game.start(rules, "a1a4a7b6d2d6/c3e4g1g7/0/0/1")

    result = play(start, Master(8000), Named("thinking"), seed=1, side=1)

    assert result.points == 1


def test_a_full_board_is_a_draw_or_a_loss_as_the_rules_say():
    position = "a1a7b4c3c5d2d6e4f2f6g1/a4b2b6c4d1d3d5d7e3e5f4g4/1/0/1"

    assert finish(Game.start("morabaraba", position), 100).score == DRAW
    assert finish(Game.start("morabaraba-full-board-loses", position), 100).score > DECIDED


def test_a_leader_captures_on_the_last_turn_before_the_no_capture_draw():
    start, shuffle = "b2c3f6g4/a1a7b4c5g1/0/0/1", ["b2-d2", "c5-d5", "d2-b2", "d5-c5"]

    found = finish(Game.replay("morabaraba", start, (shuffle * 10)[:39]), 2000)

    assert step_of(found.move) == "b4-a4"
    assert found.score > DRAW


def test_memory_is_bounded_and_forgetting_costs_no_win(monkeypatch):
    monkeypatch.setattr(mill_search, "_TABLE_SIZE", 20)
    monkeypatch.setattr(mill_network, "_REMEMBERED_SHAPES", 20)
    networks.cache_clear()
    game = Game.start("morris", "a1a4a7b6d2d6f6/c3e4g1g7/0/0/1")
    search = mill.searcher(game)

    list(search.score("a4-b4", 7, -2 * WIN, 2 * WIN))

    assert search.nodes > 1000
    assert max(len(search._table), *map(len, networks(game.rules))) <= 20
    assert finish(Game.start("morris", "a1a4d7f4/c3e4g1/0/0/1"), 500).score == WIN - 1


def test_every_weight_survives_being_stored():
    assert decode(encode(list(range(-127, 128)))) == list(range(-127, 128))


def test_the_weights_file_is_as_the_fitting_writes_it_and_holds_no_spare_network():
    wanted = {network_name(rules, stage) for rules in FITTED.values() for stage in STAGES}
    morabarabas = {f"morabaraba-{name}" for name in ("full-board-loses", "tournament", "sesotho")}

    # A board that is added later may go unfitted.
    assert set(FITTED) >= {"morabaraba", *morabarabas, "morris", "morris-no-flying"}
    assert set(WEIGHTS) == wanted | {ending_name(*sizes) for sizes in ENDINGS}
    assert fit_mill.source_of(WEIGHTS) == fit_mill.WEIGHTS_FILE.read_text(encoding="utf-8")


def test_fitting_learns_from_self_play():
    rules = MILL_RULES["morris"]
    played = islice(samples(rules, 50, Random(1)), 300)
    examples = examples_of([each for each in played if stage_of(each.position) == "placing"])
    untaught = first_weights(rules.board, seed=1)

    taught = examples.fit(untaught, passes=300, rate=0.3, seed=1)

    assert examples.error(taught) < examples.error(untaught) / 2


def test_fitting_afresh_rewrites_only_the_networks_that_it_played_with(tmp_path):
    shipped, out = dict(WEIGHTS), tmp_path / "weights.py"
    options = ["--rules=morris-no-flying", "--afresh", "--positions=40", "--nodes=1"]
    try:
        fit_mill.main([*options, f"--out={out}"])
    finally:
        WEIGHTS.update(shipped)
        networks.cache_clear()

    written = run_path(str(out))["WEIGHTS"]
    changed = {name for name in shipped if written[name] != shipped[name]}
    assert changed == {"plain placing 9", "plain sliding 9, no flying"}
