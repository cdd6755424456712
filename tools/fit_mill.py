"""Fit Master's mill networks by self-play, and rewrite `mill_weights.py` after each round.

Run `python -m tools.fit_mill`. Each round plays with the weights of the round before, so a run can
be stopped and begun again with another `--seed`.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from py_engine.mill.rules import MillRules
from py_engine.opponents.master import mill_weights
from py_engine.opponents.master.mill_network import STAGES, decode, encode, network_name, networks
from py_engine.opponents.master.mill_weights import WEIGHTS
from py_engine.rule_sets import RULE_SETS
from tools.ladder import game_count
from tools.mill_fitting import Examples, first_weights
from tools.mill_self_play import Sample, features_of, samples, stage_of

# The networks judge only games in which a mill captures.
MILL_RULES = {
    name: rules
    for name, rules in RULE_SETS.items()
    if isinstance(rules, MillRules) and not rules.first_mill_wins
}

WEIGHTS_FILE = Path(mill_weights.__file__)

_RATE = 0.3
_PASSES = 10  # over a round's positions
_HELD_BACK = 10  # one position in this many is kept to measure the fit


def start_afresh(rule_sets: Iterable[MillRules], seed: int, missing_only: bool) -> None:
    for rules in rule_sets:
        for stage in STAGES:
            name, is_played = network_name(rules, stage), rules.flying or stage != "flying"
            if name not in WEIGHTS or (is_played and not missing_only):
                WEIGHTS[name] = encode(
                    first_weights(rules.board, seed).round().astype(int).tolist()
                )
    networks.cache_clear()


def fit_round(rule_sets: Iterable[MillRules], positions: int, nodes: int, chance: Random) -> None:
    """Changes `WEIGHTS` in place."""
    played: dict[str, list[Sample]] = defaultdict(list)
    for rules in rule_sets:
        for sample in islice(samples(rules, nodes, chance), positions):
            played[network_name(rules, stage_of(sample.position))].append(sample)
    for name, found in played.items():
        held = len(found) // _HELD_BACK
        if not held:
            continue
        check, examples = examples_of(found[:held]), examples_of(found[held:])
        before = np.array(decode(WEIGHTS[name]), np.float32)
        after = examples.fit(before, _PASSES, _RATE, chance.getrandbits(32))
        WEIGHTS[name] = encode(after.round().astype(int).tolist())
        errors = f"{check.error(before):.3f} to {check.error(after):.3f}"
        print(f"{name}: {len(found)} positions, error from {errors}", flush=True)
    networks.cache_clear()


def examples_of(found: list[Sample]) -> Examples:
    return Examples(
        found[0].position.rules.board,
        np.array([features_of(sample.position) for sample in found], np.int32),
        np.array([sample.chance for sample in found], np.float32),
    )


def source_of(weights: Mapping[str, bytes]) -> str:
    lines = "".join(f"    {name!r}: {weights[name]!r},\n" for name in sorted(weights))
    return (
        '"""The weights of each mill network. Written by `python -m tools.fit_mill`."""\n\n'
        f"# ruff: noqa: E501\n# fmt: off\nWEIGHTS = {{\n{lines}}}\n"
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rules", action="append", choices=MILL_RULES, help="a rule set to play (all)")
    add("--rounds", type=game_count, default=1, help="rounds of play and fitting (1)")
    add("--positions", type=game_count, default=100_000, help="a round, for each rule set (100000)")
    add("--nodes", type=game_count, default=1000, help="searched for each position (1000)")
    add("--afresh", action="store_true", help="begin from random weights")
    add("--seed", type=int, default=1, help="for the games and the fitting (1)")
    add("--out", type=Path, default=WEIGHTS_FILE, help="the file to write")
    options = parser.parse_args(arguments)

    rule_sets = [MILL_RULES[name] for name in options.rules or MILL_RULES]
    chance = Random(options.seed)
    start_afresh(rule_sets, chance.getrandbits(32), missing_only=not options.afresh)
    for _ in range(options.rounds):
        fit_round(rule_sets, options.positions, options.nodes, chance)
        options.out.write_text(source_of(WEIGHTS), encoding="utf-8")


if __name__ == "__main__":
    main()
