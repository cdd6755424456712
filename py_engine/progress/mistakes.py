"""The mistakes that a player has yet to put right, which Learn sets as puzzles.

They share one record, since forty players cannot afford a key for each. Two copies merge by union:
of those that wait, and of the solved ones, which an older copy therefore cannot bring back.
"""

from collections.abc import Iterable

from py_engine.coach.retry import Retry, game_of
from py_engine.errors import GameError
from py_engine.problems import Problem
from py_engine.saves.formats import MISTAKES, VERSION, SavedMistake, SavedMistakes, encode
from py_engine.saves.records import Saves

KEY = MISTAKES + "latest"
MOST_WAITING = 20
MOST_SOLVED = 40


def waiting(saves: Saves) -> list[Retry]:
    """Latest first."""
    try:
        return retries_in(_read(saves))
    except Problem as problem:
        saves.give_up_on(KEY, problem)
        return []


def keep(saves: Saves, retries: Iterable[Retry]) -> None:
    """One that is already waiting keeps its place, and one that was solved stays solved."""
    ours = _read(saves)
    known = {each.id for each in _entries(ours)}
    new = [_entry(each, saves.now) for each in retries if each["id"] not in known]
    _store(saves, _entries(ours) + new, ours["solved"])


def solve(saves: Saves, mistake_id: str) -> None:
    ours = _read(saves)
    if any(each.id == mistake_id for each in _entries(ours)):
        _store(saves, _entries(ours), [*ours["solved"], mistake_id])


def merge(saves: Saves, theirs: SavedMistakes) -> bool:
    """Says whether anything changed."""
    ours = _read(saves)
    added = [each for each in dict.fromkeys(theirs["solved"]) if each not in ours["solved"]]
    return _store(saves, _entries(ours) + _entries(theirs), added + ours["solved"])


def retries_in(record: SavedMistakes) -> list[Retry]:
    """Raises a Problem unless each is a position in which both of its moves can be played."""
    retries: list[Retry] = [
        {"id": id_, "rules": rules, "start": start, "moves": [], "played": played, "better": better}
        for id_, rules, start, played, better, _ in record["waiting"]
    ]
    try:
        if all({r["played"], r["better"]} <= set(game_of(r).legal_moves()) for r in retries):
            return retries
    except GameError as error:
        raise Problem("damaged_save", KEY) from error
    raise Problem("damaged_save", KEY)


def _store(saves: Saves, entries: list[SavedMistake], solved: list[str]) -> bool:
    """A position is set once, by its latest mistake. A newer release's record is left as it is."""
    if saves.store.get(KEY) is not None and saves.read(KEY) is None:
        return False
    latest: dict[tuple[str, str], SavedMistake] = {}
    done = set(solved)
    for each in sorted(entries, key=_age):
        if each.id not in done:
            latest.setdefault((each.rules, each.position), each)
    record = _record(list(latest.values())[:MOST_WAITING], solved[-MOST_SOLVED:])
    if encode(record) == encode(_read(saves)):
        return False
    saves.put(KEY, record)
    return True


def _read(saves: Saves) -> SavedMistakes:
    return saves.read(KEY) or _record([], [])


def _record(entries: list[SavedMistake], solved: list[str]) -> SavedMistakes:
    return {"version": VERSION, "waiting": entries, "solved": solved}


def _entries(record: SavedMistakes) -> list[SavedMistake]:
    return [SavedMistake(*each) for each in record["waiting"]]


def _entry(retry: Retry, now: int) -> SavedMistake:
    position = game_of(retry).position
    return SavedMistake(
        retry["id"], retry["rules"], position, retry["played"], retry["better"], now
    )


def _age(entry: SavedMistake) -> tuple[int, str]:
    return -entry.kept_at, entry.id
