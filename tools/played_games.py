"""Seeded games between child-like players and the computer, for fitting and testing the coach.

`python -m tools.played_games` plays them again, and rewrites the file that holds them.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from py_engine import Game
from py_engine.rule_sets import GAMES
from tools.yardsticks import play_out

FILE = Path(__file__).parents[1] / "tests" / "engine" / "played_games.txt"

RULES = (*GAMES, "nam-nam", "oware-to-10")

# The learner, then the opponent. Most are close, as they are for a child who climbs the ladder.
_PAIRS = (
    ("beginner", "ladder-3"),
    ("careful", "ladder-5"),
    ("ladder-2", "ladder-3"),
    ("ladder-4", "ladder-6"),
    ("ladder-7", "ladder-8"),
    ("ladder-9", "ladder-10"),
)
_ROUNDS = 6
_AGAINST_THE_HINT = 8


class Played(NamedTuple):
    first: str
    second: str
    game: Game


def played_games(rules: str) -> list[Played]:
    rows = (line.split() for line in FILE.read_text().splitlines())
    return [
        Played(first, second, Game.replay(name, None, moves.split(",")))
        for name, first, second, moves in rows
        if name == rules
    ]


def _pairings(rules: str) -> Iterator[tuple[str, str]]:
    for number in range(_ROUNDS):
        for learner, opponent in _PAIRS:
            yield (opponent, learner) if number % 2 else (learner, opponent)
    for number in range(_AGAINST_THE_HINT if rules in GAMES else 0):
        yield ("beginner", "careful", "ladder-6", "ladder-9")[number % 4], "hint"


def main() -> None:
    lines = []
    for rules in RULES:
        for seed, (first, second) in enumerate(_pairings(rules)):
            game = play_out(Game.start(rules), first, second, seed)
            lines.append(f"{rules} {first} {second} {','.join(game.moves)}\n")
    FILE.write_text("".join(lines))


if __name__ == "__main__":
    main()
