"""What the class page asks. Its saves are the teacher's classes, and never a player's."""

from typing import Literal, TypedDict

from py_engine.classes.adding import AddingReport, add_reading, would_fit
from py_engine.classes.export import SheetHeadings, sheet_of
from py_engine.classes.grid import ClassGrid, task_grid, term_grid
from py_engine.classes.names import name_key, plain_words, tidy
from py_engine.classes.reading import Reading, Row, read_rows
from py_engine.classes.records import Classroom, class_names, read_ahead, take_back
from py_engine.files.decoding import text_of
from py_engine.progress.tasks import BadTask, TaskFault, read_task, things_of
from py_engine.saves.records import Saves
from py_engine.saves.store import Write
from py_engine.work import Work, part

ClassRefusal = Literal["no_name", "name_taken", "gone", "too_many_pupils", "not_a_list"]


class ClassName(TypedDict):
    id: str
    name: str


class AboutClass(TypedDict):
    class_id: str | None  # None for the first there is


class LookAtClass(AboutClass):
    task: str | None  # a fragment, "" for the whole term, or None for the newest task


class IntoClass(AboutClass):
    fresh: ClassName  # for a class that has to be made


class AddToClass(IntoClass):
    rows: list[Row]
    is_file: bool
    task: str | None  # on show


class AddClassTask(IntoClass):
    link: str


class RemoveClassTask(AboutClass):
    task: str


class AboutPupil(AboutClass):
    pupil: str  # their name


class RenamePupil(AboutPupil):
    name: str


class MergePupils(AboutPupil):
    into: str


class UndoClassChange(TypedDict):
    earlier: list[Write]


class ExportClass(AboutClass):
    headings: SheetHeadings


class DecodeClassFile(TypedDict):
    data: str  # one character for each of the file's bytes


class ListedTask(TypedDict):
    fragment: str
    title: str


class ClassView(TypedDict):
    classes: list[ClassName]
    shown: ClassName | None  # None while there is no class
    tasks: list[ListedTask]
    task: str  # "" for the whole term
    grid: ClassGrid
    unreadable: int


class AddedToClass(TypedDict):
    class_id: str
    task: str | None  # to show, if one was added alone
    report: AddingReport


class AddedClassTask(TypedDict):
    class_id: str
    task: str
    is_new: bool
    played_already: int  # pupils whose codes tick its Play a game, before they have seen it


def look_at_class(saves: Saves, request: LookAtClass) -> Work[ClassView]:
    names = class_names(saves.store)
    asked = request["class_id"] or ""
    class_id = asked if asked in names else next(iter(names), "")
    yield from read_ahead(saves.store, class_id)
    classroom = Classroom(saves.store, class_id)
    tasks, chosen = classroom.tasks, request["task"]
    if chosen is None or (chosen and chosen not in tasks):
        chosen = next(reversed(tasks), "")
    return {
        "classes": [{"id": each, "name": name} for each, name in names.items()],
        "shown": {"id": classroom.id, "name": classroom.name} if names else None,
        "tasks": [{"fragment": each, "title": task["title"]} for each, task in tasks.items()],
        "task": chosen,
        "grid": task_grid(classroom, chosen) if chosen else term_grid(classroom),
        "unreadable": classroom.unreadable,
    }


def add_to_class(saves: Saves, request: AddToClass) -> Work[AddedToClass | ClassRefusal]:
    reading = yield from part(read_rows(request["rows"]), 0, 2)
    has_codes = any(not code.fault for entry in reading.entries for code in entry.codes)
    if request["is_file"] and not (has_codes or reading.tasks or _is_mostly_names(reading)):
        return "not_a_list"
    classroom = _class_for(saves, request, reading)
    if not would_fit(classroom, reading):
        return "too_many_pupils"
    report = yield from part(add_reading(classroom, reading, request["task"]), 1, 2)
    _name_if_new(saves, classroom, _own_name(reading) or request["fresh"]["name"])
    task = classroom.own_fragment(reading.tasks[-1]) if reading.tasks else None
    return {"class_id": classroom.id, "task": task, "report": report}


def add_class_task(saves: Saves, request: AddClassTask) -> AddedClassTask | TaskFault:
    try:
        task = read_task(request["link"])
    except BadTask as error:
        return error.fault
    classroom = _class(saves, request) or Classroom(saves.store, request["fresh"]["id"])
    is_new = classroom.add_task(task)
    _name_if_new(saves, classroom, request["fresh"]["name"])
    games = {thing for thing in things_of(task) if is_new and thing.startswith("played:")}
    played = sum(bool(games & pupil.awards) for pupil in classroom.pupils.values())
    fragment = classroom.own_fragment(task)
    return {"class_id": classroom.id, "task": fragment, "is_new": is_new, "played_already": played}


