"""The moves that an opponent has to choose from."""

from collections.abc import Collection

from py_engine.errors import GameError, quoted
from py_engine.game import Game


def choices(game: Game, among: Collection[str] | None) -> list[str]:
    """The legal moves, or those of them in `among`. There is at least one."""
    if game.outcome:
        raise GameError("game_over", "there is no move to choose: the game is over")
    moves = [move for move in game.legal_moves() if among is None or move in among]
    if not moves:
        raise GameError("no_choice", f"there is no legal move among {quoted(among)}")
    return moves
