"""A class from week to week: who has handed in for which task, and names that were merged."""

import pytest

from tests.engine.teacher_tab import COUNT, ROUND, SOW, TeacherTab, code

PLAYED, BEAT = "played:oware", "beat:oware:ladder-1"
WEEK_1, WEEK_2 = f"do={SOW},{BEAT}", f"do={ROUND},{COUNT},{PLAYED}"
LAP = "lesson:oware:lap"
WEEK_3 = f"do={LAP}"
FIRST_SHEET = f"Ama {code(SOW, BEAT)}\nKofi {code(SOW)}\nYaw {code(SOW)}\nZoë"


@pytest.fixture
def tab():
    tab = TeacherTab()
    tab.ask("add_class_task", link=WEEK_1)
    tab.paste(FIRST_SHEET)
    return tab


def states(tab, task=None):
    return {row["name"]: row["state"] for row in tab.look(task)["grid"]["rows"]}


def on_a_wiped_device(tab):
    wiped = TeacherTab()
    wiped.open_sheet(tab.export())
    return wiped


def test_last_weeks_code_is_not_handed_in_though_its_sheet_is_pasted_again(tab):
    tab.ask("add_class_task", link=WEEK_2)
    tab.paste(f"{FIRST_SHEET}\nKofi {code(SOW, ROUND)}\nYaw {code('lesson:morris:place')}")

    for each in (tab, on_a_wiped_device(tab)):
        grid = each.look()["grid"]
        assert states(each) == {
            "Ama": "old_code",
            "Kofi": "started",
            "Yaw": "not_started",
            "Zoë": "no_code",
        }
        assert grid["hardest"] == {"award": COUNT, "missing": 2, "among": 2}
        assert states(each, WEEK_1)["Ama"] == "finished"


def test_a_code_that_came_before_its_task_was_added_counts_by_what_it_shows(tab):
    tab.paste(f"Kofi {code(ROUND)}")
    tab.ask("add_class_task", link=WEEK_2)

    assert states(tab).items() >= {"Kofi": "started", "Yaw": "old_code"}.items()


def test_a_late_code_is_for_the_task_on_show(tab):
    tab.ask("add_class_task", link=WEEK_2)
    tab.paste(f"Zoë {code(SOW)}", task=WEEK_1)

    assert (states(tab, WEEK_1)["Zoë"], states(tab, WEEK_2)["Zoë"]) == ("started", "old_code")


def test_nobody_has_handed_in_for_a_task_that_takes_the_place_of_last_weeks(tab):
    tab.ask("remove_class_task", task=WEEK_1)
    tab.ask("add_class_task", link=WEEK_2)

    assert set(states(tab).values()) == {"old_code", "no_code"}


def test_a_code_counts_for_the_week_whose_work_it_shows_and_for_no_other(tab):
    for link in (WEEK_2, WEEK_3):
        tab.ask("add_class_task", link=link)
    tab.paste(f"Zoë {code(SOW)}\nKofi {code(SOW, LAP)}")

    for each in (tab, on_a_wiped_device(tab)):
        weeks = [states(each, week) for week in (WEEK_1, WEEK_2, WEEK_3)]
        assert [week["Zoë"] for week in weeks] == ["started", "old_code", "old_code"]
        assert [week["Kofi"] for week in weeks] == ["started", "old_code", "finished"]


def test_a_task_that_nobody_has_handed_in_gives_the_term_no_idea_to_go_over(tab):
    tab.ask("add_class_task", link=WEEK_3)

    assert tab.look("")["grid"]["hardest"] == {"award": BEAT, "missing": 2, "among": 3}


def test_a_task_under_another_title_is_the_same_task(tab):
    added = tab.ask("add_class_task", link=f"{WEEK_1}&title=Semaine%201")

    assert (added["task"], added["is_new"], len(tab.look()["tasks"])) == (WEEK_1, False, 1)


def test_a_name_that_two_pupils_share_is_not_remembered_for_either(tab):
    tab.paste(f"Esi K\nEsi O\nEsi {code(SOW)}")
    tab.ask("merge_pupils", pupil="Esi", into="Esi O")
    tab.paste(f"Esi {code(ROUND)}")

    assert (tab.pupils["Esi O"], tab.pupils["Esi"]) == (code(SOW), code(ROUND))


@pytest.mark.parametrize(("name", "pasted"), [("3B", ""), ("My class", "Ama")])
def test_a_task_that_was_set_before_the_file_was_opened_is_still_the_newest(tab, name, pasted):
    tab.ask("name_class", id=tab.class_id, name=name)
    wiped = TeacherTab()
    wiped.ask("add_class_task", link=WEEK_2)
    wiped.paste(pasted)

    assert wiped.open_sheet(tab.export())["report"]["tasks"] == 1
    assert [each["name"] for each in wiped.look()["classes"]] == [name]
    assert [task["fragment"] for task in wiped.look()["tasks"]] == [WEEK_1, WEEK_2]
    assert set(states(wiped).values()) == {"old_code", "no_code"}


def test_the_teacher_is_told_of_a_game_that_an_earlier_week_has_ticked(tab):
    assert tab.ask("add_class_task", link=WEEK_2)["played_already"] == 1

    columns = tab.look()["grid"]["columns"]
    assert [column.get("asked_before") for column in columns] == [None, None, WEEK_1]


def test_a_merge_holds_for_later_pastes_through_a_rename_and_a_wiped_device(tab):
    tab.paste(f"Koffi {code(ROUND)}")
    tab.ask("merge_pupils", pupil="Koffi", into="Kofi")
    tab.ask("rename_pupil", pupil="Kofi", name="Kofi B")

    for each in (on_a_wiped_device(tab), tab):
        report = each.paste(f"koffi {code(COUNT)}")
        assert report["respelt"] == [{"written": "koffi", "name": "Kofi B"}]
        assert (report["enrolled"], each.pupils["Kofi B"]) == (0, code(SOW, ROUND, COUNT))


@pytest.mark.parametrize("op", ["forget_spellings", "remove_pupil", "undo"])
def test_a_merged_name_can_be_freed_for_another_child(tab, op):
    tab.ask("merge_pupils", pupil="Yaw", into="Kofi")
    tab.undo() if op == "undo" else tab.ask(op, pupil="Kofi")
    tab.paste(f"Yaw {code(SOW, COUNT)}")

    assert tab.pupils["Yaw"] == code(SOW, COUNT)
