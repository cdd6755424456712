"""The sowing games on many boards at once. A board is twelve counts, the mover's pits first."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_engine.opponents.relay_model import RelayModel
from py_engine.rule_sets import rules_named
from py_engine.sowing.rules import PITS, ROW, SEEDS, SowingRules

Boards = NDArray[np.int8]


class Moves(NamedTuple):
    """Every legal move on some boards."""

    board: NDArray[np.intp]  # which one it is played on
    pit: NDArray[np.intp]
    after: Boards  # as the next player sees it
    gain: NDArray[np.int8]  # seeds taken, less any given


MoveMaker = Callable[[Boards], Moves]


def counted(boards: Boards) -> NDArray[np.float32]:
    """The mover's lead in the seeds on the board, if each took their own row."""
    lead: NDArray[np.float32] = (boards[:, :ROW] - boards[:, ROW:]).sum(axis=1, dtype=np.float32)
    return lead


def _sowings() -> tuple[Boards, NDArray[np.intp]]:
    """By pit and count: what sowing adds to the turned board, and where the last seed falls."""
    added = np.zeros((ROW, SEEDS + 1, len(PITS)), np.int8)
    last = np.zeros((ROW, SEEDS + 1), np.intp)
    for start in range(ROW):
        for seeds in range(1, SEEDS + 1):
            path = (start + 1 + np.arange(seeds) % (len(PITS) - 1) + ROW) % len(PITS)
            added[start, seeds] = np.bincount(path, minlength=len(PITS))
            added[start, seeds, start + ROW] = -seeds
            last[start, seeds] = path[-1]
    return added.reshape(-1, len(PITS)), last.ravel()


_ADDED, _LAST = _sowings()


def oware_moves(boards: Boards) -> Moves:
    own = boards[:, :ROW]
    least = np.where(boards[:, ROW:].any(axis=1, keepdims=True), 1, ROW - np.arange(ROW))
    board, pit = np.nonzero(own >= least)
    sowing = pit * (SEEDS + 1) + own[board, pit]
    after = np.roll(boards, ROW, axis=1).take(board, axis=0) + _ADDED.take(sowing, axis=0)
    last = _LAST[sowing]
    (takers,) = np.nonzero((last < ROW) & (after[np.arange(len(last)), last] >> 1 == 1))
    rows, beyond = after[takers, :ROW], np.arange(ROW) > last[takers, None]
    unbroken = np.logical_and.accumulate(((rows >> 1 == 1) | beyond)[:, ::-1], axis=1)[:, ::-1]
    taken = rows * (unbroken & ~beyond)
    taken *= (rows - taken).sum(axis=1, keepdims=True) > 0  # a grand slam takes nothing
    after[takers, :ROW] -= taken
    gain = np.zeros(len(board), np.int8)
    gain[takers] = taken.sum(axis=1)
    return Moves(board, pit, after, gain)


def relay_moves(boards: Boards) -> Moves:
    """Relays differ too much in length to go in step, so these are made one at a time."""
    rules = rules_named("nam-nam")
    assert isinstance(rules, SowingRules)
    model, found, after = RelayModel(rules), [], bytearray()
    for number, board in enumerate(map(bytes, boards)):
        own, opposing = int.from_bytes(board[:ROW], "little"), int.from_bytes(board[ROW:], "little")
        for order, child in enumerate(model.children((own, opposing, 0, 0, 0))):
            found.append((number, order, child[3] - child[2]))
            after += child[0].to_bytes(ROW, "little") + child[1].to_bytes(ROW, "little")
    numbers, orders, gains = np.array(found, np.intp).reshape(-1, 3).T
    turned = np.frombuffer(after, np.int8).reshape(-1, len(PITS))
    return Moves(numbers, orders, turned, gains.astype(np.int8))
