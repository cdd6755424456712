from tests.engine.browser_tab import Tab


def tour(handle):
    standing = Tab(handle=handle).ask("look_at_task", fragment="do=played%3Aoware&title=%C3%A9")
    assert standing["next"] == "played:oware"
