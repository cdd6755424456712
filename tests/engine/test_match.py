"""Matches, as a game page meets them through the bridge."""

import json

import pytest

from py_engine import bridge
from tests.engine.browser_tab import Tab, legal_moves, saved_match
from tests.engine.tour import tour
from tools import message_types, operation_table


def test_every_operation_works():
    tour(bridge.handle)


def test_the_table_has_every_operation():
    assert operation_table.TARGET.read_text(encoding="utf-8") == operation_table.source()


def test_the_scripts_have_the_engines_message_types():
    assert message_types.TARGET.read_text(encoding="utf-8") == message_types.typescript()


def test_undo_takes_back_both_moves_against_the_computer_and_one_between_friends():
    alone = Tab().start(opponent="relaxed").play("d6")
    friends = Tab().start(opponent="friend").play("d6 d2")
    alone.change("undo")
    friends.change("undo")

    assert (alone.view["moves"], alone.view["can_undo"]) == ([], False)
    assert friends.view["moves"] == ["d6"]


def test_the_computers_opening_move_cannot_be_undone():
    tab = Tab().start(opponent="relaxed", side=2)
    assert (tab.view["computer_to_move"], tab.view["taps"]) == (True, None)
    tab.change("answer")
    tab.change("undo")

    assert (len(tab.view["moves"]), tab.view["can_undo"]) == (1, False)


def test_the_computer_never_moves_for_the_person():
    tab = Tab().start(opponent="relaxed")
    tab.change("answer")

    assert tab.view["moves"] == []


def test_a_person_never_moves_for_the_computer():
    tab = Tab().start(opponent="relaxed", side=2)
    tab.change("play", "d6")

    assert tab.view["moves"] == []


def test_slow_work_comes_in_slices_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", 0)
    tab = Tab().start(opponent="friend")
    hint = {"op": "hint", "match": tab.view["ref"], "move": ""}

    def send(**message):
        return json.loads(bridge.handle(json.dumps({"id": -1, **message})))

    assert 0 <= send(request=hint)["progress"] < 1
    assert send(cancel=True) == send(resume=True) == {"id": -1, "reply": {}}


def test_each_person_has_three_hints_and_neither_undo_nor_reload_returns_one():
    tab = Tab().start(opponent="friend")
    for moves in ("a1 a4", "b2 b4", "c3 g7"):
        assert tab.change("hint")["hint"]
        tab.play(moves)
    assert tab.change("hint")["hint"] is None

    tab.change("undo")
    assert (tab.view["scene"]["turn"], tab.view["hints_left"]) == (2, 3)
    tab.change("undo")
    tab.reload()
    assert (tab.view["scene"]["turn"], tab.view["hints_left"]) == (1, 0)


def test_asking_again_in_the_same_position_is_free_and_moves_nothing():
    tab = Tab("oware").start(opponent="thinking")

    assert tab.change("hint")["hint"] == tab.change("hint")["hint"]
    assert (tab.view["hints_left"], tab.view["moves"]) == (2, [])


def test_a_hint_names_the_piece_its_destination_and_its_victim():
    hint = Tab().open(position="a1b6d1g4/b4c3e5/0/0/1").change("hint")["hint"]

    assert (hint["origin"], hint["point"]) == ("g4", "g1")
    assert hint["victim"] in ("b4", "c3", "e5")


@pytest.mark.parametrize("mill", ["g7", "g1"])
def test_a_hint_keeps_to_the_mill_that_the_child_has_made(mill):
    hint = Tab().open(position="a1a7d1d7/b2c5e3f6/5/5/1").change("hint", mill)["hint"]

    assert hint["point"] == mill


def test_a_mill_game_can_be_stopped_with_no_winner_and_taken_up_again():
    tab = Tab().start(opponent="relaxed").play("d6 stop")
    tab.reload()
    assert (tab.view["ending"]["reason"], tab.view["ending"]["winner"]) == ("stopped", None)
    assert tab.tallies == {}

    tab.change("undo")
    assert (tab.view["ending"], len(tab.view["moves"])) == (None, 2)


