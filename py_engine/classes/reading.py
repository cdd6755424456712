"""Reads pupils, codes and tasks from rows of cells: a paste and a CSV file alike."""

import re
from typing import NamedTuple, TypedDict

from py_engine.classes import vocabulary
from py_engine.classes.cells import BETWEEN_NAMES, unguarded
from py_engine.classes.code_search import Found, codes_in, read_code
from py_engine.classes.columns import Columns, columns_of
from py_engine.classes.name_search import (
    EMAIL,
    is_sentence,
    is_title,
    name_in,
    number_in,
    speaker_in,
    without_stamps,
)
from py_engine.classes.names import plain_words, tidy, visible
from py_engine.progress.tasks import BadTask, Task, TaskFault, read_task, write_task
from py_engine.work import Work

MOST_ROWS = 5000
LARGEST_INPUT = 1_000_000  # bytes

_LONGEST_LINE = 2000  # that is searched for a name and a code, and the longest cell
_MOST_CELLS = 500
_SHORTEST_SECOND_CODE = 9  # beside a good code, a shorter jumble is something else: a room, an id

_TASK_LINK = re.compile(r"#(?:[^\s#]*?[&;])?do=[^\s\uff09]*", re.I)


class Row(TypedDict):
    cells: list[str]
    delimiter: str  # that parted them


class Entry(NamedTuple):
    name: str  # "" for a code that came with none
    codes: list[Found]
    spellings: tuple[str, ...] = ()
    counted_for: tuple[str, ...] | None = None  # in a class's own file, the tasks with a count


class Reading(NamedTuple):
    entries: list[Entry]
    tasks: list[Task]
    task_faults: list[TaskFault]
    left_out: list[str]  # titles and talk
    class_names: set[str]


class _Line(NamedTuple):
    """A row, before it is known whether its neighbours complete it."""

    text: str
    name: str = ""
    codes: tuple[Found, ...] = ()
    is_loose: bool = False  # typed freely, and so no row of a sheet
    is_speaker: bool = False  # its name says who is talking, and enrols nobody
    follows_gap: bool = False
    spellings: tuple[str, ...] = ()
    counted_for: tuple[str, ...] | None = None


def read_rows(rows: list[Row]) -> Work[Reading]:
    reader = _Reader()
    for at, row in enumerate(rows):
        reader.read(row)
        yield at / len(rows)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.reading = Reading([], [], [], [], set())
        self.lines: list[_Line] = []
        self.columns: Columns | None = None
        self.delimiter = ""  # of the header
        self.task_columns: dict[int, str] = {}
        self.follows_gap = False

    def read(self, row: Row) -> None:
        cells = [visible(cell[:_LONGEST_LINE]) for cell in row["cells"][:_MOST_CELLS]]
        text = ("," if row["delimiter"] == "," else "\t").join(cells)
        if not text.replace(",", "").strip():
            self.follows_gap = True
            return
        task_columns = {}
        if has_tasks := self._take_tasks(text):
            task_columns = _task_columns(cells)
            cells = ["" if _TASK_LINK.search(cell) else cell for cell in cells]
        columns = columns_of(cells, is_second=self.columns is not None)
        if columns and not codes_in("\t".join(cells)[:_LONGEST_LINE]):
            self._take_header(columns, row["delimiter"])
            self.task_columns = task_columns
        else:
            lines = self._by_columns(cells, row["delimiter"])
            if not lines:
                # Words round a task's link are no pupil, unless a code is among them.
                shaped = _by_shape(_TASK_LINK.sub("", text))
                lines = [line for line in shaped if line.codes or not has_tasks]
            self.lines += [line._replace(follows_gap=self.follows_gap) for line in lines]
        self.follows_gap = False

    def finish(self) -> Reading:
        for line in _paired(_without_title(self.lines)):
            if line.codes or (line.name and not line.is_speaker):
                entry = Entry(line.name, list(line.codes), line.spellings, line.counted_for)
                self.reading.entries.append(entry)
            elif text := tidy(line.text):
                self.reading.left_out.append(text)
        return self.reading

    def _take_tasks(self, text: str) -> bool:
        # A link's own commas may have parted cells, so the whole line is searched.
        links = _TASK_LINK.findall(text.replace("),", ") "))
        for link in links:
            try:
                self.reading.tasks.append(read_task(link))
            except BadTask as error:
                self.reading.task_faults.append(error.fault)
        return bool(links)

    def _take_header(self, columns: Columns, delimiter: str) -> None:
        if columns.width > 1 and not any(line.codes for line in self.lines):
            self.lines = [_Line(line.text) for line in self.lines]  # They were its title.
        has_names = columns.width > 1 and (columns.names or columns.addresses)
        self.columns, self.delimiter = (columns if has_names else None), delimiter

    def _by_columns(self, cells: list[str], delimiter: str) -> list[_Line]:
        """Nothing, if the row is not shaped like the header above it."""
        columns = self.columns
        if not columns or delimiter != self.delimiter or len(cells) == 1:
            return []
        if columns.names and len(cells) <= columns.names[0]:
            return []
        if delimiter == ",":
            cells = _with_name_rejoined(cells, columns)

        def under(places: list[int]) -> list[str]:
            found = (unguarded(cells[at].strip()) for at in places if at < len(cells))
            return [cell for cell in found if cell]

        names = under(columns.names) or under(columns.addresses)
        name = tidy(" ".join(names) if columns.is_name_in_parts else "".join(names[:1]))
        codes = [code for cell in under(columns.codes) for code in _codes_in_cell(cell)]
        if all(code.fault for code in codes) and not all(code.fault for code in codes_in(name)):
            return []  # The code is in the name's place.
        if not codes:  # It may be in a column whose heading does not say so.
            known = columns.names + columns.classes + columns.spellings
            rest = under([at for at in range(len(cells)) if at not in known])
            found = codes_in(without_stamps("\t".join(rest)[:_LONGEST_LINE]))
            codes = [code for code in found if not (code.fault and columns.codes)]
        if not codes and name.casefold() in vocabulary.SUMS:
            name = ""
        if name:
            self.reading.class_names.update(map(tidy, under(columns.classes)))
        listed = BETWEEN_NAMES.join(under(columns.spellings)).split(BETWEEN_NAMES)
        counted = tuple(task for at, task in self.task_columns.items() if under([at]))
        line = _Line(
            " ".join(cells), name, tuple(codes), spellings=(*filter(None, map(tidy, listed)),)
        )
        return [line._replace(counted_for=counted) if self.task_columns else line]


