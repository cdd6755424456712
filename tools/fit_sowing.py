"""Fit Master's sowing networks by self-play from random weights, and write `sowing_weights.py`.

Run `OPENBLAS_NUM_THREADS=1 python -m tools.fit_sowing`. It takes about five minutes of one core.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from py_engine.opponents.master import sowing_network
from py_engine.opponents.master.sowing_network import STAGES, ZERO_WEIGHT
from py_engine.opponents.model import UNIT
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
    lessons: tuple[Lesson, ...]


COURSES = {
    "oware": Course(
        oware_moves,
        2048,
        (Lesson(50, 1, 1, 4e-3, 3e-3), Lesson(70, 3, 1, 3e-3, 2e-3), Lesson(120, 5, 1, 2e-3, 2e-4)),
    ),
    "nam-nam": Course(relay_moves, 256, (Lesson(40, 1, 2, 1e-2, 1e-3),)),
}


def fit(family: str, course: Course, seed: int) -> Learner:
    chance = np.random.default_rng(seed)
    learner = Learner(STAGES[family], chance)
    games = SelfPlay(learner, course.moves_of, course.games, chance)
    for lesson in course.lessons:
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
                print(f"{family}, depth {lesson.depth}, round {number}: {error:.2f} seeds out")
    return learner


def stored(weights: Floats, step: int) -> list[bytes]:
    """The bytes for each pit."""
    steps = np.clip(np.rint(weights * UNIT / step), -128, 127).astype(int)
    return [pit.tobytes() for pit in ((steps + ZERO_WEIGHT) % 256).astype(np.uint8)]


def module_text(learners: dict[str, Learner]) -> str:
    lines = [
        '"""Written by `python -m tools.fit_sowing`: a network for each stage, a line a pit."""',
        "",
        "# ruff: noqa: E501",
        "# fmt: off",
        "WEIGHTS: dict[str, tuple[bytes, ...]] = {",
    ]
    for family, learner in learners.items():
        lines.append(f'    "{family}": (')
        for stage, network in zip(STAGES[family], learner.networks, strict=True):
            lines += [f"        {pit!r}" for pit in stored(network.weights, stage.step)]
            lines[-1] += ","
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    learners = {family: fit(family, course, options.seed) for family, course in COURSES.items()}
    options.out.write_text(module_text(learners))


if __name__ == "__main__":
    main()