def test_the_count_down_starts_ten_moves_before_the_draw():
    tab = Tab("morabaraba").open(position="a1b4d2e5/c3d6f4g7/0/0/1")
    counts = [tab.play(move).view["draw_in"] for move in ["a1-a4", "g7-g4", "a4-a1", "g4-g7"] * 10]

    assert counts == [None] * 29 + list(range(10, 0, -1)) + [None]


def test_a_mill_recap_counts_only_the_moves_that_stand():
    tab = Tab().start(opponent="friend").play("a7 b2 d7 d2 g7xb2")
    tab.change("undo")
    recap = tab.play("c5 f2xc5 a1 g1 g7xg1 stop").view["ending"]["recap"]

    counted = ("placements", "moves", "mills", "longest_without_mill")
    assert [[side[name] for name in counted] for side in recap["sides"]] == [
        [5, 0, 1, 4],
        [4, 0, 1, 2],
    ]
    assert recap["longest_without_mill"] == 5


def test_an_oware_recap_counts_a_run_as_one_capture_and_the_gathering_as_none():
    tab = Tab("oware").open(position="0-0-0-2-3-1-1-1-4-0-0-0-18-18-S").play("E c stop")
    south, north = tab.view["ending"]["recap"]["sides"]

    assert (south["moves"], south["captures"], south["largest_capture"]) == (1, 1, 4)
    assert (north["moves"], north["captures"], north["largest_capture"]) == (1, 0, 0)


@pytest.mark.parametrize(
    ("setup", "notice"),
    [
        ({"rules": "oware"}, ("unknown_rules", "oware", "", 0)),
        ({"opponent": "granny"}, ("unknown_opponent", "granny", "", 0)),
        ({"by": "link", "id": "a b"}, ("bad_id", "a b", "", 0)),
        ({"side": "3"}, ("unknown_side", "3", "", 0)),
        ({"position": "a1/a1/8/8/1"}, ("bad_position", "a1/a1/8/8/1", "point_held_twice", 0)),
        ({"moves": "d6,d9"}, ("malformed_move", "d9", "malformed", 2)),
        ({"moves": "d6,d2,d6"}, ("illegal_move", "d6", "point_taken", 3)),
        ({"moves": "d6," * 5001}, ("too_many_moves", "", "", 5000)),
    ],
)
def test_a_bad_link_names_its_cause_and_loses_nothing(setup, notice):
    stored = saved_match("mine", opponent="relaxed", moves="d6 d2")
    tab = Tab(storage=dict(stored))
    tab.open(**setup)

    assert [tuple(each.values()) for each in tab.reply["notices"]] == [notice]
    assert (tab.id, tab.storage) == ("mine", stored)


def test_a_links_moves_may_be_typed_as_people_type():
    tab = Tab().open(position="a1d1g4g7/b4c3e4/0/0/2", moves="E4–E5, g4-g1xc3 ,")

    assert tab.view["moves"] == ["e4-e5", "g4-g1xc3"]


def test_stopping_a_game_that_has_just_ended_changes_nothing():
    tab = Tab().open(position="a1d1g4g7/b4c3e5/0/0/1").play("g4-g1xc3 stop")

    assert (tab.codes, tab.view["moves"]) == ([], ["g4-g1xc3"])


def test_the_child_takes_the_side_to_move_unless_the_link_says_otherwise():
    assert Tab().open(opponent="relaxed", moves="d6").view["side"] == 2
    assert Tab().open(opponent="relaxed", moves="d6", side="1").view["computer_to_move"]


def test_a_second_tab_cannot_move_on_a_position_that_has_gone():
    first = Tab().start(opponent="friend")
    second = Tab(storage=first.storage)
    second.screen = first.screen
    first.play("d6")
    second.play(legal_moves(second.view)[0])

    assert (second.codes, second.view["moves"]) == (["moved_on"], ["d6"])
