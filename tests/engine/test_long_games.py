"""A game's cost grows in step with its length, and no length can overflow the stack."""

import gc

import pytest

from py_engine import Game
from py_engine.sowing.position import SowingPosition
from tools.long_game import long_oware_game


def depth_of(value):
    """How many references deep Python may have to go to free `value`."""
    depth, level, visited = 0, [value], set()
    while level:
        level = {id(each): each for each in gc.get_referents(*level) if id(each) not in visited}
        visited |= level.keys()
        depth, level = depth + 1, [each for each in level.values() if not isinstance(each, type)]
    return depth


def test_a_long_game_is_nested_no_deeper_than_a_short_one():
    assert depth_of(long_oware_game(5000)) == depth_of(long_oware_game(100))


def test_a_turn_compares_few_positions_however_many_could_repeat(monkeypatch):
    moves = long_oware_game(5000).moves
    comparisons = 0

    class CountedKey(tuple):
        __hash__ = tuple.__hash__

        def __eq__(self, other):
            nonlocal comparisons
            comparisons += 1
            return tuple.__eq__(self, other)

    key_of = SowingPosition.key.fget
    monkeypatch.setattr(SowingPosition, "key", property(lambda state: CountedKey(key_of(state))))

    assert Game.replay("oware", None, moves).state.quiet == 5000
    assert 0 < comparisons < 4 * len(moves)


@pytest.mark.parametrize("turns", [0, 62, 63, 64, 65, 128])
def test_playing_on_from_an_earlier_turn_keeps_only_what_led_to_it(turns):
    game = long_oware_game(200)
    moves = game.moves
    earlier = game.history()[turns]

    for move in earlier.legal_moves():
        branch = earlier.play(move)
        replayed = Game.replay("oware", None, [*moves[:turns], move])
        assert (branch.moves, branch.previous) == ((*moves[:turns], move), earlier)
        assert (branch.position, branch.outcome) == (replayed.position, replayed.outcome)
    assert (earlier.moves, game.moves) == (moves[:turns], moves)
