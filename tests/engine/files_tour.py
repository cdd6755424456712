from tests.engine.browser_tab import Tab


def tour(handle):
    tab = Tab(handle=handle)
    tree = tab.ask("read_file", data="d6 d2", rules="morris", game=None)["tree"]
    file = tab.ask(
        "write_file", tree=tree, played=None, heading=None, names=["Zo\xeb", "B"], date="2031.04.09"
    )
    opened = tab.ask("read_file", data=file["text"], rules="morris", game=None)
    assert (opened["moves"], opened["heading"]["players"][0]) == (["d6", "d2"], "Zo\xeb")
    draft = {"cells": {}, "spare": [9, 9], "turn": 1}
    assert tab.ask("check_draft", rules="morris", draft=draft)["flaw"] is None
