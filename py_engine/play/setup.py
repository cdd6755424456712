"""A new match, from a link's options or a player's choices."""

from typing import TypedDict

from py_engine.errors import InvalidPosition
from py_engine.game import Game
from py_engine.mill.rules import MillRules
from py_engine.opponents import LADDER, OPPONENTS
from py_engine.play.match import FRIEND, Match, Origin
from py_engine.problems import Problem
from py_engine.rule_sets import rule_sets_of
from py_engine.sides import Side
from py_engine.sowing.rules import PITS

LADDER_GAME = "morabaraba"
NEXT_RUNG = "ladder"


class Setup(TypedDict):
    """Options as someone typed them. An empty one takes its default."""

    opponent: str
    rules: str
    side: str
    position: str
    moves: str
    climbing: bool  # the rung was picked on the ladder itself, which a link cannot claim


class Identity(TypedDict):
    """What the engine cannot make up for itself."""

    id: str
    seed: int
    link: str


def new_match(page: str, setup: Setup, identity: Identity, unlocked: int) -> Match:
    """Start a match of the game on this `page`, for a player with `unlocked` rungs open."""
    game = _first_position(page, setup)
    opponent, origin = _opponent(page, setup, unlocked)
    match = Match(identity["id"], origin, opponent, 1, identity["seed"], identity["link"], game)
    match = match.play_all(_typed_moves(game, setup["moves"]))
    side = _side(setup["side"], default=match.game.turn)
    return match if opponent == FRIEND else match._replace(side=side)


def is_staged(setup: Setup) -> bool:
    """Whether the game begins anywhere but at the opening."""
    return bool(setup["position"] or setup["moves"])


def _first_position(page: str, setup: Setup) -> Game:
    choices = rule_sets_of(page)
    rules = setup["rules"] or choices[0]
    if rules not in choices:
        raise Problem("unknown_rules", rules)
    try:
        return Game.start(rules, setup["position"] or None)
    except InvalidPosition as error:
        raise Problem("bad_position", setup["position"], error.reason) from error


def _typed_moves(game: Game, text: str) -> list[str]:
    # A word processor lengthens dashes, and a link in a message takes in the full stop after it.
    moves = text.rstrip(".!?)>").replace(",", " ").replace("\u2013", "-")
    if isinstance(game.rules, MillRules):
        return moves.lower().replace(" x", "x").split()
    return [move for word in moves.split() for move in ([word] if word.strip(PITS) else word)]


def _opponent(page: str, setup: Setup, unlocked: int) -> tuple[str, Origin]:
    name = setup["opponent"] or FRIEND
    origin: Origin
    if name == NEXT_RUNG:
        if page != LADDER_GAME:
            raise Problem("no_ladder_here")
        name, origin = LADDER[unlocked - 1], "ladder"
    elif name in LADDER:
        climbs = setup["climbing"] and page == LADDER_GAME and name in LADDER[:unlocked]
        origin = "ladder" if climbs else "practice"
    elif name == FRIEND or name in OPPONENTS:
        origin = "casual"
    else:
        raise Problem("unknown_opponent", name)
    return name, "practice" if is_staged(setup) else origin


def _side(text: str, default: Side) -> Side:
    sides: dict[str, Side] = {"": default, "1": 1, "2": 2}
    if text not in sides:
        raise Problem("unknown_side", text)
    return sides[text]
