"""Write what the engine needs of the site's content: python -m tools.content_index

The places in a code only grow, since codes are on paper.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from py_engine.learn.exercise import award_of
from py_engine.progress import content_index
from py_engine.progress.awards import award_prefix
from py_engine.progress.game_awards import beat, played
from py_engine.progress.ladders import LADDERS
from py_engine.progress.puzzle_sets import mark_of
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of
from site_src.content.puzzle_sets import sets_of

TARGET = Path(content_index.__file__)

_HEADER = '''\
"""Written by tools/content_index.py from site_src/content. Change that, then run it."""

# fmt: off
'''


def awards() -> Iterator[str]:
    """Everything that a code holds, in the order in which a child is likely to earn each kind."""
    for game in GAMES:
        yield from (award_of(lesson.exercise(game)) for lesson in course_of(game).lessons)
    for ladder in LADDERS.values():
        yield from map(ladder.star, ladder.rungs)
    for game in GAMES:
        yield from (award_prefix("set", game) + each.name for each in sets_of(game))
    yield from map(played, GAMES)
    for game, ladder in LADDERS.items():
        yield from (beat(game, rung) for rung in ladder.rungs)


def source(places: Sequence[str] = content_index.CODE_PLACES) -> str:
    sets = {
        game: {
            each.name: " ".join(mark_of(puzzle["position"]) for puzzle in each.puzzles)
            for each in sets_of(game)
        }
        for game in GAMES
    }
    grown = list(dict.fromkeys([*places, *awards()]))
    return (
        f"{_HEADER}CODE_PLACES: list[str] = {json.dumps(grown, indent=4)}\n\n"
        f"PUZZLE_SETS: dict[str, dict[str, str]] = {json.dumps(sets, indent=2)}\n"
    )


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
