"""Which match opens, and that none is ever lost on the way."""

import pytest

from tests.engine.browser_tab import Tab, saved_match


def test_no_way_of_starting_another_game_loses_the_one_under_way():
    tab = Tab("morabaraba").start("ladder-1").play("d6")
    mine, line = tab.moves, {"rules": "morabaraba", "start": "a1//11/12/2", "moves": []}
    tab.start("ladder").press("fork", line=line, opponent="friend", source=None).play("g7")
    tab.start("relaxed").play("stop").again().again("play_next").open(moves="a1")

    assert tab.unfinished == sorted([mine, "g7"])


def test_only_the_game_that_is_thrown_away_goes():
    tab = Tab().start().play("d6")
    tab.ask("discard", id=tab.start().play("a1").id)

    assert tab.unfinished == ["d6"]
    assert (tab.change("look"), tab.codes) == (None, ["game_gone"])


@pytest.mark.parametrize("link", [{}, {"by": "link"}, {"opponent": "relaxed", "side": "2"}])
def test_a_link_that_is_only_looked_at_stores_nothing(link):
    tab = Tab().start("relaxed").play("a1")
    mine, stored = tab.moves, dict(tab.storage)
    tab.open(moves="d6,d2", **link).change("answer")
    tab.change("hint")
    shown = tab.undo().view

    assert tab.reload().view == shown
    assert (tab.storage, tab.open().moves) == (stored, mine)


def test_a_link_with_moves_starts_there_each_time_and_a_reload_does_not():
    tab = Tab().open(moves="d6,d2").play("f4")

    assert (tab.reload().moves, tab.open(moves="d6,d2").moves) == ("d6 d2 f4", "d6 d2")


def test_each_link_finds_its_own_unfinished_match():
    links = [{"opponent": "relaxed"}, {"opponent": "relaxed", "rules": "morris-no-flying"}, {}]
    tab = Tab()
    started = [tab.open(**link).play("a1").id for link in links[::-1]][::-1]

    assert [tab.open(**link).id for link in links] == started
    assert tab.open(opponent="thinking").moves == ""


def test_play_finds_a_game_against_the_computer_and_two_players_finds_the_friends():
    tab = Tab().start("friend").play("a1")
    assert (tab.open().view["opponent"], tab.moves) == ("relaxed", "")
    mine = tab.open(opponent="thinking").play("d6").moves
    tab.open(opponent="master", moves="a1,a4").play("g7")

    assert (tab.open().moves, tab.open(opponent="friend").moves) == (mine, "a1")


def test_the_forecast_names_what_each_address_opens():
    tab = Tab().start("friend").play("a1")
    friends, alone = tab.id, tab.open(opponent="thinking").play("d6").id

    assert tab.reply["forecasts"]["morris"]["resumes"] == {
        "": alone,
        "opponent=thinking": alone,
        "opponent=friend": friends,
    }


def test_a_reload_stays_on_the_ladder_with_its_choices():
    tab = Tab("morabaraba").start("ladder-1").play("d6").start("ladder", "morabaraba-sesotho", 2)

    assert tab.reload().screen["ref"] == {
        "kind": "ladder",
        "rules": "morabaraba-sesotho",
        "side": 2,
    }


def test_the_last_rules_chosen_hold_unless_a_link_names_its_opponent():
    tab = Tab()

    assert tab.open(usual_rules="morris-no-flying").view["rules"] == "morris-no-flying"
    assert tab.open(usual_rules="morris-no-flying", opponent="relaxed").view["rules"] == "morris"


def test_a_teachers_link_stays_in_the_address_while_the_game_is_what_it_names():
    tab = Tab().open(opponent="thinking")

    assert tab.start("thinking", side=2).link == {"opponent": "thinking"}
    assert tab.start("relaxed").link == {}


def test_a_first_move_made_early_is_played_but_never_pushes_a_game_aside():
    assert Tab().open(first_move="d6").moves == "d6"
    tab = Tab(storage=saved_match("older", opponent="relaxed", moves="a1 a4"))

    assert (tab.open(first_move="d6").id, tab.unfinished) == ("older", ["a1 a4"])


