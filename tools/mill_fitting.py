"""Gradient descent for one mill network, with the weights that `mill_layout` ties kept equal."""

import numpy as np
from numpy.typing import NDArray

from py_engine.mill.board import Board
from py_engine.opponents.master.mill_layout import (
    COUNTS,
    FINE,
    PLANES,
    UNITS_A_POINT,
    weight_numbers,
)
from py_engine.opponents.model import UNIT

Floats = NDArray[np.float32]
Integers = NDArray[np.int32]

ODDS = 50  # the score at which the odds of winning are e to 1
HEAVIEST = 127  # a weight is stored as a byte

_BATCH = 512
_DECAY = 0.0004  # of a weight at each step, for each unit of the rate
_FIRST_SPREAD = 2.0


def first_weights(board: Board, seed: int, units_a_point: int = UNITS_A_POINT) -> Floats:
    count = 1 + max(map(max, weight_numbers(board, units_a_point)))
    return np.random.default_rng(seed).normal(0, _FIRST_SPREAD, count).astype(np.float32)


def chance_of(score: Floats, odds: float = ODDS) -> Floats:
    """The share of the point that a score is expected to bring."""
    return np.asarray((1 + np.tanh(score / (2 * odds))) / 2, np.float32)


class Examples:
    """Positions to learn from. A row of `features` is both sides' `PLANES`, then the `COUNTS`."""

    def __init__(
        self,
        board: Board,
        features: Integers,
        chances: Floats,
        odds: float = ODDS,
        units_a_point: int = UNITS_A_POINT,
    ) -> None:
        planes, counts = features[:, : 2 * len(PLANES)], features[:, 2 * len(PLANES) :].T
        bits = np.unpackbits(planes.astype("<u4")[..., None].view(np.uint8), 2, bitorder="little")
        inputs = [bits[:, :, : len(board.points)].reshape(len(features), -1)]
        inputs += [
            count[:, None] > np.arange(most)
            for count, most in zip(counts, COUNTS.values(), strict=True)
        ]
        named = dict(zip(COUNTS, counts, strict=True))
        self._inputs = np.hstack(inputs)
        self._material = (UNIT * (named["spare"] - named["their_spare"])).astype(np.float32)
        self._chances, self._odds = chances, odds
        self._numbers = np.array(weight_numbers(board, units_a_point))
        self._signs = np.resize(np.array([1, -1], np.float32) / FINE, self._numbers.shape[1])

    def scores(self, weights: Floats) -> Floats:
        """As the engine gives them, but for its rounding down."""
        units = self._inputs.astype(np.float32) @ weights.round()[self._numbers]
        return np.asarray(np.maximum(units, 0) @ self._signs + self._material, np.float32)

    def error(self, weights: Floats) -> float:
        return float(
            np.sqrt(np.mean((chance_of(self.scores(weights), self._odds) - self._chances) ** 2))
        )

    def fit(self, weights: Floats, passes: float, rate: float, seed: int) -> Floats:
        """Adam on the cross-entropy, at a rate that falls to nothing."""
        chance = np.random.default_rng(seed)
        steps = 2 + int(passes * len(self._chances) / _BATCH)
        weights = weights.copy()
        momentum, spread = np.zeros_like(weights), np.zeros_like(weights)
        for step in range(1, steps + 1):
            slope = self._slope(weights, chance.integers(len(self._chances), size=_BATCH))
            momentum += 0.1 * (slope - momentum)
            spread += 0.005 * (slope * slope - spread)
            usual = np.sqrt(spread / (1 - 0.995**step)) + 1e-3
            weights -= rate * (1 - step / steps) * (momentum / usual + _DECAY * weights)
            weights.clip(-HEAVIEST, HEAVIEST, out=weights)
        return weights

    def _slope(self, weights: Floats, rows: NDArray[np.int64]) -> Floats:
        inputs = self._inputs[rows].astype(np.float32)
        units = inputs @ weights.round()[self._numbers]
        scores = np.maximum(units, 0) @ self._signs + self._material[rows]
        missed_by = chance_of(scores, self._odds) - self._chances[rows]
        slopes = inputs.T @ (np.outer(missed_by, self._signs) * (units > 0))
        return np.bincount(self._numbers.ravel(), slopes.ravel()).astype(np.float32)
