"""A player's progress as one file, and merging such a file back in."""

# json.loads tells these apart by itself. They are named so that the browser's library keeps them.
import encodings.utf_8_sig
import encodings.utf_16_be
import encodings.utf_16_le
import encodings.utf_32_be
import encodings.utf_32_le  # noqa: F401
import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from py_engine.match.match import check_length
from py_engine.match.storing import free_id, from_record, is_copy, leads_to
from py_engine.problems import Problem
from py_engine.progress import mistakes
from py_engine.progress.results import add_result, was_taken_back
from py_engine.saves.formats import (
    AWARD,
    MATCH,
    MISTAKES,
    RESULT,
    VERSION,
    SavedMatch,
    checked,
    encode,
    family_of,
)
from py_engine.saves.records import Saves
from py_engine.work import Work

FORMAT = "seeds-and-stones"
LARGEST_FILE = 5_000_000


class Room(NamedTuple):
    """What is left of the browser's storage, in characters."""

    free: int
    per_key: int  # what the page adds to each key


class Additions(TypedDict):
    """What a file adds to a player's saves."""

    picture: str | None  # of the player who saved it, on a shared device
    stars: int
    lessons: int
    puzzles: int
    games: int
    results: int
    studies: int
    total: int


def write_progress_file(saves: Saves, picture: str | None, studies: Sequence[object]) -> str:
    parts = {"picture": picture, "saves": saves.everything(), "studies": studies}
    present = {name: part for name, part in parts.items() if part or name == "saves"}
    return encode({"format": FORMAT, "version": VERSION, **present}) + "\n"


def restore_saves(saves: Saves, file: dict[str, Any], room: Room, studies: int) -> Work[Additions]:
    """Merge a file's records in. All are checked before anything is written."""
    records: dict[str, Any] = file["saves"]
    _check_room(saves, records, room)
    for done, (key, record) in enumerate(records.items()):
        yield done / len(records)
        _check(key, record)

    copies: dict[str, list[SavedMatch]] = {}
    for saved in saves.matches():
        copies.setdefault(family_of(saved["id"]), []).append(saved)
    added = []
    # Matches come before results, since a stop's result depends on its match.
    for key in sorted(records):
        yield 1
        if _merge(saves, key, records[key], copies):
            added.append(key)

    def count(prefix: str) -> int:
        return sum(key.startswith(prefix) for key in added)

    return {
        "picture": file["picture"] if isinstance(file.get("picture"), str) else None,
        "stars": count(AWARD + "star:"),
        "lessons": count(AWARD + "lesson:"),
        "puzzles": count(AWARD + "puzzle:"),
        "games": count(MATCH),
        "results": count(RESULT),
        "studies": studies,
        "total": len(added) + studies,
    }


def read_progress_file(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise Problem("file_too_big", number=LARGEST_FILE)
    try:
        file = json.loads(data)
    except (ValueError, RecursionError) as error:
        is_ours = f'"{FORMAT}"'.encode() in data.replace(b"\0", b"")
        raise Problem("damaged_backup" if is_ours else "not_a_backup") from error
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Problem("not_a_backup")
    version = file.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Problem("newer_backup")
    if version != VERSION or not isinstance(file.get("saves"), dict):
        raise Problem("damaged_backup")
    return file


def _check_room(saves: Saves, records: dict[str, Any], room: Room) -> None:
    new = {key: record for key, record in records.items() if saves.store.get(key) is None}
    if new and len(encode(new)) + room.per_key * len(new) > room.free:
        raise Problem("no_room")


def _check(key: str, record: Any) -> None:
    try:
        checked(key, record)
        if key.startswith(MATCH):
            check_length(record["moves"].split())
            from_record(record)
        if key.startswith(MISTAKES):
            mistakes.retries_in(record)
    except Problem as problem:
        code = problem.notice["code"]
        if code == "too_many_moves":
            raise
        raise Problem(
            "newer_backup" if code == "newer_save" else "damaged_backup", key
        ) from problem


def _merge(saves: Saves, key: str, record: Any, copies: dict[str, list[SavedMatch]]) -> bool:
    if key.startswith(MATCH):
        return _merge_match(saves, record, copies.setdefault(family_of(record["id"]), []))
    if key.startswith(RESULT):
        return not was_taken_back(saves, record) and add_result(saves, key, record)
    if key.startswith(MISTAKES):
        return mistakes.merge(saves, record)
    return saves.add(key, record)


def _merge_match(saves: Saves, theirs: SavedMatch, family: list[SavedMatch]) -> bool:
    """One copy replaces another only if it is both later and longer. Otherwise both are kept."""
    copies = [ours for ours in family if is_copy(ours, theirs)]
    if any(_holds(ours, theirs) for ours in copies):
        return False
    older = next((ours for ours in copies if _holds(theirs, ours)), None)
    merged: SavedMatch = {**theirs, "id": older["id"] if older else free_id(saves, theirs)}
    saves.put(MATCH + merged["id"], merged)
    family[:] = [merged, *(ours for ours in family if ours is not older)]
    return True


def _holds(later: SavedMatch, earlier: SavedMatch) -> bool:
    is_later = later["revision"] >= earlier["revision"] or later["moves"] == earlier["moves"]
    return is_later and leads_to(earlier, later)
