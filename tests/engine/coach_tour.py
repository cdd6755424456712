from tests.engine.browser_tab import Tab


def tour(handle):
    link = {"position": "a1d1g4/c3d3e4/0/0/1", "moves": "g4-g7,e4-e3xd1"}
    tab = Tab(handle=handle).open(opponent="relaxed", side="1", **link)
    assert tab.change("look_back")["praise"]
    (puzzle,) = tab.ask("own_puzzles")
    assert tab.ask("try_better", retry=puzzle["retry"], move="g4-g1xc3", was_shown=False)["good"]
