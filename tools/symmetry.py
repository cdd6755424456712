"""Telling when two positions are mirror images of each other."""

from collections.abc import Hashable

from py_engine import Game
from py_engine.mill.position import MillPosition
from py_engine.mill.symmetry import moved, symmetries
from py_engine.opponents.packing import node_of


def picture(game: Game) -> Hashable:
    """Equal for boards that look alike to the player to move, however turned or mirrored."""
    own, opposing, *_ = node_of(game)
    if not isinstance(game.state, MillPosition):
        return own, opposing
    return min(
        (moved(own, symmetry), moved(opposing, symmetry))
        for symmetry in symmetries(game.state.rules.board)
    )
