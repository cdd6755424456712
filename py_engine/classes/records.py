"""Classes as they are stored. See docs/saves.md.

A pupil's key holds their name and code, and reading unites the keys of one name. A change removes
only the keys that it has seen, so two tabs never write over each other's work.
"""

import json
from binascii import crc32
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from py_engine.classes.code_search import awards_in_code, read_code
from py_engine.classes.names import name_key
from py_engine.progress.code import code_of
from py_engine.progress.tasks import Task, read_task, write_task
from py_engine.saves.formats import encode
from py_engine.saves.store import Store, Write
from py_engine.work import Work

VERSION = 1

BEFORE_ANY_TASK = ""  # in place of a `task_key`

_NAME = "name"
_PUPIL = "pupil"
_TASK = "task"
_BARE_RECORD = encode({"version": VERSION})


class Pupil(NamedTuple):
    name: str
    code: str | None
    awards: frozenset[str]
    keys: tuple[str, ...]  # under which they are stored
    spellings: tuple[str, ...]  # of the pupils who were merged into them
    handed_in: frozenset[str]  # the `task_key` of each task for which their code grew


def task_key(fragment: str) -> str:
    """Alike for tasks that differ only in title, as one plan's do from language to language."""
    return f"{crc32(fragment.partition('&title=')[0].encode()):08x}"


class Classroom:
    def __init__(self, store: Store, class_id: str) -> None:
        self._store = store
        self.id = class_id
        self.name = class_names(store).get(class_id, "")
        self.pupils: dict[str, Pupil] = {}  # by `name_key`
        self.unreadable = 0  # records that are damaged or newer. They are left as they are.
        self._spelt: dict[str, str] = {}  # from the `name_key` of a spelling to its pupil's
        self._tasks: dict[str, tuple[int, Task]] = {}
        self._fragments: dict[str, str] = {}  # by `task_key`
        self._last_place = 0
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

    def key_for(self, name: str) -> str:
        """Of the pupil whom a list means by this name. Their own name comes before a spelling."""
        key = name_key(name)
        return key if key in self.pupils else self._spelt.get(key, key)

    def own_fragment(self, task: Task) -> str:
        """Under which the class has this task, or would have."""
        fragment = write_task(task)
        return self._fragments.get(task_key(fragment), fragment)

    def rename(self, name: str) -> None:
        self.name = name
        self._store.put(self._key(_NAME), encode({"version": VERSION, "name": name}))

    def erase(self) -> None:
        for key in self._store.keys(f"{self.id}:"):
            self._store.remove(key)

    def enrol(
        self, name: str, awards: frozenset[str], spellings: Iterable[str], handed_in: frozenset[str]
    ) -> None:
        """A pupil of that name keeps their own spelling of it, and gains the rest."""
        pupil, known = Pupil(name, None, awards, (), tuple(spellings), handed_in), self.find(name)
        pupil = _united(known or pupil, pupil)
        if pupil == known:
            return
        if known:
            self.remove(known)
        key = self._key(_PUPIL, pupil.code or "", pupil.name)
        facts = {"spellings": pupil.spellings, "tasks": sorted(pupil.handed_in)}
        self._store.put(key, encode({"version": VERSION} | {k: v for k, v in facts.items() if v}))
        self._list(pupil._replace(keys=(key,)))

    def remove(self, pupil: Pupil) -> None:
        del self.pupils[name_key(pupil.name)]
        for spelling in pupil.spellings:
            self._spelt.pop(name_key(spelling), None)
        for key in pupil.keys:
            self._store.remove(key)

    def add_task(self, task: Task) -> bool:
        """False if the class has it already."""
        fragment = self.own_fragment(task)
        if fragment in self._tasks:
            return False
        place = self._last_place + 1
        self._list_task(fragment, place, task)
        self._store.put(self._key(_TASK, fragment), encode({"version": VERSION, "place": place}))
        return True

    def remove_task(self, fragment: str) -> None:
        if self._tasks.pop(fragment, None):
            self._fragments.pop(task_key(fragment), None)
            self._store.remove(self._key(_TASK, fragment))

    def _key(self, *parts: str) -> str:
        return ":".join((self.id, *parts))

    def _list(self, pupil: Pupil) -> None:
        key = name_key(pupil.name)
        self.pupils[key] = pupil
        self._spelt |= dict.fromkeys(map(name_key, pupil.spellings), key)

    def _list_task(self, fragment: str, place: int, task: Task) -> None:
        self._tasks[fragment] = place, task
        self._fragments[task_key(fragment)] = fragment
        self._last_place = max(self._last_place, place)

    def _load(self, key: str) -> None:
        record = _record(self._store.get(key))
        kind, _, rest = key.partition(":")[2].partition(":")
        if kind == _PUPIL:
            code, name = rest.split(":", 1)
            awards = awards_in_code(code) if code else frozenset()
            pupil = Pupil(name, code or None, awards, (key,), *_facts_in(record))
            twin = self.find(name)
            self._list(_united(twin, pupil) if twin else pupil)
        elif kind == _TASK and isinstance(record.get("place"), int):
            self._list_task(rest, record["place"], read_task(rest))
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


def _united(first: Pupil, second: Pupil) -> Pupil:
    """Under the first one's name."""
    awards = first.awards | second.awards
    spellings = {name_key(each): each for each in (*second.spellings, *first.spellings)}
    spellings.pop(name_key(first.name), None)
    keys, handed_in = first.keys + second.keys, first.handed_in | second.handed_in
    return Pupil(
        first.name, _code_of(awards), awards, keys, (*sorted(spellings.values()),), handed_in
    )


def _facts_in(record: dict[str, Any]) -> tuple[tuple[str, ...], frozenset[str]]:
    spellings, handed_in = record.get("spellings", []), record.get("tasks", [])
    for texts in (spellings, handed_in):
        if not isinstance(texts, list) or not all(isinstance(each, str) for each in texts):
            raise ValueError(record)
    return tuple(spellings), frozenset(handed_in)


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
