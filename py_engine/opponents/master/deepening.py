"""Iterative deepening over the moves at the root, for any game."""

from collections.abc import Generator
from time import monotonic
from typing import NamedTuple

from py_engine.opponents.master.searcher import BEYOND, DECIDED, NODES_A_SLICE, Searcher

_SURE_DEPTH = 2  # searched whatever the budget, so that no win or loss in one is missed
_DEEPEST = 64
_LOOKS_FOR_A_QUICKER_END = 2  # further depths, once a forced win or loss is found
_WINDOW = 30  # how far a score is expected to move from one depth to the next


class Analysis(NamedTuple):
    """The score is for the player to move: 100 a piece or seed, and beyond `DECIDED` if forced."""

    move: str
    score: int
    depth: int
    nodes: int


class Allowance(NamedTuple):
    nodes: int
    overtime: int = 0  # further nodes, while neither player leads by `clear_lead`
    clear_lead: int = 0
    seconds: float | None = None


class _Spent(Exception):
    """The budget or the time has run out."""


class Deepening:
    """`biases` holds the moves to choose from, each with a little that is added to its score."""

    def __init__(self, searcher: Searcher, biases: dict[str, int], allowance: Allowance) -> None:
        self._searcher = searcher
        self._biases = biases
        self._budget, self._overtime, self._clear_lead, seconds = allowance
        self._deadline = None if seconds is None else monotonic() + seconds
        self._next_report = 0
        self._ranked = list(biases)
        self._score = 0  # of the first ranked move
        self._depth = 0
        self._trying = self._ranked[0]

    def run(self) -> Generator[float, None, Analysis]:
        decided = 0  # depths in a row
        while self._depth < _DEEPEST and decided <= _LOOKS_FOR_A_QUICKER_END:
            earlier = self._score
            try:
                yield from self._deepen(self._depth + 1)
            except _Spent:
                if self._score < -DECIDED < earlier:
                    # Every move tried at this depth loses, so the one being tried is the best hope.
                    return Analysis(self._trying, earlier, self._depth, self._searcher.nodes)
                break
            decided = decided + 1 if abs(self._score) > DECIDED else 0
        return Analysis(self._ranked[0], self._score, self._depth, self._searcher.nodes)

    def _deepen(self, depth: int) -> Generator[float, None, None]:
        """The leader goes first, so any move that takes its place has beaten it at this depth."""
        leader, *rivals = self._ranked
        self._score = yield from self._exact_score(leader, depth)
        for move in rivals:
            bar = self._score
            if abs(bar) < DECIDED:
                bar += self._biases[self._ranked[0]] - self._biases[move]
            score = yield from self._search(move, depth, bar, bar + 1)
            if score > bar:
                score = yield from self._search(move, depth, bar, BEYOND)
            if score > bar:
                self._ranked.remove(move)
                self._ranked.insert(0, move)
                self._score = score
        self._depth = depth

    def _exact_score(self, move: str, depth: int) -> Generator[float, None, int]:
        alpha, beta = -BEYOND, BEYOND
        if depth > _SURE_DEPTH:
            alpha, beta = self._score - _WINDOW, self._score + _WINDOW
        while True:
            score = yield from self._search(move, depth, alpha, beta)
            if score <= alpha:
                alpha = -BEYOND
            elif score >= beta:
                beta = BEYOND
            else:
                return score

    def _search(self, move: str, depth: int, alpha: int, beta: int) -> Generator[float, None, int]:
        self._trying = move
        searching = self._searcher.score(move, depth, alpha, beta)
        while True:
            nodes = self._searcher.nodes
            if nodes >= self._next_report:
                self._next_report = nodes + NODES_A_SLICE // 4
                yield min(1.0, nodes / (self._budget + self._overtime))
            if depth > _SURE_DEPTH and (self._is_spent(nodes) or self._is_late()):
                raise _Spent
            try:
                next(searching)
            except StopIteration as finished:
                score: int = finished.value
                return score

    def _is_spent(self, nodes: int) -> bool:
        return nodes >= self._budget + self._overtime * (abs(self._score) < self._clear_lead)

    def _is_late(self) -> bool:
        return self._deadline is not None and monotonic() >= self._deadline
