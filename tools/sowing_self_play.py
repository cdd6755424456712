"""Games that a learner plays against itself, thousands in step, and the values that they teach.

A board's value is how many more of its seeds the player to move will win than the opponent. It does
not depend on the stores, so these games go on past a majority.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_engine.sowing.rules import PITS, ROW, SEEDS, SEEDS_A_PIT
from tools.sowing_batches import Boards, MoveMaker, Moves, counted
from tools.sowing_endings import EVEN, OwareEndings
from tools.sowing_learner import Floats, Learner

_TURNS_A_ROUND = 32
_BEAM = 2  # moves followed further from each board
_HOPELESS = 1.5  # seeds behind the best move, beyond which none is followed
_TRACE = 0.7  # the lambda of temporal-difference learning
_AT_RANDOM = 0.08  # the share of moves, for a search also meets the boards that follow a mistake
_AT_RANDOM_EARLY = 0.3  # before the first capture
# With few seeds left a game may circle for ever. A small chance on each turn that the rows are
# counted stands in for the repetition rule, and such games are soon begun again.
_FEW_SEEDS = 8
_COUNTED = 0.02
_BEGUN_AGAIN = np.array([0.2] * 7 + [0.03] * 4 + [0.0] * (SEEDS - 10))  # by seeds left


class Choice(NamedTuple):
    values: Floats
    moves: Moves
    best: NDArray[np.intp]  # an index into `moves` for each board
    over: NDArray[np.bool_]  # the boards without a move


class SelfPlay:
    def __init__(
        self,
        learner: Learner,
        moves_of: MoveMaker,
        games: int,
        solved: int,
        chance: np.random.Generator,
    ) -> None:
        """A board with up to `solved` seeds has the value that Oware's solver gives it."""
        self._solved, self._endings = solved, OwareEndings()
        self._learner = learner
        self._moves_of = moves_of
        self._chance = chance
        self._boards: Boards = np.full((games, len(PITS)), SEEDS_A_PIT, np.int8)

    def play_round(self, depth: int) -> tuple[Boards, Floats]:
        """Play every game on, looking `depth` turns ahead. Gives the boards met, and values."""
        turns = [self._play_turn(depth) for _ in range(_TURNS_A_ROUND)][::-1]
        targets: list[Floats] = []
        for boards, values, gains, played_best in turns:
            if targets:
                values = values + _TRACE * played_best * (gains - targets[-1] - values)
            ending = _COUNTED * (boards.sum(axis=1) <= _FEW_SEEDS)
            targets.append((values + ending * (counted(boards) - values)).astype(np.float32))
            self._look_up(boards, targets[-1])
        return np.concatenate([turn[0] for turn in turns]), np.concatenate(targets)

    def _look_up(self, boards: Boards, values: Floats) -> NDArray[np.bool_]:
        """Put right the values of the boards that are solved, and tell which those are."""
        solved: NDArray[np.bool_] = np.einsum("bp->b", boards) <= self._solved
        values[solved] = self._endings.values(boards[solved])[EVEN]
        return solved

    def _values(self, boards: Boards) -> Floats:
        values = np.empty(len(boards), np.float32)
        unsolved = ~self._look_up(boards, values)
        values[unsolved] = self._learner.values(boards[unsolved])
        return values

    def _play_turn(self, depth: int) -> tuple[Boards, Floats, NDArray[np.int8], NDArray[np.bool_]]:
        boards = self._boards
        values, moves, best, over = self._look(boards, depth)
        seeds = boards.sum(axis=1)
        which, whether, restart = self._chance.random((3, len(boards)))
        choices = np.bincount(moves.board, minlength=len(boards))
        any_move = np.cumsum(choices) - choices + (which * choices).astype(np.intp)
        explores = ~over & (whether < np.where(seeds == SEEDS, _AT_RANDOM_EARLY, _AT_RANDOM))
        played = np.where(explores, any_move, best)
        again = over | (restart < _BEGUN_AGAIN[seeds])
        self._boards = moves.after[played]
        self._boards[again] = SEEDS_A_PIT
        return boards, values, moves.gain[played], (played == best) & ~again

    def _look(self, boards: Boards, depth: int) -> Choice:
        moves, each = self._moves_of(boards), np.arange(len(boards))
        index = np.zeros((len(boards), ROW), np.intp)
        index[moves.board, moves.pit] = np.arange(len(moves.pit))
        worth = np.full((len(boards), ROW), -np.inf, np.float32)
        worth[moves.board, moves.pit] = moves.gain - self._values(moves.after)
        if depth > 1:
            floor, beam = worth.max(axis=1) - _HOPELESS, []
            for _ in range(_BEAM):
                pits = worth.argmax(axis=1)
                beam.append(index[each, pits][worth[each, pits] > floor])
                worth[each, pits] = -np.inf
            followed = np.concatenate(beam)
            replies = self._look(moves.after[followed], depth - 1).values
            worth.fill(-np.inf)
            worth[moves.board[followed], moves.pit[followed]] = moves.gain[followed] - replies
        pits = worth.argmax(axis=1)
        values = worth[each, pits]
        over = np.isinf(values)
        values[over] = counted(boards[over])
        return Choice(values, moves, index[each, pits], over)
