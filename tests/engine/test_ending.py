"""What an ending offers next, what its recap adds up to, and where two friends sit."""

import random

import pytest

from py_engine import Game
from py_engine.coach.recap import recap_of
from py_engine.rule_sets import rule_sets_of
from tests.engine.browser_tab import Tab, awarded, nearly_won

ONE_FROM_WINNING = "a1d1g4g7/b4c3e5/0/0/1"
WINNING_MOVE = "g4-g1xc3"


def onward(tab):
    return tab.view["ending"]["onward"]


def seeds_in(recap):
    return [
        side["at_start"] + side["taken"] + side["taken_in_passing"] + side["kept"]
        for side in recap["sides"]
    ]


@pytest.mark.parametrize(
    ("opponent", "expected"), [("relaxed", "next"), ("master", "again"), ("friend", "again")]
)
def test_a_win_leads_to_the_next_opponent_if_there_is_one(opponent, expected):
    tab = Tab().open(opponent=opponent, position=ONE_FROM_WINNING)

    assert onward(tab.play(WINNING_MOVE)) == expected


def test_only_a_win_leads_up_the_ladder_though_the_next_rung_is_open():
    def climbing():
        return Tab("morabaraba", nearly_won("a", "ladder-1") | awarded("star:ladder-1")).open("a")

    stopped = climbing().play("stop")

    assert (onward(stopped), stopped.view["ending"]["next_opponent"]) == ("again", "ladder-2")
    assert onward(climbing().play(WINNING_MOVE)) == "next"


def test_the_last_move_of_a_link_game_is_sent_and_whoever_gets_it_plays_again():
    sender = Tab().open(opponent="friend", by="link", position=ONE_FROM_WINNING).play(WINNING_MOVE)

    assert onward(sender) == "send"
    assert onward(Tab().open(**sender.send())) == "again"


def test_a_game_from_the_course_leads_back_to_it_however_it_is_reopened_or_replayed():
    tab = Tab().open(opponent="relaxed", **{"from": "course"}).play("d6")
    from_home = Tab(storage=dict(tab.storage)).open()

    assert onward(from_home.play("stop")) == "course"
    assert onward(tab.reload().play("stop")) == "course"
    assert onward(tab.again().play("d6 stop")) == "course"
    assert onward(tab.start("thinking").play("d6 stop")) == "again"


def test_a_link_from_nowhere_known_says_so_and_still_plays():
    tab = Tab().open(opponent="relaxed", **{"from": "moon"})

    assert tab.codes == ["unknown_from"]
    assert onward(tab.play("d6 stop")) == "again"


def test_nam_nams_recap_counts_the_seeds_taken_as_the_other_side_sowed():
    recap = recap_of(Game.replay("nam-nam", None, list("CbEbFdB")))

    assert [(side["taken"], side["taken_in_passing"]) for side in recap["sides"]] == [
        (12, 4),
        (12, 20),
    ]


@pytest.mark.parametrize("rules", rule_sets_of("oware"))
@pytest.mark.parametrize("start", [None, "4-4-4-4-4-0-4-4-4-4-4-0-5-3-S"])
def test_a_sowing_recaps_seeds_make_the_score(rules, start):
    chance = random.Random(1)
    for turns in (3, 20, 500):
        game = Game.start(rules, start)
        while not game.outcome:
            moves = game.legal_moves() if game.turns_played < turns else ["stop"]
            game = game.play(chance.choice(moves))

        assert seeds_in(recap_of(game)) == list(game.scores)


def test_friends_keep_their_seats_through_a_reload_a_rematch_and_a_link():
    tab = Tab().start("friend", side=2).play("d6")
    friend = Tab().open(**tab.send()).play("d2")
    carried = Tab().open(**tab.view["carry"])

    assert (carried.view["side"], carried.codes) == (2, [])
    assert tab.open(**friend.send()).unfinished == ["d6 d2"]
    assert tab.reload().play("stop").again().view["side"] == 2


def test_the_record_counts_player_1s_wins_wherever_player_1_sat():
    storage = nearly_won("a", "friend", origin="casual", side=2)
    tab = Tab("morabaraba", storage).open("a").play(WINNING_MOVE)

    assert tab.tallies == {"friend": (1, 0, 0)}
