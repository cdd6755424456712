"""What the two retrograde solvers share: moves followed backwards, and a place for their tables."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Table = NDArray[np.int8]

KEPT = Path(__file__).parents[1] / ".cache" / "endings"


class Arrivals:
    """The moves that arrive at each of `size` places, given where every move arrives."""

    def __init__(self, targets: Numbers, size: int) -> None:
        self._moves = np.argsort(targets, kind="stable")
        self._counts = np.bincount(targets, minlength=size)
        self._starts = np.cumsum(self._counts) - self._counts

    def at(self, places: Numbers) -> tuple[Numbers, Numbers]:
        """For each move that arrives at one of these places: which of them, and the move."""
        counts = self._counts[places]
        which = np.repeat(np.arange(len(places)), counts)
        shifts = self._starts[places] - (np.cumsum(counts) - counts)
        return which, self._moves[np.arange(len(which)) + shifts[which]]


def distinct(numbers: Numbers) -> Numbers:
    """As `np.unique`, which hashes, and is several times slower."""
    numbers = np.sort(numbers)
    return numbers.compress(np.diff(numbers, prepend=-1) != 0)


def kept(folder: Path | None, name: str, solve: Callable[[], Table]) -> Table:
    """A table from the folder, solved and put there if it is missing."""
    if folder is None:
        return solve()
    file = folder / f"{name}.npy"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".part.npy")
        np.save(unfinished, solve())
        unfinished.replace(file)
    return np.asarray(np.load(file, mmap_mode="r"))
