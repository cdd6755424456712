"""Hypothesis strategies for games under any rule set."""

from functools import cache
from random import Random

from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

from py_engine import RULE_SETS, Game
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.sowing.rules import PITS, SEEDS
from tools.yardsticks import pick

LONGEST_GAME = 3000

repeatable = settings(
    max_examples=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


@st.composite
def mill_positions(draw, rules):
    points = draw(st.permutations(rules.board.points))
    sides, hands = [], []
    for side in (points[::2], points[1::2]):
        left = draw(st.integers(FEWEST_PIECES, rules.pieces))
        hands.append(draw(st.just(0) | st.integers(0, left)))
        sides.append("".join(sorted(side[: left - hands[-1]])))
    held = (rules.board.set_of(point for point in points if point in side) for side in sides)
    assume(not (rules.first_mill_wins and any(map(rules.board.in_mills, held))))
    return "/".join([*sides, *map(str, hands), draw(st.sampled_from("12"))])


@st.composite
def sowing_positions(draw, rules):
    stores = [draw(st.integers(0, rules.majority - 1)) for _ in "SN"]
    used = draw(st.lists(st.sampled_from(PITS), min_size=1, max_size=20))
    seeds = [used[number % len(used)] for number in range(SEEDS - sum(stores))]
    counts = [*map(seeds.count, PITS), *stores]
    return "-".join([*map(str, counts), draw(st.sampled_from("SN"))])


@st.composite
def whole_games(draw, name):
    """Random play to the end, from the opening or from any valid position."""
    rules = RULE_SETS[name]
    positions = mill_positions(rules) if isinstance(rules, MillRules) else sowing_positions(rules)
    return _random_game(name, draw(st.none() | positions), draw(st.integers(0, 2**32)))


@cache  # Playing a game costs more than most checks of it, so tests with one seed share them.
def _random_game(name, start, seed):
    game, chance = Game.start(name, start), Random(seed)
    while not game.outcome and game.turns_played < LONGEST_GAME:
        game = game.play(pick(game.legal_moves(), chance))
    return game
