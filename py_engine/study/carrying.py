"""Studies on their way into a progress file, and out of one. A merge takes no one's work away."""

from typing import Any, TypedDict

from py_engine.match.storing import checksum
from py_engine.problems import Problem
from py_engine.rule_sets import RULE_SETS
from py_engine.saves.formats import family_of
from py_engine.study.cards import VERSION, Card, is_card
from py_engine.study.study import Study, StudyData
from py_engine.work import Work


class KeptStudy(TypedDict):
    game_name: str
    card: Card
    study: StudyData


def sound_ones(studies: list[KeptStudy]) -> Work[list[KeptStudy]]:
    """A damaged one would have its whole file refused."""
    sound = []
    for at, kept in enumerate(studies):
        yield at / len(studies)
        if _is_sound(kept):
            sound.append(kept)
    return sound


def studies_to_store(ours: list[KeptStudy], theirs: object) -> Work[list[KeptStudy]]:
    """A copy replaces another only if it holds all of it. Copies that have parted are both kept."""
    if not isinstance(theirs, list):
        raise Problem("damaged_backup")
    if any(map(_is_newer, theirs)):
        raise Problem("newer_backup")
    if (yield from sound_ones(theirs)) != theirs:
        raise Problem("damaged_backup")
    shelf = {kept["card"]["id"]: kept for kept in ours}
    stored: dict[str, KeptStudy] = {}
    for kept in theirs:
        yield 1
        family = family_of(kept["card"]["id"])
        copies = [each for key, each in shelf.items() if family_of(key) == family]
        copies = list(filter(_is_sound, copies))
        if any(_holds(copy, kept) for copy in copies):
            continue
        card: Card = kept["card"].copy()
        if older := next((copy["card"] for copy in copies if _holds(kept, copy)), None):
            card["id"] = older["id"]
            card["forks"] = [*dict.fromkeys(older["forks"] + card["forks"])]
            card["isChanged"] |= older["isChanged"]
        while not older and card["id"] in shelf:
            card["id"] = f"{family}~{checksum(card['id'])}"
        shelf[card["id"]] = stored[card["id"]] = KeptStudy(
            game_name=kept["game_name"], card=card, study=kept["study"]
        )
    return list(stored.values())


def _holds(fuller: KeptStudy, other: KeptStudy) -> bool:
    return Study.from_data(fuller["study"]).holds(Study.from_data(other["study"]))


def _is_newer(kept: Any) -> bool:
    try:
        return bool(kept["card"]["version"] > VERSION)
    except (LookupError, TypeError):
        return False


def _is_sound(kept: Any) -> bool:
    try:
        rules = Study.from_data(kept["study"]).checked().tree.rules
        is_ours = is_card(kept["card"]) and kept["card"]["version"] == VERSION
        return is_ours and kept["game_name"] == RULE_SETS[rules].game
    except (Problem, LookupError, TypeError):
        return False
