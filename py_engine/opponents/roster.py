"""Who can be played, and how each decides. `tools/ladder.py` measures these settings."""

from typing import NamedTuple

from py_engine.mill.board import PLAIN_BOARD
from py_engine.mill.rules import MillRules
from py_engine.opponents import likings
from py_engine.opponents.likings import Liking
from py_engine.rule_sets import Rules


class Style(NamedTuple):
    """Depth is in turns: 0 sees nothing, 1 sees its own captures, and more is a search."""

    depth: int
    lapse_rate: float = 0  # the share of turns played with `lapse_depth` instead
    lapse_depth: int = 0
    liking: Liking | None = None
    liking_weight: int = 25  # what the liking is worth, where a piece or seed is worth 100
    noise: int = 20  # the most that chance adds to a move's score
    capture_bonus: int = 200  # what a search adds to a move that captures
    exposure_penalty: int = 80  # and takes from one that allows a capture in reply
    budget: int = 2000  # nodes
    diagonal_lapse_rate: float | None = None  # likings pay otherwise where there are diagonals

    def lapse_rate_in(self, rules: Rules) -> float:
        slanted = isinstance(rules, MillRules) and rules.board is not PLAIN_BOARD
        return self.diagonal_lapse_rate if slanted and self.diagonal_lapse_rate else self.lapse_rate


FRIEND = "friend"  # a second person, in the computer's place
THINKING = "thinking"  # follows rules of thumb, not a search
MASTER = "master"  # has a search of its own
HINT = "hint"  # the same search, for a shorter time

_RUNGS = (
    Style(1, 0.95),
    Style(1, 0.62, liking=likings.corners, liking_weight=4),
    Style(1, 0.5, liking=likings.own_mills, liking_weight=3),
    Style(1, 0.1, liking=likings.blocking, liking_weight=6),
    Style(2, 0.82, 1, likings.crossings, liking_weight=10),
    Style(2, 0.68, 1, likings.two_at_once, liking_weight=60, diagonal_lapse_rate=0.74),
    Style(2, 0.6, 1, likings.hemming_in, liking_weight=10, diagonal_lapse_rate=0.45),
    Style(2, 0.35, 1, likings.opening_mills, liking_weight=110, diagonal_lapse_rate=0.3),
    Style(3, 0.25, 1, likings.giving_little_away, liking_weight=20),
    Style(3, noise=25),
)

LADDER = tuple(f"ladder-{rung}" for rung in range(1, len(_RUNGS) + 1))

STYLES = {
    "relaxed": Style(1, 0.8),
    **dict(zip(LADDER, _RUNGS, strict=True)),
}

OPPONENTS = ("relaxed", THINKING, MASTER, HINT, *LADDER)
