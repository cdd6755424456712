"""Who can be played. `tools/ladder.py` measures them."""

from py_engine.opponents.rungs import RUNGS
from py_engine.opponents.style import Style

FRIEND = "friend"  # a second person, in the computer's place
RELAXED = "relaxed"
THINKING = "thinking"  # follows rules of thumb, not a search
MASTER = "master"  # has a search of its own
HINT = "hint"  # the same search, for a shorter time

STYLES = {game: {RELAXED: Style(1, 0.8), **rungs} for game, rungs in RUNGS.items()}

# The ladders share their names: in each game, "ladder-4" is that game's own fourth opponent.
LADDER = tuple(dict.fromkeys(rung for rungs in RUNGS.values() for rung in rungs))
OPPONENTS = (RELAXED, THINKING, MASTER, HINT, *LADDER)


def opponents_in(game: str) -> tuple[str, ...]:
    return (RELAXED, THINKING, MASTER, HINT, *RUNGS[game])
