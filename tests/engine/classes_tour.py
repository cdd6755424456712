from tests.engine.teacher_tab import ROUND, SOW, TeacherTab, code


def tour(handle):
    tab = TeacherTab(handle=handle)
    text = tab.ask("decode_class_file", data=f"Zo\xeb;{code(SOW)}\nKofi;{code(ROUND)}\nAma")
    assert tab.paste(text)["enrolled"] == 3
    task = tab.ask("add_class_task", link=f"task.html#do={SOW}&title=Caf%C3%A9")["task"]
    assert tab.look()["grid"]["finished"] == 1
    tab.ask("rename_pupil", pupil="Ama", name="Ama K")
    tab.ask("merge_pupils", pupil="Kofi", into="Zo\xeb")
    tab.ask("forget_spellings", pupil="Zo\xeb")
    tab.ask("remove_pupil", pupil="Ama K")
    tab.undo()
    assert tab.pupils == {"Ama K": None, "Zo\xeb": code(SOW, ROUND)}
    tab.ask("name_class", id=tab.class_id, name="4B")
    assert tab.export()[2][:3] == ["Zo\xeb", code(SOW, ROUND), "4B"]
    tab.ask("remove_class_task", task=task)
    tab.ask("erase_class")
    assert tab.storage == {}
