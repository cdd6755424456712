"""When a ladder's character speaks up. Between these moments they keep to their line."""

from itertools import islice
from typing import Literal

from py_engine.match.match import Match
from py_engine.opponents.roster import LADDER
from py_engine.opponents.rules_of_thumb import gain
from py_engine.progress.results import result_of

Remark = Literal["greeting", "captured", "winning", "losing"]


def remark_of(match: Match) -> Remark | None:
    """A word stands through the character's own reply, so that there is time to read it."""
    if match.opponent not in LADDER:
        return None
    if match.over:
        result = result_of(match.game, match.opponent, match.side)
        return "losing" if result == "win" else "winning" if result == "loss" else None
    for after in islice(match.game.backwards(), 2):
        if after.previous and after.previous.turn == match.side:
            return "captured" if gain(after.previous, after) else None
    return "greeting"
