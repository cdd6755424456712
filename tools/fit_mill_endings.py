"""Fit a network to each mill ending that is solved but too large to ship, from its table.

Run `python -m tools.fit_mill_endings`. It goes on from the weights in `mill_weights.py`, and
rewrites that file.
"""

import argparse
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
from tools.mill_fitting import Examples, Floats, chance_of, first_weights
from tools.mill_self_play import features_of
from tools.retrograde import Numbers, Table

# A win scores less the further off it is, so that the search can tell when it comes nearer.
_WIN_AT_ONCE = 450
_A_TURN = 2.5
_ODDS = 200  # far wider than for self-play, or all wins would look alike
_RATE = 1.0
_HELD_BACK = 10_000


def scores_of(entries: Table, lead: int) -> Floats:
    won = _WIN_AT_ONCE - _A_TURN * np.abs(entries)
    return np.where(entries, np.sign(entries) * won, SPARE_PIECE * lead).astype(np.float32)


def examples_from(
    endings: MillEndings, sizes: tuple[int, int], count: int, chance: np.random.Generator
) -> Examples:
    """Positions at random, half with each side to move."""
    features, scores = [], []
    for to_move in (sizes, (sizes[1], sizes[0])):
        table = endings.table(*to_move).ravel()
        places: Numbers = chance.integers(len(table), size=4 * count)
        own, opposing = endings.pieces_at(to_move, places)
        real = np.flatnonzero(own & opposing == 0)[: count // 2]
        for pieces in zip(own[real].tolist(), opposing[real].tolist(), strict=True):
            features.append(features_of(MillPosition(MORRIS, pieces, (0, 0), 1)))
        scores.append(scores_of(table[places[real]], to_move[0] - to_move[1]))
    chances = chance_of(np.concatenate(scores), _ODDS)
    return Examples(
        MORRIS.board, np.array(features, np.int32), chances, _ODDS, UNITS_A_POINT_IN_AN_ENDING
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--positions", type=game_count, default=500_000, help="for each ending (500000)")
    add("--passes", type=game_count, default=20, help="over those positions (20)")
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
