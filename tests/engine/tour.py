"""Drives every operation of the bridge, so that a module missing from the runtime shows up."""

import json
import os
from importlib import import_module

from py_engine.api.operation_table import OPERATIONS
from tests.engine.browser_tab import Tab, legal_moves


def tour(handle):
    asked = set()

    def listening(message):
        asked.add(json.loads(message).get("request", {}).get("op"))
        return handle(message)

    storage = {"match:torn": "{"}
    for game_name, opponent in (("morris", "thinking"), ("oware", "relaxed")):
        tour_match(Tab(game_name, storage, listening).start(opponent))
    tour_match(climber := Tab("morabaraba", storage, listening).open(opponent="ladder"))
    tour_progress(climber, listening)
    assert Tab(handle=listening).start().change("seat", side=2, pictures=None)["can_face"]
    for name in other_tours():
        import_module(f"tests.engine.{name}").tour(listening)
    assert asked - {None} == set(OPERATIONS), set(OPERATIONS) - asked


def other_tours():
    names = os.listdir(os.path.dirname(__file__))  # noqa: PTH120, PTH208 - the browser has no pathlib
    return sorted(name.removesuffix(".py") for name in names if name.endswith("_tour.py"))


def tour_match(tab):
    for _ in range(3):
        tab.play(legal_moves(tab.view)[0])
    assert tab.change("hint")["hint"]["point"]
    assert "danger" in tab.change("check_move", legal_moves(tab.view)[0])
    assert tab.undo().reload().send()["moves"]
    assert tab.open(**tab.view["carry"]).unfinished == [tab.moves]
    assert tab.press("resume", id=tab.id).play("stop").change("look")["ending"]
    assert tab.try_again(2).view["practice"]
    assert tab.again().again("play_next").play(legal_moves(tab.view)[0]).unfinished
    tab.ask("discard", id=tab.id)
    assert tab.open(position="nowhere").codes == ["bad_position"]


def tour_progress(tab, handle):
    assert (tab.unlocked, tab.tallies) == (1, {})
    file = tab.backup()
    narrow, wide = (b"".join(bytes([byte, *pad]) for byte in file) for pad in ([0], [0, 0, 0]))
    for data in (
        file,
        b"\xef\xbb\xbf" + file,
        narrow,
        b"\xff\xfe" + narrow,
        b"\0" + narrow[:-1],
        wide,
    ):
        assert Tab(handle=handle).restore(data)["total"]
    tab.ask("open_ladder", rungs=3)
    code = tab.ask("summary")["code"]
    assert Tab(handle=handle).ask("enter_code", text=code.lower())["code"] == code
    assert tab.ask("code")["code"] == code
    assert tab.ask("ping") == {}
