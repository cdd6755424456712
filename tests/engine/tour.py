"""Drives every operation of the bridge, so that a module missing from the runtime shows up."""

import json

from py_engine.api.operations import OPERATIONS
from tests.engine.browser_tab import Tab, legal_moves
from tests.engine.learn_tour import tour_learning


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
    tour_files(Tab(handle=listening))
    assert Tab(handle=listening).start().change("seat", side=2, pictures=None)["can_face"]
    tour_learning(listening)
    assert asked - {None} == set(OPERATIONS), set(OPERATIONS) - asked


def tour_match(tab):
    for _ in range(3):
        tab.play(legal_moves(tab.view)[0])
    assert tab.change("hint")["hint"]["point"]
    assert "danger" in tab.change("check_move", legal_moves(tab.view)[0])
    assert tab.undo().reload().send()["moves"]
    assert tab.open(**tab.view["carry"]).unfinished == [tab.moves]
    assert tab.press("resume", id=tab.id).play("stop").change("look")["ending"]
    assert tab.change("scenes")
    assert tab.change("look_back")["praise"]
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


def tour_files(tab):
    file = tab.open(moves="d6,d2").change("write_file", names=["Zo\xeb", "B"], date="2031.04.09")
    opened = tab.ask("read_file", data=file["text"], rules="morris", game=None)
    assert (opened["moves"], opened["heading"]["players"][0]) == (["d6", "d2"], "Zo\xeb")
    draft = {"cells": {}, "spare": [9, 9], "turn": 1}
    assert tab.ask("check_draft", rules="morris", draft=draft)["flaw"] is None
