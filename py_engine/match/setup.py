"""A new match, from a link's options or a player's choices."""

from typing import TypedDict

from py_engine.errors import InvalidPosition
from py_engine.game import Game
from py_engine.match.links import TASK, Link
from py_engine.match.match import Match
from py_engine.mill.rules import MillRules
from py_engine.opponents.roster import FRIEND, opponents_in
from py_engine.problems import Problem
from py_engine.progress.ladders import LADDERS, NEXT_RUNG
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.formats import Origin
from py_engine.saves.records import Saves
from py_engine.sides import Side
from py_engine.sowing.rules import PITS


class Fresh(TypedDict):
    """What a new match needs, and the engine cannot make up for itself."""

    id: str
    seed: int


def new_match(
    saves: Saves, game_name: str, options: Link, fresh: Fresh, *, climbing: bool = False
) -> Match:
    """`climbing` says that a rung was picked on the ladder itself, which a link cannot claim."""
    game = _first_position(game_name, options)
    ladder = LADDERS[game_name]
    opponent, rungs = options.get("opponent", FRIEND), ladder.unlocked(saves)
    if opponent == NEXT_RUNG:
        opponent, climbing = rungs[-1], True
    elif opponent not in (FRIEND, *opponents_in(game_name)):
        raise Problem("unknown_opponent", opponent)
    is_set = options.get("from") == TASK
    climbing = (climbing or is_set) and opponent in rungs

    origin: Origin = "ladder" if climbing else "casual"
    if opponent in ladder.rungs and (
        game.rules.name in ladder.short_games or not (climbing or is_set)
    ):
        origin = "practice"
    is_staged = "position" in options or "moves" in options
    match = Match(
        fresh["id"],
        "practice" if is_staged else origin,
        opponent,
        side=1,
        seed=fresh["seed"],
        link="",
        game=game,
        climbing=climbing,
    ).play_all(_typed_moves(game, options.get("moves", "")))
    usual_side: Side = 1 if opponent == FRIEND else match.game.turn
    side = side_named(options.get("side", ""), default=usual_side)
    # Against the computer a link's moves are shown as "You". Between friends nothing says whose.
    return match._replace(side=side, given=len(match.moves) if opponent == FRIEND else 0)


def rules_of(game_name: str, options: Link) -> str:
    choices = rule_sets_of(game_name)
    rules = options.get("rules", choices[0])
    if rules not in choices:
        raise Problem("unknown_rules", rules)
    return rules


def side_named(text: str, default: Side) -> Side:
    sides: dict[str, Side] = {"": default, "1": 1, "2": 2}
    if text not in sides:
        raise Problem("unknown_side", text)
    return sides[text]


def _first_position(game_name: str, options: Link) -> Game:
    try:
        return Game.start(rules_of(game_name, options), options.get("position"))
    except InvalidPosition as error:
        raise Problem("bad_position", options["position"], error.reason) from error


def _typed_moves(game: Game, text: str) -> list[str]:
    # A word processor lengthens dashes, and a link in a message takes in the full stop after it.
    moves = text.rstrip(".!?)>").replace(",", " ").replace("\u2013", "-")
    if isinstance(game.rules, MillRules):
        return moves.lower().replace(" x", "x").split()
    return [move for word in moves.split() for move in ([word] if word.strip(PITS) else word)]
