"""A match that arrives in a link: a friend's turn, or a game carried out of a frame."""

from py_engine.match.carrying import carried
from py_engine.match.links import Link
from py_engine.match.match import Match
from py_engine.match.storing import checksum, free_id, is_copy, leads_to, load, revise, to_record
from py_engine.opponents.roster import FRIEND
from py_engine.problems import Problem
from py_engine.saves.records import Saves

_LONGEST_ID = 40


def receive(saves: Saves, link: Link, match: Match) -> Match:
    """`match` is the link's game as practice. Give the player's own copy, if they have one."""
    if "carry" in link:
        try:
            return _merge(saves, carried(match._replace(id=_id_of(link, match)), link["carry"]))
        except Problem as problem:
            saves.tell(problem)
    elif link.get("by", "link") != "link":
        saves.tell(Problem("unknown_by", link["by"]))
    elif "by" in link and match.opponent == FRIEND:
        turn = match._replace(id=_id_of(link, match), origin="practice", received=len(match.moves))
        return _merge(saves, turn)
    return match


def _id_of(link: Link, match: Match) -> str:
    """A link that names no game stands for itself alone."""
    if "id" not in link:
        return checksum(match.game.rules.name, match.game.start_position, *match.moves)
    name = link["id"]
    if not (name.isascii() and name.replace("-", "").isalnum() and len(name) <= _LONGEST_ID):
        raise Problem("bad_id", name)
    return name


def _merge(saves: Saves, arrived: Match) -> Match:
    """The longer of two copies holds the other. Copies that have parted are both kept."""
    record = to_record(arrived, saves.now)
    copies = [saved for saved in saves.matches() if is_copy(saved, record)]
    if ahead := [saved for saved in copies if leads_to(record, saved)]:
        return load(saves, ahead[0]["id"])
    if behind := [saved for saved in copies if leads_to(saved, record)]:
        own = load(saves, max(behind, key=lambda saved: len(saved["moves"]))["id"])
        kept = {name: getattr(own, name) for name in ("id", "link", "revision", "stored")}
        return revise(
            saves, arrived._replace(hinted=max(own.hinted, arrived.hinted, key=len), **kept)
        )
    return arrived._replace(id=free_id(saves, record))
