"""The options of an address that choose a game, and the links that the site writes."""

from typing import TypedDict

from py_engine.game import Game
from py_engine.match.match import Match
from py_engine.match.storing import checksum
from py_engine.opponents.roster import FRIEND
from py_engine.progress.ladders import NEXT_RUNG
from py_engine.saves.formats import family_of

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
