"""The options of an address that choose a game, and the links that the site writes."""

from typing import TypedDict, get_args

from py_engine.coach.hints import HINTS_EACH
from py_engine.game import Game
from py_engine.match.match import Match
from py_engine.match.storing import checksum
from py_engine.opponents.roster import FRIEND
from py_engine.problems import Problem
from py_engine.progress.ladders import NEXT_RUNG
from py_engine.saves.formats import Origin, family_of
from py_engine.sides import SIDES

# Options as someone typed them, with none empty. See docs/links.md.
Link = dict[str, str]

COURSE = "course"  # as `from`: the game is a step of Learn, and its ending leads back there
TASK = "task"  # as `from`: a teacher set the game, so it counts even against a locked rung
SENDERS = (COURSE, TASK)

_SEATING_OPTIONS = ("opponent", "rules", "side")
NAMING_OPTIONS = (*_SEATING_OPTIONS, "from")
_BRINGING_OPTIONS = ("position", "moves", "by", "carry")


class Line(TypedDict):
    """A game without its players."""

    rules: str
    start: str | None  # None for the usual opening
    moves: list[str]


def line_of(game: Game) -> Line:
    return {"rules": game.rules.name, "start": game.staged_start, "moves": list(game.moves)}


def brings_a_game(link: Link) -> bool:
    """Such a link means that game each time. Any other names a kind of game, to start or resume."""
    return any(name in link for name in _BRINGING_OPTIONS)


def key_of(link: Link) -> str:
    """What a match remembers of the link that started it."""
    if brings_a_game(link):
        game = checksum(*(link.get(name, "") for name in _SEATING_OPTIONS + _BRINGING_OPTIONS))
        return f"{game}&from={link['from']}" if "from" in link else game
    return "&".join(f"{name}={link[name]}" for name in NAMING_OPTIONS if name in link)


def began_with(match: Match, option: str, value: str) -> bool:
    """Whether the link that started it had this."""
    return f"{option}={value}" in match.link.split("&")


def allows(link: Link, opponent: str, rules: str, side: str, *, climbing: bool) -> bool:
    """Whether a new game is still the kind that the link names."""
    chosen = {"opponent": NEXT_RUNG if climbing else opponent, "rules": rules, "side": side}
    return all(chosen.get(name) == value for name, value in link.items() if name != "from")


def link_to(line: Line, **options: str) -> Link:
    """The moves come last, where a message's full stop does them no harm."""
    game = {
        "rules": line["rules"],
        "position": line["start"] or "",
        "moves": ",".join(line["moves"]),
    }
    return {name: value for name, value in (options | game).items() if value}


def share_link(match: Match) -> Link:
    """Between friends it is the next turn of a link game. Otherwise it is a copy to practise on."""
    line: Line = {**line_of(match.game), "moves": list(match.moves)}
    if match.opponent == FRIEND:
        turned = "2" if match.side == 2 else ""
        return link_to(line, opponent=FRIEND, side=turned, by="link", id=family_of(match.id))
    return link_to(line, opponent=match.opponent, side=str(match.side))


def carry_link(match: Match) -> Link:
    """The match itself, and what it counts for, for a tab that cannot see this one's saves."""
    shared = {"id": family_of(match.id), **share_link(match)}
    shared.pop("by", None)
    sent = next(({"from": each} for each in SENDERS if began_with(match, "from", each)), {})
    hints = (sum(asker == side for asker, _ in match.hinted) for side in SIDES)
    received = "" if match.received is None else match.received
    state = ".".join(map(str, (match.origin, int(match.climbing), match.seed, *hints, received)))
    return {"carry": f"{state}.{_seal(state, match)}", **sent, **shared}


def carried(match: Match, carry: str) -> Match:
    """Give a link's match what `carry_link` wrote, unless the link was changed on its way."""
    state, _, seal = carry.rpartition(".")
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
    if seal != _seal(state, match):
        raise Problem("changed_link")
    return restored


def _seal(state: str, match: Match) -> str:
    """No secret: it keeps a link that was edited, or cut short, from counting."""
    game, seats = match.game, f"{match.opponent} {match.side}"
    line = (game.rules.name, game.start_position, *match.moves)
    return checksum(state, family_of(match.id), seats, *line)
