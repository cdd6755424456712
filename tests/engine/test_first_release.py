"""A browser that was filled through the first release's own screens opens whole.

The sample is all of its localStorage. Never change it.
"""

import json
from pathlib import Path

import pytest

from py_engine.rule_sets import GAMES, RULE_SETS
from site_src.content.learn_pages import trail_of
from tests.engine.browser_tab import Tab, legal_moves
from tests.engine.learn_tour import Learner

STORED = json.loads((Path(__file__).parents[1] / "samples/browser-v1.json").read_text("utf-8"))
CAT, DOG, ZOE = "player-1", "player-my8x56qsc48d", "player-my8x5fmur532"
# As that release showed them.
CODES = {CAT: "1FK3-EXJN-7KNY", ZOE: "Y8V7-98XM-EHNE"}
LINK_GAME = "1an3rgg09wenek"


def saves_of(slot):
    prefix = f"seeds-and-stones/{slot}/saves/"
    return {key.removeprefix(prefix): text for key, text in STORED.items() if prefix in key}


def summary(saves):
    """For each game: stars, lessons, puzzles, games finished, and wins."""
    games = Tab(storage=saves).ask("summary")["games"]
    return {game: tuple(counts.values()) for game, counts in games.items() if any(counts.values())}


def test_each_player_keeps_their_stars_lessons_puzzles_and_results():
    assert summary(saves_of(CAT)) == {"morabaraba": (1, 0, 0, 1, 1), "oware": (0, 2, 2, 2, 1)}
    assert summary(saves_of(DOG)) == {}
    assert summary(saves_of(ZOE)) == {
        "morabaraba": (3, 1, 0, 0, 0),
        "morris": (0, 2, 0, 0, 0),
        "oware": (0, 2, 0, 0, 0),
    }
    assert Tab("oware", saves_of(CAT)).tallies == {"relaxed": (1, 0, 0), "friend": (0, 1, 0)}


@pytest.mark.parametrize(("slot", "rungs"), [(CAT, 2), (ZOE, 6)])
def test_morabaraba_s_ladder_is_as_far_open_by_saves_or_by_code_and_no_other_is(slot, rungs):
    wiped = Tab()
    wiped.ask("enter_code", text=CODES[slot])
    for game, (stars, lessons, *_) in summary(saves_of(slot)).items():
        assert summary(wiped.storage)[game][:2] == (stars, lessons)
    for saves in (saves_of(slot), wiped.storage):
        opened = {game: Tab(game, saves).unlocked for game in GAMES}
        assert opened == {"morabaraba": rungs, "morris": 1, "oware": 1}


def test_a_course_goes_on_from_the_step_that_was_left():
    last = STORED[f"seeds-and-stones/{CAT}/notes/step:oware"]
    standing = Learner("oware", saves_of(CAT)).standing(trail_of("oware"), last)
    assert standing["next"] == "step=take"
    assert {"step=sow", "step=round"} <= set(standing["done"])


def test_every_unfinished_game_is_listed():
    assert {game: Tab(game, saves_of(CAT)).unfinished for game in GAMES} == {
        "morabaraba": ["g1 g4", "g4 b6", "g4 c4", "g4 g1 f4 e4"],
        "morris": ["a1 d6 d1", "d6 d2 f4", "e5 c3 e4"],
        "oware": ["A b", "E b", "E c", "E e"],
    }
    assert Tab("morabaraba", saves_of(ZOE)).unfinished == ["d6 d2"]


@pytest.mark.parametrize("slot", [CAT, ZOE])
def test_every_match_opens_untouched_and_an_unfinished_one_goes_on(slot):
    for saved in (json.loads(text) for key, text in saves_of(slot).items() if "match:" in key):
        tab = Tab(RULE_SETS[saved["rules"]].game, saves_of(slot)).open(saved["id"])
        assert (tab.id, tab.moves, tab.codes) == (saved["id"], saved["moves"], [])
        assert bool(tab.view["ending"]) == saved["over"]
        assert tab.storage == saves_of(slot)
        if not saved["over"]:
            assert tab.play(legal_moves(tab.view)[0]).moves != saved["moves"]


def test_a_link_finds_the_game_that_it_began_with_its_hints_spent():
    assert Tab("morabaraba", saves_of(CAT)).open(opponent="ladder").moves == "g4 g1 f4 e4"
    friends = Tab("morris", saves_of(CAT)).open(opponent="friend")
    assert (friends.moves, friends.view["hints_left"]) == ("a1 d6 d1", 2)
    link = {"opponent": "thinking", "rules": "morris-no-flying", "side": "2"}
    assert Tab("morris", saves_of(CAT)).open(**link).moves == "e5 c3 e4"


def test_a_link_game_s_unsent_move_is_still_to_send_and_the_answer_joins_it():
    tab = Tab("morris", saves_of(CAT)).open(LINK_GAME, opponent="friend", by="link", moves="d6,d2")
    assert json.loads(tab.storage[f"match:{LINK_GAME}"])["received"] == 2

    answer = Tab("morris").open(**tab.send()).play("b4").send()
    assert tab.open(**answer).id == LINK_GAME
    assert tab.unfinished == ["a1 d6 d1", "d6 d2 f4 b4", "e5 c3 e4"]