def _task_columns(header: list[str]) -> dict[int, str]:
    """The fragment of each heading that holds a sound task's link."""
    columns = {}
    for at, heading in enumerate(header):
        try:
            columns[at] = write_task(read_task("".join(_TASK_LINK.findall(heading)[:1])))
        except BadTask:
            continue
    return columns


def _with_name_rejoined(cells: list[str], columns: Columns) -> list[str]:
    """Nobody who types "Owusu, Ama" in a list puts it in quotes."""
    at = columns.names[0] if len(columns.names) == 1 else len(cells)
    following = cells[at + 1].strip() if at + 1 < len(cells) else ""
    is_misplaced = len(cells) > columns.width or at + 1 in columns.codes
    is_name = following[:1].isupper() and not any(map(str.isdigit, following))
    if is_misplaced and is_name and not is_sentence(following) and not codes_in(following):
        return [*cells[:at], f"{cells[at]},{cells[at + 1]}", *cells[at + 2 :]]
    return cells


def _codes_in_cell(cell: str) -> list[Found]:
    if not any(map(str.isalnum, cell)):
        return []  # A dash says that there is none.
    whole = read_code(cell)
    return (codes_in(cell) if whole.fault else []) or [whole]


def _by_shape(text: str) -> list[_Line]:
    if len(text) > _LONGEST_LINE:
        return [_Line(text)]
    bare = without_stamps(text)
    is_loose = "\t" not in text.lstrip() and not text.startswith(",") and ",," not in text
    codes = codes_in(bare)
    if any(not code.fault for code in codes):
        codes = [c for c in codes if not c.fault or c.end - c.start >= _SHORTEST_SECOND_CODE]
    if not codes:
        return _without_code(text, bare, is_loose)
    edges = [0, *(edge for code in codes for edge in (code.start, code.end)), len(bare)]
    pieces = [bare[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    names = list(map(name_in, pieces))
    for own in (names[:-1], names[1:]):  # Several pupils on one line, in either order.
        if len(codes) > 1 and all(own):
            return [_Line(text, name, (code,)) for name, code in zip(own, codes, strict=True)]
    address = EMAIL.search(text)
    name = next(filter(None, names), "") or (address[1] if address else number_in(pieces[0]))
    return [_Line(text, tidy(name), tuple(codes), is_loose)]


def _without_code(text: str, bare: str, is_loose: bool) -> list[_Line]:
    if speaker := speaker_in(bare):
        label, said = speaker
        words = set(plain_words(label))
        if words and words <= vocabulary.SENDER:
            return [_Line(text, name_in(said), is_loose=True, is_speaker=True)]
        if words <= vocabulary.MAIL_HEADER or is_sentence(label):
            return [_Line(text)]
        is_talk = bool(said.strip()) or is_title(label)
        return [_Line(text, name_in(label), is_loose=True, is_speaker=is_talk)]
    if is_loose and (is_sentence(bare.replace(",", "\t").split("\t")[0]) or _is_greeting(bare)):
        return [_Line(text)]
    if is_loose and bare == text and len(listed := _list_of_names(text)) > 2:
        return [_Line(name, name) for name in listed]
    return [_Line(text, name_in(bare), is_loose=is_loose)]


def _is_greeting(text: str) -> bool:
    words = plain_words(text)
    return len(words) > 1 and vocabulary.SMALL.issuperset(words)


def _list_of_names(text: str) -> list[str]:
    parts = [part for part in text.split(",") if part.strip()]
    names = [name_in(part) for part in parts if not is_title(part) and not is_sentence(part)]
    return names if len(names) == len(parts) and all(names) else []


def _without_title(lines: list[_Line]) -> list[_Line]:
    """Above the first pupil, a line is a title if it has a title's words, or stands apart."""
    for at, line in enumerate(lines):
        if line.codes:
            break
        rest = lines[at + 1 :] if at == 0 else []
        stands_apart = len(rest) > 1 and rest[0].follows_gap and all(e.codes for e in rest)
        if line.name and not line.is_speaker:
            if not is_title(line.name) and not (stands_apart and " " in line.name and rest[0].name):
                break
            lines[at] = _Line(line.text)
    return lines


def _paired(lines: list[_Line]) -> list[_Line]:
    """A code on a line of its own is for the name above it, or else for the one below."""
    paired: list[_Line] = []
    waiting: int | None = None  # the last line, if it has only a name or only a code
    for line in lines:
        is_half = line.is_loose and bool(line.name) != bool(line.codes)
        if is_half and waiting is not None and bool(paired[waiting].name) != bool(line.name):
            other = paired[waiting]
            paired[waiting] = _Line("", other.name or line.name, other.codes or line.codes)
            waiting = None
            continue
        if line.name or line.codes:
            waiting = len(paired) if is_half else None
        paired.append(line)
    return paired
