"""One player's saved matches, results, awards and mistakes, as one request sees them.

Each has a key of its own, and what a player earns is only ever added. So two tabs, a file or a
code merge by union, and none can take anything from another.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from py_engine.problems import Notice, Problem
from py_engine.saves.formats import (
    AWARD,
    KINDS,
    MATCH,
    RESULT,
    VERSION,
    SavedMatch,
    SavedResult,
    decode,
    encode,
)
from py_engine.saves.store import Store


class Saves:
    def __init__(self, store: Store, now: int = 0, players: int = 1) -> None:
        self.store = store
        self.now = now
        self.players = players  # who share the browser's storage
        self.notices: list[Notice] = []
        self._decoded: dict[tuple[str, str], Any] = {}

    def tell(self, problem: Problem) -> None:
        if all(notice["code"] != problem.notice["code"] for notice in self.notices):
            self.notices.append(problem.notice)

    def read(self, key: str) -> Any:
        """One record, or None. A damaged one is set aside; a newer one is left for its release."""
        text = self.store.get(key)
        if text is not None and (key, text) not in self._decoded:
            try:
                self._decoded[key, text] = decode(key, text)
            except Problem as problem:
                self.give_up_on(key, problem)
        return self._decoded.get((key, text or ""))

    def put(self, key: str, record: Mapping[str, object]) -> None:
        self.store.put(key, encode(record))

    def add(self, key: str, record: Mapping[str, object]) -> bool:
        """Store a record unless there is one already: the first stands."""
        self.read(key)
        if self.store.get(key) is not None:
            return False
        self.put(key, record)
        return True

    def remove(self, key: str) -> None:
        if self.read(key):
            self.store.remove(key)

    def give_up_on(self, key: str, problem: Problem) -> None:
        if problem.notice["code"] == "damaged_save":
            self.store.set_aside(key)
            self.tell(problem)

    def matches(self) -> list[SavedMatch]:
        """Newest first."""
        saved: list[SavedMatch] = [record for _, record in self._records(MATCH)]
        return sorted(saved, key=lambda each: each["saved_at"], reverse=True)

    def results(self) -> list[SavedResult]:
        return [record for _, record in self._records(RESULT)]

    def awards(self) -> list[str]:
        return sorted(name for name, _ in self._records(AWARD))

    def holds(self, award: str) -> bool:
        return self.read(AWARD + award) is not None

    def award(self, name: str) -> bool:
        return self.add(AWARD + name, {"version": VERSION})

    def everything(self) -> dict[str, Any]:
        return {kind + name: record for kind in KINDS for name, record in self._records(kind)}

    def _records(self, kind: str) -> Iterator[tuple[str, Any]]:
        for key in self.store.keys(kind):
            if (record := self.read(key)) is not None:
                yield key.removeprefix(kind), record
