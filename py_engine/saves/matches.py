"""A match as a stored record, and back again by replaying its moves."""

from py_engine.errors import GameError
from py_engine.game import Game
from py_engine.play.match import Match
from py_engine.problems import Problem
from py_engine.saves.formats import MATCH, VERSION, SavedMatch

# The match last saved, so that a long game is not replayed for every tap. It holds one entry.
_latest: dict[tuple[str, str, str], Match] = {}


def to_record(match: Match, now: int) -> SavedMatch:
    saved: SavedMatch = {
        "version": VERSION,
        "id": match.id,
        "revision": match.revision,
        "origin": match.origin,
        "rules": match.game.rules.name,
        "start": match.game.start_position,
        "moves": " ".join(match.moves),
        "opponent": match.opponent,
        "side": match.side,
        "seed": match.seed,
        "link": match.link,
        "hinted": list(match.hinted),
        "over": match.over,
        "saved_at": now,
    }
    _remember(saved, match)
    return saved


def from_record(saved: SavedMatch) -> Match:
    try:
        match = Match(
            saved["id"],
            saved["origin"],
            saved["opponent"],
            saved["side"],
            saved["seed"],
            saved["link"],
            Game.start(saved["rules"], saved["start"]),
            hinted=tuple((side, position) for side, position in saved["hinted"]),
            revision=saved["revision"],
        )
        played = _latest.get(_recipe(saved)) or match.play_all(saved["moves"].split())
    except (GameError, Problem) as error:
        raise Problem("damaged_save", MATCH + saved["id"]) from error
    _remember(saved, played)
    return match._replace(game=played.game, stopped=played.stopped)


def _recipe(saved: SavedMatch) -> tuple[str, str, str]:
    return saved["rules"], saved["start"], saved["moves"]


def _remember(saved: SavedMatch, match: Match) -> None:
    _latest.clear()
    _latest[_recipe(saved)] = match
