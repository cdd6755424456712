from tests.engine.browser_tab import Tab


def tour(handle):
    tab = Tab(handle=handle).start("relaxed").play("d6").play("stop")
    assert tab.change("look_back")["praise"]
