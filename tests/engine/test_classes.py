"""A class: what it keeps, what its grid says, and its file."""

import json
import random
from pathlib import Path

import pytest

from py_engine.classes import adding
from py_engine.classes.cells import guarded, unguarded
from py_engine.classes.names import tidy
from py_engine.progress.code import code_of
from py_engine.progress.content_index import CODE_PLACES
from site_src.builder.catalogue import all_languages
from tests.engine.teacher_tab import COUNT, HEADINGS, ROUND, SOW, TeacherTab, code

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-v1.json"
PLAYED, BEAT = "played:oware", "beat:oware:ladder-1"
WEEK_1 = f"do={SOW},{ROUND},{BEAT}&extra={COUNT}&title=Week%201"
WEEK_2 = f"do={COUNT}"


@pytest.fixture
def tab():
    tab = TeacherTab()
    tab.ask("add_class_task", link=f"Here: https://school.example/task.html#{WEEK_1}.")
    tab.paste(
        f"Ama {code(SOW, ROUND, 'star:oware:ladder-1')}\nKofi {code(SOW, COUNT)}\n"
        f"Yaw {code('lesson:morris:place')}\nZoë"
    )
    return tab


def cells(view):
    return {row["name"]: (row["cells"], row["state"]) for row in view["grid"]["rows"]}


def test_looking_stores_nothing_and_neither_does_a_paste_with_nothing_in_it():
    tab = TeacherTab()

    assert tab.paste("Hello everyone!")["left_out"] == ["Hello everyone!"]
    assert (tab.look()["shown"], tab.export(), tab.storage) == (
        None,
        [["Name", "Code", "Class", "Lessons", "Puzzle sets", "Stars"]],
        {},
    )


def test_the_grid_shows_each_pupil_against_the_task_and_the_extra_is_not_needed(tab):
    view = tab.look()

    assert cells(view) == {
        "Ama": ([1, 1, 1, 0], "finished"),
        "Kofi": ([1, 0, 0, 1], "started"),
        "Yaw": ([0, 0, 0, 0], "not_started"),
        "Zoë": ([0, 0, 0, 0], "no_code"),
    }
    assert [column["total"] for column in view["grid"]["columns"]] == [2, 1, 1, 1]
    assert view["grid"]["finished"] == 1


def test_the_idea_to_go_over_is_the_lesson_that_most_lack_and_else_a_game(tab):
    assert tab.look()["grid"]["hardest"] == {"award": ROUND, "missing": 2, "among": 3}
    tab.paste(f"Kofi {code(ROUND)}")
    assert tab.look()["grid"]["hardest"] == {"award": SOW, "missing": 1, "among": 3}
    tab.paste(f"Yaw {code(SOW, ROUND)}")
    assert tab.look()["grid"]["hardest"] == {"award": BEAT, "missing": 2, "among": 3}
    tab.paste(f"Yaw {code(BEAT)}\nKofi {code(BEAT)}")
    assert tab.look()["grid"]["hardest"] is None


def test_the_term_has_a_column_a_task_and_then_lessons_sets_and_stars(tab):
    assert tab.paste(f"task.html#{WEEK_2}\ntask.html#{WEEK_1}")["tasks"] == 1
    term = tab.look("")

    assert tab.look()["task"] == WEEK_2
    assert {name: own for name, (own, _) in cells(term).items()} == {
        "Ama": [3, None, 2, 0, 1],
        "Kofi": [1, 1, 2, 0, 0],
        "Yaw": [0, None, 1, 0, 0],
        "Zoë": [None, None, 0, 0, 0],
    }
    assert [column["total"] for column in term["grid"]["columns"]] == [1, 1, 5, 0, 1]


def test_a_broken_task_link_is_explained_and_the_pupils_beside_it_are_kept():
    tab = TeacherTab()
    fault = {"cause": "unknown_thing", "thing": "lesson:oware:so"}

    assert tab.ask("add_class_task", link="task.html#do=lesson:oware:so") == fault
    assert tab.paste("Ama\ntask.html#do=lesson:oware:so")["task_faults"] == [fault]
    assert tab.pupils == {"Ama": None}


def test_a_later_code_adds_to_a_pupil_and_an_older_one_takes_nothing_away(tab):
    assert tab.paste(f"KOFI {code(ROUND)}\nAbla")["known"] == ["Kofi"]
    tab.paste(f"Kofi {code(SOW)}\nkofi")

    assert tab.pupils["Kofi"] == code(SOW, ROUND, COUNT)


