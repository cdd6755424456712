"""Two friends with the screen between them: their pictures and their seats belong to the match."""

import json
from pathlib import Path

import pytest

from tests.engine.browser_tab import Tab, saved_match

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-v1-face-to-face.json"
PAIR = ["turtle", "rocket"]


def seats_of(tab):
    return tab.view["side"], tab.view["pictures"]


def seated(tab, pictures=PAIR):
    tab.change("seat", side=2, pictures=pictures)
    return tab


def started(opponent="friend"):
    choices = {"opponent": opponent, "rules": "morris", "side": 2, "practice": False}
    return Tab().press("start", choices=choices | {"pictures": PAIR})


def test_a_new_game_can_start_face_to_face_and_is_stored_only_by_a_move():
    tab = started().reload()
    assert (tab.view["pictures"], tab.storage) == (PAIR, {})


def test_friends_can_sit_face_to_face_in_the_middle_of_a_game_and_get_up_again():
    tab = seated(Tab().open(opponent="friend").play("d6 d2"))
    assert (tab.view["pictures"], tab.moves) == (PAIR, "d6 d2")
    assert (seated(tab, None).reload().view["pictures"], tab.moves) == (None, "d6 d2")


def test_a_second_tab_finds_them_seated():
    storage = started().play("d6").storage
    assert seats_of(Tab(storage=storage).open(opponent="friend")) == (2, PAIR)


@pytest.mark.parametrize("link", [{}, {"moves": "d6,d2"}])
def test_they_keep_their_seats_to_play_again_or_to_try_a_moment_again(link):
    tab = seated(Tab().open(opponent="friend", **link)).play("a1 stop")
    assert seats_of(tab.again()) == (2, PAIR)
    assert seats_of(tab.play("a1 g7 stop").try_again(1)) == (2, PAIR)


def test_another_new_game_is_not_face_to_face():
    assert started().play("d6").start().view["pictures"] is None


def test_nobody_sits_across_from_the_computer_or_from_a_friend_who_plays_by_link():
    by_link = Tab().open(opponent="friend", by="link", moves="d6")
    for tab in (started("relaxed"), seated(Tab().start("relaxed")), seated(by_link)):
        assert (tab.view["can_face"], tab.view["pictures"]) == (False, None)


def test_undo_needs_the_side_whose_move_is_not_the_one_taken_back():
    tab = started()
    assert tab.view["undo_needs"] is None
    assert [tab.play(move).view["undo_needs"] for move in ("d6", "d2")] == [2, 1]
    assert seated(tab, None).view["undo_needs"] is None


def test_a_link_names_neither_child_and_sharing_it_leaves_them_seated():
    tab = started().play("d6")
    links = json.dumps([tab.send(), tab.view["carry"]])
    assert not any(picture in links for picture in PAIR)
    assert (tab.view["pictures"], tab.view["friend_to_move"]) == (PAIR, False)


def test_a_stored_face_to_face_match_opens_whole():
    tab = Tab("oware")
    tab.restore(SAMPLE.read_bytes())
    assert (tab.open(opponent="friend").view["pictures"], tab.moves) == (PAIR, "C b")


@pytest.mark.parametrize("damaged", ["at", {}, [], ["cat"], ["cat", "dog", "sun"], [1, 2]])
def test_a_match_whose_seating_is_damaged_is_set_aside(damaged):
    tab = Tab(storage=saved_match("ours", moves="d6", pictures=damaged)).open(match="ours")
    assert tab.codes == ["damaged_save"]
