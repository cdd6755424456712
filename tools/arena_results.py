"""The games of a match, kept in a file as they finish, and the score that they add up to."""

import json
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from tools.arena_players import ArenaError

_Z = 1.96  # standard deviations either side, for 95%


class Result(NamedTuple):
    """One game, from the side of the player being measured."""

    seed: int
    side: int
    points: float
    reason: str
    moves: str
    seconds: list[float]  # by the clock on the wall: the player's, then the opponent's
    choices: list[int]  # the moves that those were spent on, which are those not forced


class Log:
    """One JSON line for the match's terms, then one for each game. Without a path, memory only."""

    def __init__(self, path: Path | None, terms: dict[str, object]) -> None:
        self._path = path
        self.results: dict[tuple[int, int], Result] = {}
        if path is None:
            return
        try:
            saved = path.read_bytes() if path.exists() else b""
            if not saved:
                path.write_text(json.dumps(terms) + "\n")
                return
            whole = saved[: saved.rfind(b"\n") + 1]  # an interrupted run may have cut a line short
            heading, *games = map(json.loads, whole.splitlines())
            results = [Result(**game) for game in games]
            if heading != terms:
                raise ArenaError(f"{path} holds another match: {json.dumps(heading)}")
            if whole != saved:
                path.write_bytes(whole)
        except OSError as error:
            raise ArenaError(f"cannot use {path}: {error.strerror}") from None
        except (ValueError, TypeError):
            raise ArenaError(f"{path} is not an arena log") from None
        self.results = {(result.seed, result.side): result for result in results}

    def add(self, result: Result) -> None:
        self.results[result.seed, result.side] = result
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps(result._asdict()), file=file)


def interval(points: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval for the mean score. Draws and pairing only make it conservative."""
    games = len(points)
    mean, pull = sum(points) / games, _Z**2 / games
    spread = sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    middle = mean + pull / 2
    return max(0.0, (middle - spread) / (1 + pull)), min(1.0, (middle + spread) / (1 + pull))


def mean_seconds(results: Sequence[Result]) -> list[float]:
    """For a move of the player's, and of the opponent's."""
    return [
        sum(each.seconds[who] for each in results)
        / max(1, sum(each.choices[who] for each in results))
        for who in (0, 1)
    ]


def summary(points: Sequence[float]) -> str:
    low, high = interval(points)
    return (
        f"won {points.count(1)}, drew {points.count(0.5)}, lost {points.count(0)}: "
        f"score {sum(points) / len(points):.1%} (95% interval {low:.0%} to {high:.0%})"
    )
