"""Check the solvers' tables against plain searches that know only the public rules.

Run `python -m tools.check_tables`. It exits with 1 at the first position that disagrees.

Each position must follow from its moves' entries, which for all positions would prove the table.
It must also agree with a search that uses no table, as far as that search can see.
"""

import argparse
import sys
from collections.abc import Iterator

import numpy as np

from py_engine import RULE_SETS
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import ROW, SowingRules
from tools.ladder import game_count
from tools.mill_endings import LONGEST, MORRIS, MillEndings
from tools.solve_endings import SHIPPED_SIZES
from tools.sowing_endings import OwareEndings, boards_of

MOST_SEEDS = 16

_MILL_TURNS = 3  # searched with no table
_OWARE_TURNS = 6
_PLAYED_OUT = 3  # with so few seeds, every game is searched to its end


def mill_positions(
    endings: MillEndings, sizes: tuple[int, int], count: int, seed: int
) -> Iterator[MillPosition]:
    """As many won and lost as there may be, up to `count` of each, and about as many drawn."""
    table, chance = endings.table(*sizes).ravel(), np.random.default_rng(seed)
    anywhere = chance.integers(len(table), size=4 * count)
    for places in (np.flatnonzero(table > 0), np.flatnonzero(table < 0), anywhere):
        some = chance.choice(places, min(len(places), len(anywhere)), replace=False)
        both = zip(*(side.tolist() for side in endings.pieces_at(sizes, some)), strict=True)
        for pieces in [(own, opposing) for own, opposing in both if not own & opposing][:count]:
            yield MillPosition(endings.rules, pieces, (0, 0), 1)


def mill_agrees(endings: MillEndings, position: MillPosition) -> bool:
    entry = endings.entry(position)
    if entry != _from_its_moves(endings, position):
        return False
    if not endings.to_the_end:
        return True
    is_near = -1 - _MILL_TURNS <= entry <= _MILL_TURNS
    return _forced(position, _MILL_TURNS) == int(np.sign(entry)) * is_near


def _from_its_moves(endings: MillEndings, position: MillPosition) -> int:
    wins: list[int] = []
    losses, can_draw = [0], False
    for after in map(position.after, position.moves()):
        entry = -1 if after.outcome() else endings.entry(after)
        turns = abs(entry) + (entry > 0) if after.quiet or endings.to_the_end else 1
        if not entry or turns > (LONGEST if endings.to_the_end else position.quiet_limit):
            can_draw = True
        else:
            (losses if entry > 0 else wins).append(turns)
    return min(wins) if wins else 0 if can_draw else -1 - max(losses)


def _forced(position: MillPosition, turns: int) -> int:
    """1 or -1 if the player to move wins or loses within so many turns, and otherwise 0."""
    if position.outcome():
        return -1
    if not turns:
        return 0
    best = -1
    for move in position.moves():
        best = max(best, -_forced(position.after(move), turns - 1))
        if best == 1:
            break
    return best


def oware_positions(seeds: int, count: int, seed: int) -> Iterator[SowingPosition]:
    rules, boards = RULE_SETS["oware"], boards_of(seeds)
    assert isinstance(rules, SowingRules)
    for board in np.random.default_rng(seed).choice(boards, min(count, len(boards)), replace=False):
        yield SowingPosition(rules, tuple(board.tolist()), (0, 0), 1)


def oware_agrees(endings: OwareEndings, position: SowingPosition) -> bool:
    least, even, most = leads = _leads(endings, position)
    afters = [position.play(move) for move in position.legal_moves()]
    worths = [[-lead for lead in reversed(_leads(endings, after))] for after in afters]
    if worths and leads != [max(each) for each in zip(*worths, strict=True)]:
        return False
    seeds = sum(position.pits)
    turns = sys.maxsize if seeds <= _PLAYED_OUT else _OWARE_TURNS
    # Beyond what it can see, the search gives the seeds that are left first to one, then the other.
    return (
        least <= even <= most
        and _reaches(position, least, turns, favoured=1, earlier=frozenset())
        and not _reaches(position, most + 1, turns, favoured=2, earlier=frozenset())
    )


def _leads(endings: OwareEndings, position: SowingPosition) -> list[int]:
    """For the player to move, with the stores counted."""
    shift, (south, north) = ROW * (position.turn - 1), position.stores
    board = np.array([position.pits[shift:] + position.pits[:shift]], np.int8)
    ahead = north - south if shift else south - north
    return [lead + ahead for lead in endings.values(board)[:, 0].tolist()]


def _reaches(
    position: SowingPosition, lead: int, turns: int, favoured: int, earlier: frozenset[object]
) -> bool:
    """Whether South can finish at least so far ahead, under the true rule of repetition."""
    moves = position.legal_moves()
    if not moves or position.key in earlier:
        return position.totals[0] - position.totals[1] >= lead
    ahead, seeds = position.stores[0] - position.stores[1], sum(position.pits)
    if not turns or not ahead - seeds < lead <= ahead + seeds:
        return ahead + (seeds if favoured == 1 else -seeds) >= lead
    earlier |= {position.key}
    each = (_reaches(position.play(move), lead, turns - 1, favoured, earlier) for move in moves)
    return any(each) if position.turn == 1 else all(each)


def _checks(count: int, seed: int) -> Iterator[tuple[str, dict[str, bool]]]:
    oware, morabaraba = OwareEndings(), RULE_SETS["morabaraba"]
    for seeds in range(1, MOST_SEEDS + 1):
        boards = oware_positions(seeds, count, seed)
        yield f"oware, {seeds} seeds", {each.text: oware_agrees(oware, each) for each in boards}
    assert isinstance(morabaraba, MillRules)
    six_and_four = [*SHIPPED_SIZES, (6, 4), (4, 6)]
    six_and_five = [*six_and_four, (5, 5), (6, 5), (5, 6)]
    for name, endings, all_sizes in (
        ("morris", MillEndings(MORRIS), [*six_and_five, (7, 3), (3, 7), (7, 4), (4, 7)]),
        ("morris to the end", MillEndings(MORRIS, to_the_end=True), six_and_five),
        ("morabaraba", MillEndings(morabaraba), six_and_four),
    ):
        for sizes in all_sizes:
            positions = mill_positions(endings, sizes, count, seed)
            agreed = {each.text: mill_agrees(endings, each) for each in positions}
            yield "{}, {} against {}".format(name, *sizes), agreed


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=game_count, default=30, help="positions of a kind (30)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    for name, agreed in _checks(options.count, options.seed):
        if wrong := [position for position, agrees in agreed.items() if not agrees]:
            print(f"{name}: the table is wrong at {wrong[0]}", file=sys.stderr)
            return 1
        print(f"{name}: {len(agreed)} positions agree", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
