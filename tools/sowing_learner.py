"""The sowing network in floating point, and how it learns. Values are in seeds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from py_engine.opponents.master.sowing_network import Stage
from py_engine.sowing.rules import PITS
from tools.sowing_batches import Boards

Floats = NDArray[np.float32]

_PIT_NUMBERS = np.arange(len(PITS))
_ONES = np.ones(len(PITS), np.float32)
_FINE = 256  # steps to a seed, while playing in integers
_CHUNK = 1024  # boards whose sums fit in the processor's cache
_DECAY = 0.01
_OUTLIER = 3.0  # seeds; a greater error pulls no harder


class FloatNetwork:
    """A pit's weights are a sum of shapes over its count: a spike for each count, a
    slope and a level, so that a count that is seldom seen still gets a sensible weight."""

    def __init__(self, counts: int, units: int, chance: np.random.Generator) -> None:
        self._counts = counts
        slope = (np.arange(counts) - 2) / 4
        self._shapes = np.column_stack([np.eye(counts), slope, np.full(counts, 0.3)]).astype("f4")
        self._signs = np.resize(np.array([1, -1], np.float32), units)
        self._mix = chance.normal(0, 0.04, (len(PITS), counts + 2, units)).astype(np.float32)
        self._momentum = np.zeros_like(self._mix)
        self._energy = np.zeros_like(self._mix)
        self._steps = 0
        self._pairs: NDArray[np.int16] | None = None

    @property
    def weights(self) -> Floats:
        """By pit, count and unit."""
        weights: Floats = self._shapes @ self._mix
        return weights

    @weights.setter
    def weights(self, weights: Floats) -> None:
        self._mix[:] = 0
        self._mix[:, : self._counts] = weights
        self._pairs = None

    def values(self, boards: Boards) -> Floats:
        if self._pairs is None:
            fine = np.rint(self.weights * _FINE).astype(np.int16)
            paired = fine[0::2, :, None] + fine[1::2, None, :]
            self._pairs = paired.reshape(len(paired), self._counts**2, -1)
        counts = np.minimum(boards, self._counts - 1).T.astype(np.intp)
        pairs = counts[0::2] * self._counts + counts[1::2]
        values = np.empty(len(boards), np.float32)
        for start in range(0, len(boards), _CHUNK):
            chunk = pairs[:, start : start + _CHUNK]
            sums = self._pairs[0].take(chunk[0], axis=0)
            for table, pair in zip(self._pairs[1:], chunk[1:], strict=True):
                sums += table.take(pair, axis=0)
            sums &= ~(sums >> 15)  # NumPy's `maximum` is several times slower
            values[start : start + _CHUNK] = sums.astype(np.float32) @ self._signs
        return values / np.float32(_FINE)

    def learn(self, boards: Boards, targets: Floats, rate: float) -> float:
        """One step of Adam. Gives the mean squared error before it."""
        inputs = np.zeros((len(boards), len(PITS) * self._counts), np.float32)
        columns = np.minimum(boards, self._counts - 1) + _PIT_NUMBERS * self._counts
        np.put_along_axis(inputs, columns, 1, axis=1)
        sums = inputs @ self.weights.reshape(inputs.shape[1], -1)
        active = (sums > 0).astype(np.float32)
        errors = (sums * active) @ self._signs - targets
        active *= np.clip(errors, -_OUTLIER, _OUTLIER)[:, None]
        by_count = (inputs.T @ active * self._signs).reshape(len(PITS), self._counts, -1)
        gradient = self._shapes.T @ by_count
        self._steps += 1
        self._momentum += 0.1 * (gradient - self._momentum) + 1e-20  # never a slow subnormal
        self._energy += max(0.002, 1 / self._steps) * (gradient**2 + 1e-2 - self._energy)
        self._mix *= 1 - rate * _DECAY
        self._mix -= rate * self._momentum / np.sqrt(self._energy)
        self._pairs = None
        return float(np.mean(errors**2))


class Learner:
    """A network for each stage of the game, which is told by the seeds left on the board."""

    def __init__(self, stages: Sequence[Stage], chance: np.random.Generator) -> None:
        self._most_seeds = [stage.most_seeds for stage in stages]
        self.networks = [FloatNetwork(stage.counts, stage.units, chance) for stage in stages]

    def sort(self, boards: Boards) -> list[tuple[FloatNetwork, NDArray[np.intp]]]:
        """Each network, with the numbers of the boards that it covers."""
        stages = np.searchsorted(self._most_seeds, boards @ _ONES)
        return [(each, np.flatnonzero(stages == at)) for at, each in enumerate(self.networks)]

    def values(self, boards: Boards) -> Floats:
        values = np.empty(len(boards), np.float32)
        for network, chosen in self.sort(boards):
            values[chosen] = network.values(boards.take(chosen, axis=0))
        return values
