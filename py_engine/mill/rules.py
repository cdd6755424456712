"""What may differ between mill games."""

from typing import NamedTuple

from py_engine.mill.board import Board

FEWEST_PIECES = 3


class MillRules(NamedTuple):
    name: str
    game: str
    board: Board
    pieces: int
    quiet_limit: int
    repetition_limit: int | None = None
    flying: bool = True
    full_board_loses: bool = False
    first_mill_wins: bool = False  # so nothing is ever captured
    shuttle_ban: bool = False
    late_quiet_limit: int | None = None  # takes over once either player has only three pieces

    def quiet_limit_with(self, fewest_left: int) -> int:
        """The quiet limit when the weaker side has this many pieces, board and hand together."""
        late = fewest_left <= FEWEST_PIECES and self.late_quiet_limit
        return late or self.quiet_limit
