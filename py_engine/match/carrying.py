"""A link that carries a match out of a frame, with what it counts for."""

from typing import get_args

from py_engine.coach.hints import HINTS_EACH
from py_engine.match.links import SENDERS, Link, began_with, share_link
from py_engine.match.match import Match
from py_engine.match.storing import checksum
from py_engine.problems import Problem
from py_engine.saves.formats import Origin, family_of
from py_engine.sides import SIDES


def carry_link(match: Match) -> Link:
    """The match itself, and what it counts for, for a tab that cannot see this one's saves."""
    shared = {"id": family_of(match.id), **share_link(match)}
    shared.pop("by", None)
    sent = next(({"from": each} for each in SENDERS if began_with(match, "from", each)), {})
    hints = (sum(asker == side for asker, _ in match.hinted) for side in SIDES)
    received = "" if match.received is None else match.received
    state = ".".join(map(str, (match.origin, int(match.climbing), match.seed, *hints, received)))
    return {"carry": f"{state}.{_check_of(state, match)}", **sent, **shared}


def carried(match: Match, carry: str) -> Match:
    """Give a link's match what `carry_link` wrote, unless the link was changed on its way."""
    state, _, check = carry.rpartition(".")
    try:
        name, climbing, seed, first, second, received = state.split(".")
        (origin,) = (each for each in get_args(Origin) if each == name)
        hints = {1: int(first), 2: int(second)}
        restored = match._replace(
            origin=origin,
            climbing=climbing == "1",
            seed=int(seed) % 2**32,
            hinted=tuple((s, "") for s in SIDES for _ in range(min(hints[s], HINTS_EACH))),
            received=min(abs(int(received)), len(match.moves)) if received else None,
        )
    except ValueError as error:
        raise Problem("changed_link") from error
    if check != _check_of(state, match):
        raise Problem("changed_link")
    return restored


def _check_of(state: str, match: Match) -> str:
    """No secret: it keeps a link that was edited, or cut short, from counting."""
    game, seats = match.game, f"{match.opponent} {match.side}"
    line = (game.rules.name, game.start_position, *match.moves)
    return checksum(state, family_of(match.id), seats, *line)
