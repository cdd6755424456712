"""Play every pairing that the opponents are tuned to, and print the results as a Markdown table.

Run `python -m tools.ladder`. It exits with 1 if a target is missed, and standard error says which.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from py_engine import RULE_SETS, Game, Reason
from py_engine.opponents.rungs import RUNGS
from py_engine.rule_sets import GAMES
from tools.yardsticks import play_out

GAMES_A_PAIRING = 400
GAMES_WITH_HINTS = 100
FIRST_SEED = 1_000_000  # tune on seeds below this, and report on seeds from it


class Tally(NamedTuple):
    wins: int
    draws: int
    losses: int
    full_boards: int

    def percent(self, measure: str) -> float:
        counts = {
            "wins": self.wins,
            "score": self.wins + self.draws / 2,
            "full boards": self.full_boards,
        }
        return 100 * counts[measure] / (self.wins + self.draws + self.losses)


class Target(NamedTuple):
    measure: Literal["wins", "score", "full boards"]
    bound: Literal["at least", "at most"]
    percent: int

    def is_met(self, tally: Tally) -> bool:
        measured = tally.percent(self.measure)
        return measured >= self.percent if self.bound == "at least" else measured <= self.percent


class Pairing(NamedTuple):
    rules: str
    player: str
    opponent: str
    targets: list[Target]

    @property
    def label(self) -> str:
        return f"{self.rules} {self.player} {self.opponent}"


def pairings(rules: str | None) -> Iterator[Pairing]:
    """Those of one rule set, or of each game's default."""
    for name in [rules] if rules else GAMES:
        yield from ladder_pairings(name)
        yield Pairing(name, "beginner", "relaxed", [Target("score", "at least", 70)])
        yield Pairing(name, "thinking", "relaxed", [Target("score", "at least", 85)])
        yield Pairing(name, "hint", "thinking", [Target("wins", "at least", 70)])


def ladder_pairings(rules: str) -> Iterator[Pairing]:
    game = RULE_SETS[rules].game
    rungs = list(RUNGS[game])
    can_fill_up = game == "morabaraba"
    # Morabaraba's top rungs draw so often that its steps are narrower.
    step = Target("score", "at least", 56 if can_fill_up else 57)
    for lower, upper in pairwise(rungs):
        yield Pairing(rules, upper, lower, [step])
    yield Pairing(rules, "beginner", rungs[0], [Target("wins", "at least", 85)])
    yield Pairing(rules, "beginner", rungs[2], [Target("wins", "at least", 40)])
    if can_fill_up:
        yield from full_board_pairings(rules, rungs)
    else:
        yield Pairing(rules, rungs[-1], "thinking", [Target("score", "at least", 85)])
    yield Pairing(rules, "hint", rungs[-1], [Target("wins", "at least", 60)])


def full_board_pairings(rules: str, rungs: list[str]) -> Iterator[Pairing]:
    """Those that a drawn, full board could spoil."""
    yield Pairing(rules, "random", rungs[0], [Target("wins", "at least", 20)])
    for number, name in enumerate(rungs, start=1):
        targets = [Target("full boards", "at most", 15 if number <= 5 else 30)]
        if name == rungs[-1]:
            targets.append(Target("score", "at most", 20))
        yield Pairing(rules, "careful", name, targets)


def play_pairing(pairing: Pairing, seeds: range) -> Tally:
    """One game for each seed, the first move alternating."""
    wins = draws = full_boards = 0
    for number, seed in enumerate(seeds):
        side = 1 + number % 2
        names = [pairing.player, pairing.opponent]
        first, second = names if side == 1 else reversed(names)
        outcome = play_out(Game.start(pairing.rules), first, second, seed).outcome
        assert outcome
        wins += outcome.winner == side
        draws += outcome.winner is None
        full_boards += outcome.reason == Reason.FULL_BOARD
    return Tally(wins, draws, len(seeds) - wins - draws, full_boards)


def table_row(pairing: Pairing, tally: Tally, target: Target) -> str:
    cells = (
        pairing.rules,
        f"`{pairing.player}` against `{pairing.opponent}`",
        f"{tally.wins}-{tally.draws}-{tally.losses}",
        f"{target.measure} {tally.percent(target.measure):.1f}%",
    )
    return f"| {' | '.join(cells)} |"


def game_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="pairings like this, as in 'oware hint'")
    parser.add_argument("--games", type=game_count, default=GAMES_A_PAIRING, help="a pairing")
    parser.add_argument("--hint-games", type=game_count, help="those with hints (100 at most)")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--rules", choices=RULE_SETS, help="one rule set, in place of the defaults")
    options = parser.parse_args(arguments)
    chosen = [pairing for pairing in pairings(options.rules) if options.only in pairing.label]
    if not chosen:
        parser.error(f"no pairing is like {options.only!r}: give its rules, player or opponent")

    print("| rules | pairing | won-drawn-lost | measured |\n|---|---|---|---|")
    missed = []
    for pairing in chosen:
        games = options.games
        if pairing.player == "hint":
            games = options.hint_games or min(games, GAMES_WITH_HINTS)
        tally = play_pairing(pairing, range(options.first_seed, options.first_seed + games))
        for target in pairing.targets:
            print(table_row(pairing, tally, target), flush=True)
            if not target.is_met(tally):
                missed.append(f"Not {target.bound} {target.percent}%: {pairing.label}")
    print(*missed, sep="\n", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
