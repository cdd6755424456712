"""Fit a network to each mill ending that is solved but too large to ship, from its table.

Run `python -m tools.fit_mill_endings`. It goes on from the weights in `mill_weights.py`, and
rewrites that file.
"""

import argparse
from collections.abc import Iterator
from itertools import chain, islice
from math import copysign
from operator import itemgetter
from pathlib import Path

import numpy as np

from py_engine.mill.position import MillPosition
from py_engine.opponents.master.mill_layout import UNITS_A_POINT_IN_AN_ENDING
from py_engine.opponents.master.mill_network import (
    ENDINGS,
    decode,
    encode,
    ending_name,
)
from py_engine.opponents.master.mill_weights import WEIGHTS
from py_engine.opponents.master.settled import SPARE_PIECE
from tools.fit_mill import WEIGHTS_FILE, source_of
from tools.ladder import game_count
from tools.mill_endings import MORRIS, MillEndings
from tools.mill_fitting import Examples, chance_of, first_weights
from tools.mill_self_play import features_of
from tools.retrograde import Numbers

# A win scores less the further off it is, so that the search can tell when it comes nearer.
_ANY_WIN = 170
_WIN_AT_ONCE = 550  # more
_HALVING = 15  # turns, for that part
_ODDS = 400  # far wider than for self-play, or all wins would look alike
_RATE = 1.5
_HELD_BACK = 10_000
_DRAWS_A_POSITION = 6  # most places in a table put two pieces on one point
_STUBBORN = 0.7

Sizes = tuple[int, int]
Solved = tuple[MillPosition, int]  # with its entry in the table


def score_of(position: MillPosition, entry: int) -> float:
    if not entry:
        return SPARE_PIECE * (position.own.bit_count() - position.opposing.bit_count())
    return copysign(_ANY_WIN + _WIN_AT_ONCE * 0.5 ** (abs(entry) / _HALVING), entry)


def at_random(
    endings: MillEndings, sizes: Sizes, count: int, chance: np.random.Generator
) -> Iterator[Solved]:
    """Positions with `sizes[0]` pieces to move."""
    table = endings.table(*sizes).ravel()
    places: Numbers = chance.integers(len(table), size=_DRAWS_A_POSITION * count)
    own, opposing = endings.pieces_at(sizes, places)
    real = np.flatnonzero(own & opposing == 0)[:count]
    sides = zip(own[real].tolist(), opposing[real].tolist(), strict=True)
    for pieces, entry in zip(sides, table[places[real]].tolist(), strict=True):
        yield MillPosition(MORRIS, pieces, (0, 0), 1), entry


def beside_a_win(
    endings: MillEndings, position: MillPosition, chance: np.random.Generator
) -> Iterator[Solved]:
    """What each quiet move leads to, at every turn of a won game up to its first capture."""
    while True:
        following = [position.after(move) for move in position.moves()]
        solved = [(after, endings.entry(after)) for after in following]
        yield from ((after, entry) for after, entry in solved if after.quiet)
        # The winner goes the shortest way. The loser often goes the longest.
        losses = [each for each in solved if each[1] < 0]
        if not solved:
            return
        if losses or chance.random() < _STUBBORN:
            position = max(losses or solved, key=itemgetter(1))[0]
        else:
            position = following[chance.integers(len(following))]
        if not position.quiet:
            return


def examples_from(
    endings: MillEndings, sizes: Sizes, count: int, chance: np.random.Generator
) -> Examples:
    """Half at random. Half from won games, whose narrow way a random position is seldom on."""
    solved = [
        *at_random(endings, sizes, count // 4, chance),
        *at_random(endings, (sizes[1], sizes[0]), count // 4, chance),
    ]
    won = (position for position, entry in at_random(endings, sizes, count, chance) if entry > 0)
    games = (beside_a_win(endings, position, chance) for position in won)
    solved += islice(chain.from_iterable(games), count // 2)
    features = np.array([features_of(position) for position, _ in solved], np.int32)
    scores = np.array([score_of(*each) for each in solved], np.float32)
    return Examples(
        MORRIS.board, features, chance_of(scores, _ODDS), _ODDS, UNITS_A_POINT_IN_AN_ENDING
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--positions", type=game_count, default=800_000, help="for each ending (800000)")
    add("--passes", type=game_count, default=14, help="over those positions (14)")
    add("--seed", type=int, default=1)
    add("--out", type=Path, default=WEIGHTS_FILE, help="the file to write")
    options = parser.parse_args(arguments)

    endings, chance = MillEndings(MORRIS, to_the_end=True), np.random.default_rng(options.seed)
    for sizes in ENDINGS:
        name = ending_name(*sizes)
        check = examples_from(endings, sizes, _HELD_BACK, chance)
        examples = examples_from(endings, sizes, options.positions, chance)
        before = first_weights(MORRIS.board, options.seed, UNITS_A_POINT_IN_AN_ENDING)
        if name in WEIGHTS:
            before = np.array(decode(WEIGHTS[name]), np.float32)
        after = examples.fit(before, options.passes, _RATE, options.seed)
        WEIGHTS[name] = encode(after.round().astype(int).tolist())
        options.out.write_text(source_of(WEIGHTS), encoding="utf-8")
        print(
            f"{name}: error from {check.error(before):.3f} to {check.error(after):.3f}", flush=True
        )


if __name__ == "__main__":
    main()
