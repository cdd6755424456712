"""What holds under every rule set, those added later included."""

from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from py_engine import RULE_SETS, Game, GameError, IllegalMove
from py_engine.mill.position import MillPosition
from py_engine.opponents.model import WIN
from py_engine.opponents.packing import model_of, node_of
from py_engine.opponents.search_path import SearchPath
from py_engine.sowing.rules import PITS, SEEDS
from tests.engine.strategies import repeatable, whole_games

pytestmark = pytest.mark.parametrize("rules", RULE_SETS)


def captured(game, takers=(1, 2)):
    captures = (event for event in game.events() if event["kind"] == "captured")
    return sum(event["count"] for event in captures if event["side"] in takers)


def gained(game, taker):
    """To the search, a mill that wins outright is one piece."""
    return captured(game, [taker]) + (game.outcome == (taker, "three_in_a_row"))


@cache
def mill_moves(points):
    """Legal or not: a point, perhaps with an origin and perhaps with a victim."""
    origins = st.just("") | st.sampled_from([f"{point}-" for point in points])
    victims = st.just("") | st.sampled_from([f"x{point}" for point in points])
    return st.tuples(origins, st.sampled_from(points), victims).map("".join)


def some_turns(game):
    """Every seventh position and the last two, where checking all of them would be slow."""
    history = game.history()
    return history[:-2:7] + history[-2:]


@repeatable
@seed(1)
@given(data=st.data())
def test_a_game_ends_and_then_allows_no_move(rules, data):
    game = data.draw(whole_games(rules))

    assert game.outcome
    assert game.legal_moves() == []
    assert all(earlier.legal_moves() for earlier in game.history()[:-1])
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play(Game.start(rules).legal_moves()[0])


@repeatable
@seed(1)
@given(data=st.data())
def test_seeds_and_pieces_are_conserved(rules, data):
    for before, after in pairwise(data.draw(whole_games(rules)).history()):
        old, new, mover = before.state, after.state, before.turn
        assert after.turn != mover
        if isinstance(new, MillPosition):
            assert not new.pieces[0] & new.pieces[1]
            assert new.pieces_left(mover) == old.pieces_left(mover)
            assert new.pieces_left(after.turn) == old.pieces_left(after.turn) - captured(after)
        else:
            assert min(new.pits) >= 0
            assert sum(new.pits) + sum(new.stores) == SEEDS
            assert sum(new.stores) == sum(old.stores) + captured(after)


@repeatable
@seed(1)
@given(data=st.data())
def test_positions_and_moves_round_trip_as_text(rules, data):
    game = data.draw(whole_games(rules))

    replayed = Game.replay(rules, game.start_position, game.moves)

    assert (replayed.position, replayed.outcome) == (game.position, game.outcome)
    for earlier in some_turns(game)[:-1]:
        restarted = Game.start(rules, earlier.position)
        assert restarted.position == earlier.position
        if not getattr(earlier.state, "banned_step", None):  # which the text does not hold
            assert restarted.legal_moves() == earlier.legal_moves()


@repeatable
@seed(1)
@given(data=st.data())
def test_a_move_is_accepted_only_if_it_is_listed(rules, data):
    game = data.draw(st.sampled_from(data.draw(whole_games(rules)).history()))
    if isinstance(game.state, MillPosition):
        well_written = mill_moves(game.rules.board.points)
    else:
        well_written = st.sampled_from(PITS)
    legal = game.legal_moves()

    assert len(legal) == len({repr(game.play(move).events()) for move in legal})
    for move in data.draw(st.lists(well_written | st.text(max_size=3), min_size=8)):
        if move not in legal:
            with pytest.raises(GameError):
                game.play(move)


@repeatable
@seed(1)
@given(data=st.data())
def test_the_search_sees_the_same_moves_and_captures_as_the_rules(rules, data):
    for game in some_turns(data.draw(whole_games(rules)))[:-1]:
        model, node = model_of(game), node_of(game)
        afters = [game.play(move) for move in game.legal_moves()]

        assert sorted(model.children(node)) == sorted(map(node_of, afters))
        assert model.best_capture(node) == max(gained(after, game.turn) for after in afters)
        for after in afters:
            net = gained(after, game.turn) - gained(after, after.turn)
            assert -model.lead(node_of(after)) - model.lead(node) == net


@repeatable
@seed(1)
@given(data=st.data())
def test_the_search_sees_the_same_endings_as_the_rules(rules, data):
    for game in some_turns(data.draw(whole_games(rules))):
        line = SearchPath(game)
        for after in map(game.play, game.legal_moves()):
            score = line.score(node_of(after), ply=1)
            if after.outcome:
                assert score == {None: None, after.turn: WIN, game.turn: -WIN}[after.outcome.winner]
            else:
                assert abs(score) < WIN / 100