@pytest.mark.parametrize(
    ("op", "fields"),
    [
        ("rename_pupil", {"pupil": "Ama", "name": "AMA"}),
        ("merge_pupils", {"pupil": "Ama", "into": "Kofi"}),
        ("remove_pupil", {"pupil": "Ama"}),
        ("remove_class_task", {"task": WEEK_1}),
    ],
)
def test_a_change_can_be_undone(tab, op, fields):
    before = dict(tab.storage)

    assert tab.ask(op, **fields) is None
    assert tab.storage != before
    tab.undo()
    assert tab.storage == before


def test_undoing_a_first_paste_leaves_no_class_unless_another_tab_has_added_to_it():
    tab = TeacherTab()
    tab.paste("Ama")
    tab.undo()
    assert tab.storage == {}

    tab.paste("Ama")
    TeacherTab(tab.storage).paste("Kofi")
    tab.undo()
    assert (tab.look()["shown"]["name"], tab.pupils) == ("My class", {"Kofi": None})


def test_undo_does_not_bring_back_a_class_that_another_tab_has_erased(tab):
    tab.ask("remove_pupil", pupil="Ama")
    TeacherTab(tab.storage).ask("erase_class")
    tab.undo()

    assert tab.storage == {}


def test_a_name_must_be_free_and_a_pupil_must_still_be_there(tab):
    tab.ask("name_class", id="b", name="4B")
    before = dict(tab.storage)

    assert tab.ask("rename_pupil", pupil="Ama", name=" kofi") == "name_taken"
    assert tab.ask("rename_pupil", pupil="Ama", name=" \u200b") == "no_name"
    assert tab.ask("name_class", id=tab.class_id, name="4b") == "name_taken"
    assert tab.ask("merge_pupils", pupil="Ama", into="Nobody") == "gone"
    assert tab.ask("remove_pupil", pupil="Nobody") == "gone"
    assert tab.storage == before


def test_erasing_a_class_leaves_the_others(tab):
    tab.ask("name_class", id=f"{tab.class_id}0", name="4B")
    tab.ask("erase_class")

    assert [each["name"] for each in tab.look()["classes"]] == ["4B"]
    assert len(tab.storage) == 1


def test_two_tabs_that_write_unaware_of_each_other_lose_nothing(tab):
    chance = random.Random(1)
    expected = {"Abla": set(), "Kofi": {SOW, COUNT}, "Zoë": set()}
    for _ in range(30):
        writes = []
        for _ in range(2):
            name, award = chance.choice([*expected]), chance.choice(CODE_PLACES)
            expected[name].add(award)
            unaware = TeacherTab(dict(tab.storage))
            unaware.paste(f"{name} {code(award)}")
            writes.append(unaware.tab.reply["writes"])
        while writes := [each for each in writes if each]:
            write = chance.choice(writes).pop(0)
            tab.storage[write["key"]] = write["text"]
            if write["text"] is None:
                del tab.storage[write["key"]]

    assert tab.pupils.items() >= {name: code_of(held) for name, held in expected.items()}.items()


def test_a_class_is_never_too_big_for_its_file_to_be_read(tab, monkeypatch):
    monkeypatch.setattr(adding, "MOST_PUPILS", 5)
    before = dict(tab.storage)

    assert (tab.paste("Abla\nEsi"), tab.storage) == ("too_many_pupils", before)
    assert tab.paste("Abla\nAma")["enrolled"] == 1


def test_version_1_opens_whole():
    tab = TeacherTab(json.loads(SAMPLE.read_text("utf-8")))
    view = tab.look()

    assert [each["name"] for each in view["classes"]] == ["4B", "Club"]
    assert [each["fragment"] for each in view["tasks"]] == [WEEK_1, WEEK_2]
    assert tab.pupils == {"Owusu, Ama": code(SOW, ROUND), "Kofi": code(SOW), "Zoë": None}
    assert view["unreadable"] == 0
    kofi = next(row for row in view["grid"]["rows"] if row["name"] == "Kofi")
    assert (kofi["spellings"], kofi["state"]) == (["Koffi"], "not_started")


