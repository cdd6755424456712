"""Classes as they are stored. See docs/class-page.md.

A pupil's key holds their name and code, and reading unites the keys of one name. A change removes
only the keys that it has seen, so two tabs never write over each other's work.
"""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from py_engine.classes.code_search import awards_of, read_code
from py_engine.classes.names import name_key
from py_engine.progress.code import code_of
from py_engine.progress.tasks import Task, read_task, write_task
from py_engine.saves.formats import encode
from py_engine.saves.store import Store, Write
from py_engine.work import Work

VERSION = 1

_NAME = "name"
_PUPIL = "pupil"
_TASK = "task"
_BARE_RECORD = encode({"version": VERSION})


class Pupil(NamedTuple):
    name: str
    code: str | None
    awards: frozenset[str]
    keys: tuple[str, ...]  # under which they are stored


class Classroom:
    def __init__(self, store: Store, class_id: str) -> None:
        self._store = store
        self.id = class_id
        self.name = class_names(store).get(class_id, "")
        self.pupils: dict[str, Pupil] = {}  # by `name_key`
        self.unreadable = 0  # records that are damaged or newer. They are left as they are.
        self._tasks: dict[str, tuple[int, Task]] = {}
        for key in sorted(store.keys(f"{class_id}:")):
            try:
                self._load(key)
            except ValueError:
                self.unreadable += 1

    @property
    def tasks(self) -> dict[str, Task]:
        """By their fragments, oldest first."""
        ordered = sorted(self._tasks.items(), key=lambda each: each[1][0])
        return {fragment: task for fragment, (_, task) in ordered}

    def find(self, name: str) -> Pupil | None:
        return self.pupils.get(name_key(name))

    def rename(self, name: str) -> None:
        self.name = name
        self._store.put(self._key(_NAME), encode({"version": VERSION, "name": name}))

    def erase(self) -> None:
        for key in self._store.keys(f"{self.id}:"):
            self._store.remove(key)

    def enrol(self, name: str, awards: frozenset[str]) -> None:
        """A pupil of that name keeps their spelling, and gains the awards."""
        known = self.find(name)
        if known and awards <= known.awards:
            return
        if known:
            name, awards = known.name, awards | known.awards
            self.remove(known)
        code = _code_of(awards)
        key = self._key(_PUPIL, code or "", name)
        self._store.put(key, _BARE_RECORD)
        self.pupils[name_key(name)] = Pupil(name, code, awards, (key,))

    def remove(self, pupil: Pupil) -> None:
        del self.pupils[name_key(pupil.name)]
        for key in pupil.keys:
            self._store.remove(key)

    def add_task(self, task: Task) -> bool:
        """False if the class has it already."""
        fragment = write_task(task)
        if fragment in self._tasks:
            return False
        place = max((place for place, _ in self._tasks.values()), default=0) + 1
        self._tasks[fragment] = place, task
        self._store.put(self._key(_TASK, fragment), encode({"version": VERSION, "place": place}))
        return True

    def remove_task(self, fragment: str) -> None:
        if self._tasks.pop(fragment, None):
            self._store.remove(self._key(_TASK, fragment))

    def _key(self, *parts: str) -> str:
        return ":".join((self.id, *parts))

    def _load(self, key: str) -> None:
        record = _record(self._store.get(key))
        kind, _, rest = key.partition(":")[2].partition(":")
        if kind == _PUPIL:
            code, name = rest.split(":", 1)
            pupil = Pupil(name, code or None, awards_of(code) if code else frozenset(), (key,))
            if twin := self.find(name):
                awards = twin.awards | pupil.awards
                pupil = Pupil(twin.name, _code_of(awards), awards, (*twin.keys, key))
            self.pupils[name_key(name)] = pupil
        elif kind == _TASK and isinstance(record.get("place"), int):
            self._tasks[rest] = record["place"], read_task(rest)
        elif kind != _NAME:
            raise ValueError(key)


def class_names(store: Store) -> dict[str, str]:
    """By id. A class exists while any of its keys does, and may have lost its name."""
    names = {}
    for class_id in sorted({key.partition(":")[0] for key in store.keys("")}):
        try:
            names[class_id] = str(_record(store.get(f"{class_id}:{_NAME}")).get("name", ""))
        except ValueError:
            names[class_id] = ""
    return names


def read_ahead(store: Store, class_id: str) -> Work[None]:
    """Reads a class's codes in slices, since the page restarts an engine that is long silent."""
    keys = store.keys(f"{class_id}:{_PUPIL}:")
    for at, key in enumerate(keys):
        read_code(key.split(":")[2])
        yield at / len(keys)


def take_back(store: Store, earlier: list[Write]) -> None:
    """Put keys back as they were. A class that another tab has since filled keeps its name."""
    classes = class_names(store)
    for write in sorted(earlier, key=lambda write: write["key"].partition(":")[2] == _NAME):
        key, text = write["key"], write["text"]
        class_id, _, kind = key.partition(":")
        if class_id not in classes:
            continue  # What has been erased stays erased.
        if text is not None:
            store.put(key, text)
        elif store.get(key) is not None and (kind != _NAME or store.keys(f"{class_id}:") == [key]):
            store.remove(key)


_code_of = lru_cache(maxsize=1024)(code_of)


def _record(text: str | None) -> dict[str, Any]:
    if text == _BARE_RECORD:
        return {"version": VERSION}
    try:
        record = json.loads(text or "")
    except RecursionError as error:
        raise ValueError(text) from error
    if not isinstance(record, dict) or record.get("version") != VERSION:
        raise ValueError(text)
    return record
