from tests.engine.browser_tab import Tab


def tour(handle):
    tab = Tab(handle=handle).start("relaxed").play("d6").play("stop")
    view = tab.change("study_match", ply=0, earlier=None, is_own=True)
    view = tab.ask("try_move", study=view["study"], node=0, move="a1")
    view = tab.ask("set_comment", study=view["study"], node=view["node"], text="A corner.")
    view = tab.ask("open_study", study=view["study"], node=view["node"])
    assert tab.ask("follow_study", study=view["study"], moves=["a1"])["node"] == view["node"]
    assert tab.ask("remove_variation", study=view["study"], node=view["node"])["node"] == 0

    line = {"rules": "morris", "start": None, "moves": ["d6"]}
    assert tab.ask("study_line", line=line)["game_nodes"] == [0, 1]
    assert tab.ask("study_position", line=line)["scene"]["turn"] == 2
    assert tab.ask("study_link", line=line)["view"] == "study"
    about = {"game": line, "on_table": None}
    assert not tab.ask("study_permission", **about)["is_barred"]
    assert tab.ask("study_outlook", **about, moves=[], effort=0)["outlook"]["best_line"]
    assert len(tab.ask("study_graph", **about)["graph"]["heights"]) == 2
