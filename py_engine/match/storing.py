"""A match as a stored record, and back again by replaying its moves."""

from binascii import crc32
from typing import Literal, TypedDict

from py_engine.errors import GameError
from py_engine.game import Game
from py_engine.match.match import Match
from py_engine.problems import Problem
from py_engine.rule_sets import RULE_SETS
from py_engine.saves.formats import (
    MATCH,
    MISTAKES,
    VERSION,
    SavedMatch,
    decode,
    encode,
    family_of,
)
from py_engine.saves.records import Saves

FINISHED_MATCHES_KEPT = 20
# Characters, of the five million that a browser allows. Its players have equal shares, which
# hold their mistakes too. The rest is for what forty players can earn.
ROOM_FOR_MATCHES = 400_000

# The match last replayed, so that a long game is not replayed for every tap. It holds one entry.
_latest: dict[tuple[str, str, str], Match] = {}


class MatchRef(TypedDict):
    """How the page names a match as it was shown. The page hands this back, and never reads it."""

    kind: Literal["match"]
    id: str
    revision: int
    unstored: str | None  # the whole record, of a match that nobody has moved in yet


def ref_of(match: Match) -> MatchRef:
    unstored = None if match.stored else encode(to_record(match, 0))
    return {"kind": "match", "id": match.id, "revision": match.revision, "unstored": unstored}


def find(saves: Saves, ref: MatchRef) -> Match:
    """The match as it is now, which another tab may have changed or stored."""
    key = MATCH + ref["id"]
    if ref["unstored"] and saves.store.get(key) is None:
        return from_record(decode(key, ref["unstored"]))
    return load(saves, ref["id"])


def load(saves: Saves, match_id: str) -> Match:
    key = MATCH + match_id
    text = saves.store.get(key)
    if text is None:
        raise Problem("game_gone")
    try:
        return from_record(decode(key, text))._replace(stored=True)
    except Problem as problem:
        saves.give_up_on(key, problem)
        raise


def revise(saves: Saves, match: Match, *, store: bool = False) -> Match:
    """Take a changed match to its next revision. Once it is stored, it stays so."""
    if store and not match.stored:
        _prune(saves)
    revised = match._replace(revision=match.revision + 1, stored=store or match.stored)
    if revised.stored:
        saves.put(MATCH + match.id, to_record(revised, saves.now))
    return revised


def unfinished(saves: Saves, game_name: str) -> list[SavedMatch]:
    """Newest first."""
    return [
        saved
        for saved in saves.matches()
        if _is_unfinished(saved) and RULE_SETS[saved["rules"]].game == game_name
    ]


def is_copy(saved: SavedMatch, other: SavedMatch) -> bool:
    """Whether two records began as one match, whatever each has played since."""
    return family_of(saved["id"]) == family_of(other["id"]) and all(
        saved.get(field) == other.get(field) for field in ("rules", "start", "opponent", "side")
    )


def leads_to(earlier: SavedMatch, later: SavedMatch) -> bool:
    moves = earlier["moves"].split()
    return later["moves"].split()[: len(moves)] == moves


def free_id(saves: Saves, saved: SavedMatch) -> str:
    """Its own id, or one of its family's if another copy has that. Two tabs get the same."""
    match_id = saved["id"]
    while saves.store.get(MATCH + match_id) is not None:
        match_id = f"{family_of(match_id)}~{checksum(match_id, saved['moves'])}"
    return match_id


def checksum(*parts: str) -> str:
    return f"{crc32(ascii(parts).encode()):08x}"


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
    if match.climbing and match.origin != "ladder":
        saved["climbing"] = True
    if match.received is not None:
        saved["received"] = match.received
    if match.pictures:
        saved["pictures"] = match.pictures
    if match.given:
        saved["given"] = match.given
    if match.scored:
        saved["scored"] = True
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
            climbing=saved["origin"] == "ladder" or bool(saved.get("climbing")),
            received=saved.get("received"),
            pictures=saved.get("pictures"),
            given=saved.get("given") or 0,
            scored=bool(saved.get("scored")),
            revision=saved["revision"],
        )
        played = _latest.get(_recipe(saved)) or match.play_all(saved["moves"].split())
    except (GameError, Problem) as error:
        raise Problem("damaged_save", MATCH + saved["id"]) from error
    _remember(saved, played)
    return match._replace(game=played.game, stopped=played.stopped)


def _is_unfinished(saved: SavedMatch) -> bool:
    return bool(saved["moves"]) and not saved["over"]


def _prune(saves: Saves) -> None:
    """Drop the oldest finished matches. An unfinished one uses up room, but is never dropped."""
    room, finished = ROOM_FOR_MATCHES // saves.players, 0
    room -= sum(len(saves.store.get(key) or "") for key in saves.store.keys(MISTAKES))
    for saved in sorted(saves.matches(), key=_is_unfinished, reverse=True):
        room -= len(saves.store.get(MATCH + saved["id"]) or "")
        if not _is_unfinished(saved):
            finished += 1
            if room < 0 or finished > FINISHED_MATCHES_KEPT:
                saves.remove(MATCH + saved["id"])


def _recipe(saved: SavedMatch) -> tuple[str, str, str]:
    return saved["rules"], saved["start"], saved["moves"]


def _remember(saved: SavedMatch, match: Match) -> None:
    _latest.clear()
    _latest[_recipe(saved)] = match
