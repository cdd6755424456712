"""Fit Master's sowing networks by self-play, and rewrite `sowing_weights.py`.

Run `OPENBLAS_NUM_THREADS=1 python -m tools.fit_sowing`. It goes on from the weights in that file.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from py_engine.opponents.master import sowing_network
from py_engine.opponents.master.sowing_network import STAGES, ZERO_WEIGHT, Stage
from py_engine.opponents.master.sowing_weights import WEIGHTS
from py_engine.opponents.model import UNIT
from py_engine.sowing.rules import PITS
from tools.sowing_batches import MoveMaker, oware_moves, relay_moves
from tools.sowing_learner import Floats, Learner
from tools.sowing_self_play import SelfPlay

WEIGHTS_FILE = Path(sowing_network.__file__).with_name("sowing_weights.py")
_BATCH = 512


class Lesson(NamedTuple):
    rounds: int
    depth: int  # more rounds at one depth soon stop paying, where more depth still does
    passes: int  # over each round's boards
    first_rate: float
    last_rate: float


class Course(NamedTuple):
    moves_of: MoveMaker
    games: int
    solved: int  # the most seeds with which a board is looked up in a table
    first_lessons: tuple[Lesson, ...]  # for random weights only
    lessons: tuple[Lesson, ...]


COURSES = {
    "oware": Course(
        oware_moves,
        2048,
        16,
        (Lesson(50, 1, 1, 4e-3, 3e-3), Lesson(70, 3, 1, 3e-3, 2e-3), Lesson(60, 5, 1, 2e-3, 1e-3)),
        (Lesson(120, 7, 2, 1e-3, 1e-4),),
    ),
    "nam-nam": Course(
        relay_moves, 256, 0, (Lesson(30, 1, 2, 1e-2, 2e-3),), (Lesson(10, 1, 2, 2e-3, 5e-4),)
    ),
}


def fit(family: str, course: Course, seed: int, afresh: bool) -> Learner:
    chance = np.random.default_rng(seed)
    learner = Learner(STAGES[family], chance)
    if not afresh:
        for network, stage, weights in zip(
            learner.networks, STAGES[family], WEIGHTS[family], strict=True
        ):
            network.weights = restored(weights, stage)
    games = SelfPlay(learner, course.moves_of, course.games, course.solved, chance)
    for lesson in course.first_lessons * afresh + course.lessons:
        rates = np.geomspace(lesson.first_rate, lesson.last_rate, lesson.rounds).tolist()
        for number, rate in enumerate(rates, start=1):
            boards, targets = games.play_round(lesson.depth)
            errors = [
                network.learn(boards[batch], targets[batch], rate)
                for network, own in learner.sort(boards) * lesson.passes
                if len(own)
                for batch in np.array_split(chance.permutation(own), max(1, len(own) // _BATCH))
            ]
            if number % 10 == 0:
                error = np.sqrt(np.mean(errors))
                print(
                    f"{family}, depth {lesson.depth}, round {number}: {error:.2f} seeds out",
                    flush=True,
                )
    return learner


def stored(weights: Floats, stage: Stage) -> bytes:
    steps = np.clip(np.rint(weights * UNIT / stage.step), -128, 127).astype(int)
    return bytes(((steps + ZERO_WEIGHT) % 256).astype(np.uint8))


def restored(weights: bytes, stage: Stage) -> Floats:
    steps = (np.frombuffer(weights, np.uint8) - np.uint8(ZERO_WEIGHT)).view(np.int8)
    return steps.reshape(len(PITS), stage.counts, -1) * np.float32(stage.step / UNIT)


def module_text(weights: Mapping[str, Sequence[bytes]]) -> str:
    lines = [
        '"""Written by `python -m tools.fit_sowing`: a network for each stage, a line a pit."""',
        "",
        "# ruff: noqa: E501",
        "# fmt: off",
        "WEIGHTS: dict[str, tuple[bytes, ...]] = {",
    ]
    for family, networks in weights.items():
        lines.append(f'    "{family}": (')
        for network in networks:
            pit = len(network) // len(PITS)
            lines += [f"        {network[at : at + pit]!r}" for at in range(0, len(network), pit)]
            lines[-1] += ","
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", action="append", choices=COURSES, help="whose networks (both)")
    parser.add_argument("--afresh", action="store_true", help="begin from random weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    weights = dict(WEIGHTS)
    for family in options.rules or COURSES:
        learner = fit(family, COURSES[family], options.seed, options.afresh)
        fitted = (network.weights for network in learner.networks)
        weights[family] = tuple(map(stored, fitted, STAGES[family]))
        options.out.write_text(module_text(weights))


if __name__ == "__main__":
    main()
