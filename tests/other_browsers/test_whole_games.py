"""A game of each kind, and the way to one."""

import pytest
from selenium.webdriver.common.by import By

from py_engine import Game, choose_move

RELOAD_AT_TURN = 5


@pytest.mark.parametrize("rules", ["morabaraba", "morris", "oware"])
def test_a_game_is_played_to_its_end_and_survives_reloads(visitor, rules):
    visitor.open(f"{rules}/index.html#opponent=relaxed")
    state, position = visitor.settled()
    turns = 0
    while state == "ready":
        turns += 1
        before = position
        state, position = visitor.play(choose_move(Game.start(rules, position), "thinking", turns))
        assert state == "over" or position != before
        if turns == RELOAD_AT_TURN:
            assert visitor.reload().settled() == [state, position]
            visitor.photograph(rules)

    assert state == "over"
    assert visitor.reload().settled() == [state, position]
    visitor.find("[data-recap]")
    visitor.photograph(f"{rules}-recap")


def test_the_home_page_leads_to_the_ladder_and_its_dialogs(visitor):
    visitor.open("")
    visitor.photograph("home")
    visitor.open("morabaraba/index.html")
    visitor.photograph("ladder")
    visitor.open("oware/index.html")
    visitor.settled()
    visitor.act("more")

    sound = visitor.find('dialog[open] [data-action="sound"]')
    visitor.photograph("more")
    picture, *_, words = sound.find_elements(By.CSS_SELECTOR, ":scope > *")
    assert picture.rect["y"] + picture.rect["height"] <= words.rect["y"]