def remove_class_task(saves: Saves, request: RemoveClassTask) -> ClassRefusal | None:
    classroom = _class(saves, request)
    if not classroom or request["task"] not in classroom.tasks:
        return "gone"
    classroom.remove_task(request["task"])
    return None


def name_class(saves: Saves, request: ClassName) -> ClassRefusal | None:
    """Renames a class, or makes one with a new id."""
    if not (name := tidy(request["name"])):
        return "no_name"
    if _id_of_class_named(saves, name) not in (None, request["id"]):
        return "name_taken"
    Classroom(saves.store, request["id"]).rename(name)
    return None


def erase_class(saves: Saves, request: AboutClass) -> ClassRefusal | None:
    if not (classroom := _class(saves, request)):
        return "gone"
    classroom.erase()
    return None


def rename_pupil(saves: Saves, request: RenamePupil) -> ClassRefusal | None:
    classroom = _class(saves, request)
    if not classroom or not (pupil := classroom.find(request["pupil"])):
        return "gone"
    if not (name := tidy(request["name"])):
        return "no_name"
    if classroom.find(name) not in (None, pupil):
        return "name_taken"
    classroom.remove(pupil)
    classroom.enrol(name, pupil.awards, pupil.spellings, pupil.handed_in)
    return None


def merge_pupils(saves: Saves, request: MergePupils) -> ClassRefusal | None:
    classroom = _class(saves, request)
    pupil = classroom.find(request["pupil"]) if classroom else None
    if not classroom or not pupil or not classroom.find(request["into"]):
        return "gone"
    classroom.remove(pupil)
    # In a class with two Amas, the next "Ama" may be the other.
    others = (each for key, each in classroom.pupils.items() if key != name_key(request["into"]))
    words = set(plain_words(pupil.name))
    is_shared = any(words.issubset(plain_words(each.name)) for each in others)
    spellings = pupil.spellings if is_shared else (pupil.name, *pupil.spellings)
    classroom.enrol(request["into"], pupil.awards, spellings, pupil.handed_in)
    return None


def forget_spellings(saves: Saves, request: AboutPupil) -> ClassRefusal | None:
    classroom = _class(saves, request)
    if not classroom or not (pupil := classroom.find(request["pupil"])):
        return "gone"
    classroom.remove(pupil)
    classroom.enrol(pupil.name, pupil.awards, (), pupil.handed_in)
    return None


def remove_pupil(saves: Saves, request: AboutPupil) -> ClassRefusal | None:
    classroom = _class(saves, request)
    if not classroom or not (pupil := classroom.find(request["pupil"])):
        return "gone"
    classroom.remove(pupil)
    return None


def undo_class_change(saves: Saves, request: UndoClassChange) -> None:
    take_back(saves.store, request["earlier"])


def export_class(saves: Saves, request: ExportClass) -> list[list[str]]:
    return sheet_of(_class(saves, request) or Classroom(saves.store, ""), request["headings"])


def decode_class_file(_saves: Saves, request: DecodeClassFile) -> str | None:
    return text_of(request["data"].encode("latin-1"))


def _class(saves: Saves, request: AboutClass) -> Classroom | None:
    """None if another tab has erased it."""
    names = class_names(saves.store)
    class_id = request["class_id"] or next(iter(names), "")
    return Classroom(saves.store, class_id) if class_id in names else None


def _class_for(saves: Saves, request: AddToClass, reading: Reading) -> Classroom:
    """A file that names its class goes to the class of that name. All else joins the one shown."""
    fresh, shown = request["fresh"], _class(saves, request)
    if not (request["is_file"] and (name := _own_name(reading))):
        return shown or Classroom(saves.store, fresh["id"])
    named = _id_of_class_named(saves, name)
    # On a wiped device, this week's task has made a class for itself before the file came.
    if not named and shown and not shown.pupils and shown.name == fresh["name"]:
        shown.rename(name)
        return shown
    return Classroom(saves.store, named or fresh["id"])


def _own_name(reading: Reading) -> str:
    return min(reading.class_names) if len(set(map(name_key, reading.class_names))) == 1 else ""


def _is_mostly_names(reading: Reading) -> bool:
    return len(reading.entries) > len(reading.left_out)


def _id_of_class_named(saves: Saves, name: str) -> str | None:
    names = class_names(saves.store).items()
    return next((each for each, own in names if name_key(own) == name_key(name)), None)


def _name_if_new(saves: Saves, classroom: Classroom, name: str) -> None:
    """A paste that held nothing makes no class."""
    if not classroom.name and (classroom.pupils or classroom.tasks):
        is_taken = _id_of_class_named(saves, name) is not None
        classroom.rename(f"{name} {len(class_names(saves.store))}" if is_taken else name)
