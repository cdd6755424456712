"""One ladder mechanism in three games, and when a character speaks."""

import pytest

from py_engine.progress.ladders import LADDERS
from py_engine.rule_sets import GAMES
from tests.engine.browser_tab import WINNING_MOVES, Tab, nearly_won_in


def win(tab, rung, **fields):
    tab.storage |= nearly_won_in(tab.game_name, rung, **fields)
    return tab.open(match=rung).play(WINNING_MOVES[tab.game_name]).view


@pytest.mark.parametrize("game_name", GAMES)
def test_a_ladder_is_climbed_to_its_top_and_the_others_stay_shut(game_name):
    tab, rungs = Tab(game_name), LADDERS[game_name].rungs
    for rung, following in zip(rungs, [*rungs[1:], None], strict=True):
        view = tab.open(opponent="ladder").view
        assert (view["opponent"], view["practice"]) == (rung, False)
        ending = win(tab, rung)["ending"]

        assert ending["star"]
        assert (ending["next_opponent"], ending["tops_ladder"]) == (following, not following)
    stars = {name: game["stars"] for name, game in tab.ask("summary")["games"].items()}
    assert stars == {name: len(rungs) * (name == game_name) for name in GAMES}
    assert [Tab(name, tab.storage).unlocked for name in GAMES if name != game_name] == [1, 1]


@pytest.mark.parametrize("game_name", GAMES)
def test_a_grown_up_opens_one_game_s_ladder(game_name):
    tab = Tab(game_name)
    tab.ask("open_ladder", rungs=7)

    opened = {name: Tab(name, tab.storage).unlocked for name in GAMES}
    assert opened == dict.fromkeys(GAMES, 1) | {game_name: 7}


@pytest.mark.parametrize("game_name", ["morris", "oware"])
def test_a_link_with_no_opponent_plays_relaxed_and_one_to_a_rung_is_practice(game_name):
    assert Tab(game_name).open().view["opponent"] == "relaxed"
    assert Tab(game_name).open(opponent="ladder-1").view["practice"]


def test_a_character_greets_is_quiet_and_speaks_when_captured_from():
    tab = Tab("morris").open(opponent="ladder-1", position="a1a4/d2/7/7/1")
    assert tab.view["remark"] == "greeting"

    tab.change("play", "a7xd2")
    assert tab.view["remark"] == "captured"
    tab.change("answer")
    assert tab.view["remark"] == "captured"
    tab.change("play", next(iter(tab.view["taps"]["stages"][""]["moves"].values())))
    assert tab.view["remark"] is None


def test_a_character_who_starts_still_greets_and_does_not_crow_over_a_capture():
    assert Tab("oware").open(opponent="ladder-1", moves="A").view["remark"] == "greeting"
    robbed = Tab("morris").open(opponent="ladder-1", moves="a1,d2,a4,b2,g7,f2xg7")
    assert robbed.view["remark"] is None


@pytest.mark.parametrize(
    ("opponent", "side", "remark"),
    [("ladder-4", "1", "losing"), ("ladder-4", "2", "winning"), ("relaxed", "1", None)],
)
def test_only_a_character_has_a_last_word(opponent, side, remark):
    link = {"position": "a1d1g4g7/b4c3e4/0/0/1", "moves": "g4-g1xc3"}

    assert Tab("morris").open(opponent=opponent, side=side, **link).view["remark"] == remark


@pytest.mark.parametrize(
    ("game_name", "rules"), [("morris", "three-mens-morris"), ("oware", "oware-to-10")]
)
def test_a_short_game_on_the_ladder_is_practice(game_name, rules):
    tab = Tab(game_name)

    assert tab.open(opponent="ladder", rules=rules).view["practice"]
    assert tab.start("ladder-1", rules).view["practice"]
    assert not tab.start("ladder-1").view["practice"]
