"""Solve the small endings, and write the tables that Master ships with.

Run `python -m tools.solve_endings`. What it solves on the way is kept in .cache/endings.
"""

import argparse
import zlib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from py_engine.mill.rules import FEWEST_PIECES
from py_engine.opponents.master import mill_table, sowing_table, tables
from tools.mill_endings import MORRIS, MillEndings
from tools.sowing_endings import OwareEndings

FOLDER = Path(tables.__file__).parent

SHIPPED_SIZES = [
    (own, opposing)
    for own, opposing in product(range(FEWEST_PIECES, mill_table.MOST_PIECES), repeat=2)
    if own + opposing <= mill_table.MOST_PIECES
]


def mill_file(to_capture: MillEndings, to_the_end: MillEndings, sizes: tuple[int, int]) -> bytes:
    """As `mill_table` reads it."""
    places = np.flatnonzero(to_capture.table(*sizes) < 0)
    sets = [to_capture.sets(size) for size in sizes]
    own, opposing = (
        each.images[:, each.number(pieces)]
        for each, pieces in zip(sets, to_capture.pieces_at(sizes, places), strict=True)
    )
    numbers, firsts = np.unique((opposing * len(sets[0]) + own).min(axis=0), return_index=True)
    gaps = np.diff(numbers, prepend=0).astype(f"<u{mill_table.GAP_BYTES}")
    turns = [-1 - each.table(*sizes).ravel()[places[firsts]] for each in (to_capture, to_the_end)]
    return gaps[:, None].view(np.uint8).T.tobytes() + np.array(turns).tobytes()


def oware_file(endings: OwareEndings) -> bytes:
    """As `sowing_table` reads it."""
    leads = np.hstack([endings.table(seeds) for seeds in range(sowing_table.MOST_SEEDS + 1)])
    triples, kinds = np.unique(leads.T, axis=0, return_inverse=True)
    return bytes(kinds.ravel().tolist()) + triples.tobytes()


def files() -> Iterator[tuple[str, bytes]]:
    yield sowing_table.FILE_NAME, oware_file(OwareEndings())
    both = MillEndings(MORRIS), MillEndings(MORRIS, to_the_end=True)
    for sizes in SHIPPED_SIZES:
        yield mill_table.file_name(*sizes), mill_file(*both, sizes)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, contents in files():
        size = (FOLDER / name).write_bytes(zlib.compress(contents, 9))
        print(f"{name}: {size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
