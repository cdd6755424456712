"""The sowing board, and what may differ between sowing games."""

from typing import Literal, NamedTuple

from py_engine.sides import Side

PITS = "ABCDEFabcdef"  # in sowing order: South's row, then North's
ROW = len(PITS) // 2
SEEDS_A_PIT = 4
SEEDS = SEEDS_A_PIT * len(PITS)
MAJORITY = SEEDS // 2 + 1
FOUR = 4  # the seeds that are captured together in a relay game
LAST_FEW = 2 * FOUR  # the next capture takes them all, and can be long in coming


def row_of(side: Side) -> range:
    return range(ROW * (side - 1), ROW * side)


def owner_of(pit: int) -> Side:
    return 1 if pit < ROW else 2


class SowingRules(NamedTuple):
    name: str
    game: str
    repetition_limit: int = 2
    grand_slam: Literal["spares", "forbidden", "captures"] = "spares"
    relays: bool = False  # sowing goes on from the last pit, and fours are captured
    majority: int = MAJORITY  # the seeds that settle a game
    majority_wins: bool = True