def test_a_first_move_that_two_tabs_bring_is_played_once():
    storage = {}
    for _ in range(2):
        Tab(storage=storage).start(first_move="d6", fresh="same")
        Tab("oware", storage).open(first_move="A", opponent="friend")

    assert (Tab(storage=storage).unfinished, Tab("oware", storage).unfinished) == (["d6"], ["A"])


def test_play_again_sets_a_teachers_board_again_but_never_a_finished_one():
    assert Tab().open(moves="d6,d2").play("stop").again().moves == "d6 d2"
    assert Tab().open(moves="d6,d2,stop").again().moves == ""


def test_two_friends_keep_one_copy_each_of_a_game_by_link():
    ama, kofi = Tab().start().play("d6"), Tab()
    for mover, other, move in ((kofi, ama, "d2"), (ama, kofi, "f4"), (kofi, ama, "b4")):
        assert not mover.open(**other.send()).view["can_send"]
        assert mover.play(move).view["friend_to_move"]

    assert (ama.unfinished, kofi.unfinished) == (["d6 d2 f4"], ["d6 d2 f4 b4"])


def test_a_move_still_waits_to_be_sent_after_leaving_and_coming_back():
    link = Tab().start().play("d6").send()
    kofi = Tab().open(**link).play("d2")
    own = kofi.id

    assert kofi.open().press("resume", id=own).view["can_send"]
    assert (kofi.open(**link).moves, kofi.view["can_send"]) == ("d6 d2", True)
    assert not kofi.undo().view["can_send"]


def test_friends_at_one_table_are_not_kept_waiting_by_a_link_that_they_copied():
    tab = Tab().start().play("d6")
    assert not tab.change("share", sent=False)["view"]["can_send"]
    tab.send()

    assert [tab.play(move).view["friend_to_move"] for move in ("d2", "f4")] == [False, False]


@pytest.mark.parametrize(("first", "second"), [({"id": "ama"}, {"id": "yaw"}), ({}, {})])
def test_another_friends_link_with_the_same_first_moves_is_another_game(first, second):
    tab = Tab().open(by="link", moves="d6", **first).play("d2")
    tab.open(by="link", moves="d6,d2,f4,b4,a1", **second).play("g7")

    assert tab.unfinished == ["d6 d2", "d6 d2 f4 b4 a1 g7"]


@pytest.mark.parametrize(
    "other", [{"rules": "morris-no-flying"}, {"position": "g7/g1/8/8/1"}, {"moves": "d6,b4,a1"}]
)
def test_a_link_that_has_parted_from_a_saved_game_leaves_it_alone(other):
    tab = Tab().open(by="link", id="ours", moves="d6").play("d2")
    tab.open(**{"by": "link", "id": "ours", "moves": "d6,d2,a1"} | other).play("c3")

    assert "d6 d2" in tab.unfinished
    assert (len(tab.unfinished), tab.send()["id"]) == (2, "ours")


@pytest.mark.parametrize("identity", [{"id": "ours"}, {}])
def test_one_link_in_two_tabs_is_one_match(identity):
    first = Tab().open(by="link", moves="d6", **identity)
    second = Tab(storage=first.storage).open(by="link", moves="d6", **identity)
    first.play("d2")

    assert (second.play("a1").codes, second.moves) == (["moved_on"], "d6 d2")
    assert first.unfinished == ["d6 d2"]


@pytest.mark.parametrize(("sent", "last"), [("g7-g4", "e4-e5 g4-g1xc3"), ("g7-g1xc3", "")])
def test_play_again_after_a_link_game_starts_a_new_one_from_its_start(sent, last):
    start = "a1d1g7/b4c3e4/0/0/1"
    tab = Tab().open(by="link", id="ours", position=start, moves=sent).play(last).again()

    assert (tab.view["scene"]["position"], tab.link) == (start, {})
    assert tab.play("a1-a4").view["can_send"]
    assert tab.send()["id"] != "ours"
