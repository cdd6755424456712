"""Measure Master in solved endings, with the solvers' tables as the judge.

    python -m tools.check_endings values morris-shipped oware-larger --count 1000
    python -m tools.check_endings wins morris-6-4 morabaraba-6-3 --count 100

`values` counts the positions in which its move keeps the result, of those where some move does not.
`wins` counts the won positions that it goes on to win against the tenth rung.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

import numpy as np

from py_engine import RULE_SETS, Game
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.opponents.master.sowing_tree import pack
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import MAJORITY, PITS, SEEDS
from tools.arena import play
from tools.arena_players import Master, Named, Player
from tools.ladder import FIRST_SEED, game_count
from tools.mill_endings import MillEndings
from tools.mill_self_play import scattered
from tools.solve_endings import SHIPPED_SIZES
from tools.sowing_endings import OwareEndings, boards_of

Dealer = Callable[[Random], Game]

_mill_endings = cache(MillEndings)
_oware_endings = OwareEndings()


def pieces(name: str, sizes: Sequence[tuple[int, int]]) -> Dealer:
    rules = RULE_SETS[name]
    assert isinstance(rules, MillRules)
    return lambda chance: scattered(rules, chance, chance.choice(sizes))


def seeds(counts: range) -> Dealer:
    def deal(chance: Random) -> Game:
        count = chance.choice(counts)
        boards = boards_of(count)
        south = chance.randrange(SEEDS - count - MAJORITY + 1, MAJORITY)
        counted = [*boards[chance.randrange(len(boards))], south, SEEDS - count - south]
        return Game.start("oware", "-".join(map(str, counted)) + "-S")

    return deal


VALUES = {
    "morris-shipped": pieces("morris", SHIPPED_SIZES),
    "morabaraba-shipped": pieces("morabaraba", SHIPPED_SIZES),
    "oware-shipped": seeds(range(2, 11)),
    "morris-6-4": pieces("morris", [(6, 4), (4, 6)]),
    "morris-larger": pieces("morris", [(5, 5), (6, 4), (4, 6), (6, 5), (5, 6), (7, 4), (4, 7)]),
    "oware-larger": seeds(range(11, 17)),
}
WINS = {
    f"{rules}-6-{weaker}": pieces(rules, [(6, weaker)])
    for rules in ("morris", "morabaraba")
    for weaker in (4, 3)
}


def result_of(game: Game) -> int | None:
    """1, 0 or -1 for the player to move. None if it hangs on how a repetition is counted."""
    state = game.state
    if game.outcome:
        winner = game.outcome.winner
        return 0 if winner is None else 1 if winner == game.turn else -1
    if isinstance(state, MillPosition):
        entry = _mill_endings(state.rules).entry(state)
        turns = entry if entry > 0 else -1 - entry
        return int(np.sign(entry)) if state.quiet + turns <= state.quiet_limit else 0
    assert isinstance(state, SowingPosition)
    *board, store, their_store = pack(state).to_bytes(len(PITS) + 2, "little")
    leads = _oware_endings.values(np.array([board], np.int8))
    least, _, most = np.sign(leads[:, 0] + store - their_store).tolist()
    return least if least == most else None


def unfinished(deal: Dealer, seed: int) -> Iterator[Game]:
    chance = Random(seed)
    while True:
        if not (game := deal(chance)).outcome:
            yield game


def keeps_the_value(deal: Dealer, player: Player, seed: int) -> bool:
    for game in unfinished(deal, seed):
        results = {move: result_of(game.play(move)) for move in game.legal_moves()}
        known = [result for result in results.values() if result is not None]
        if len(known) == len(results) and min(known) != max(known):
            break
    return results[player.choose(game, seed) or ""] == min(known)


def wins_a_won_game(deal: Dealer, player: Player, seed: int) -> bool:
    game = next(game for game in unfinished(deal, seed) if result_of(game) == 1)
    return play(game, player, Named("ladder-10"), seed, game.turn).points == 1


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    measures = parser.add_subparsers(required=True, dest="measure")
    for name, dealers, trial in (
        ("values", VALUES, keeps_the_value),
        ("wins", WINS, wins_a_won_game),
    ):
        measure = measures.add_parser(name)
        measure.set_defaults(dealers=dealers, trial=trial)
        add = measure.add_argument
        add("endings", nargs="+", choices=dealers)
        add("--count", type=game_count, default=100, help="positions for each ending (100)")
        add("--nodes", type=game_count, help="Master's budget (its own)")
        add("--first-seed", type=int, default=FIRST_SEED, help="a position has a seed of its own")
    options = parser.parse_args(arguments)
    player, first = Master(options.nodes), options.first_seed
    for name in options.endings:
        missed = 0
        for seed in range(first, first + options.count):
            if not options.trial(options.dealers[name], player, seed):
                missed += 1
                print(f"{name}: missed at seed {seed}", flush=True)
        passed = options.count - missed
        print(f"{name}: {passed} of {options.count} ({passed / options.count:.1%})", flush=True)


if __name__ == "__main__":
    main()