def test_a_damaged_or_newer_record_is_counted_and_left_as_it_is(tab):
    pupils = tab.pupils
    strange = {
        f"{tab.class_id}:pupil::Esi": '{"version":2}',
        f"{tab.class_id}:pupil::Abla": "{",
        f"{tab.class_id}:pupil:K6YT9-KHT28:Yaw": '{"version":1}',
        f"{tab.class_id}:task:do=lesson:go:ko": '{"version":1,"place":2}',
        f"{tab.class_id}:seating": '{"version":1}',
    }
    tab.storage.update(strange)
    tab.paste(f"Yaw {pupils['Yaw']}")

    assert (tab.look()["unreadable"], tab.pupils) == (len(strange), pupils)
    assert tab.storage.items() >= strange.items()


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+Ama", "-Ama", "@Ama", "'Ofa", "007", "4/5", "1e5", "May 2", "TRUE", "1234E-00012"],
)
def test_what_a_spreadsheet_would_not_keep_as_text_is_guarded_and_comes_back(text):
    assert guarded(text) == f"'{text}"
    assert unguarded(guarded(text)) == unguarded(text) == text


@pytest.mark.parametrize("text", ["Zoë", "4B", "May", "Mario 2", "O'Neil", "K6YT9-KHT29"])
def test_an_ordinary_text_is_written_as_it_is(text):
    assert guarded(text) == text


def test_any_class_comes_back_whole_from_its_file_in_any_order_of_rows():
    chance = random.Random(3)
    pieces = [*"=+-@'\",;:.#/ 07é李", "Ama", "Pupil", "Class", "10:32", "Hi", "a@b.example"]

    def any_name():
        return tidy("".join(chance.choices(pieces, k=chance.randrange(4))) + chance.choice("xX1"))

    for _ in range(25):
        tab = TeacherTab()
        tab.ask("name_class", id="a", name=any_name())
        for _ in range(chance.randrange(3)):
            things = ",".join(chance.sample([SOW, ROUND, COUNT, PLAYED], chance.randint(1, 3)))
            tab.ask("add_class_task", link=f"do={things}&title={chance.choice(['', '%3D1%2C2'])}")
        for _ in range(6):
            tab.paste(f"Someone {code_of(chance.sample(CODE_PLACES, chance.randrange(9))) or ''}")
            tab.ask("rename_pupil", pupil="Someone", name=any_name())
        header, *rows = tab.export()
        assert not any(cell.startswith(tuple("=+-@")) for row in (header, *rows) for cell in row)

        chance.shuffle(rows)
        wiped = TeacherTab()
        wiped.open_sheet([header, *rows])
        assert {key.partition(":")[2] for key in wiped.storage} == {
            key.partition(":")[2] for key in tab.storage
        }
        assert wiped.export() == tab.export()


def test_a_file_goes_to_the_class_that_it_names_and_a_forms_sheet_to_the_one_shown(tab):
    first, sheet = tab.class_id, tab.export()
    tab.ask("name_class", id=first, name="4B")

    second = tab.open_sheet(sheet)["class_id"]
    assert [each["name"] for each in tab.look()["classes"]] == ["4B", "My class"]
    tab.class_id = first
    assert tab.open_sheet(sheet)["class_id"] == second != first
    form = [["Timestamp", "Class", "Name", "Code"], ["3/12/2026", "4B", "Esi", code(SOW)]]
    assert tab.open_sheet(form)["class_id"] == second


def test_a_file_of_something_else_is_refused():
    tab = TeacherTab()

    assert tab.open_sheet([["This is a letter to the families."]]) == "not_a_list"
    assert tab.ask("decode_class_file", data="PK\x03\x04\x14\0") is None
    assert tab.storage == {}


@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.code)
def test_a_file_is_read_back_whatever_the_language_of_its_headings(tab, language):
    say = language.translations.gettext
    tab.ask("name_class", id=tab.class_id, name="4B")
    tab.ask("merge_pupils", pupil="Yaw", into="Kofi")
    words = {key: say(HEADINGS[key]) for key in ("name", "code", "group", "spellings")}
    counted = {kind: say(heading) for kind, heading in HEADINGS["counted"].items()}
    wiped = TeacherTab()
    wiped.open_sheet(tab.ask("export_class", headings=HEADINGS | words | {"counted": counted}))

    assert wiped.export() == tab.export()
