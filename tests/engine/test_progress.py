"""Records, stars and unlocking."""

import pytest

from py_engine import Game
from py_engine.progress.ladders import LADDERS
from tests.engine.browser_tab import Tab, nearly_won, saved_match

WIN = "g4-g1xc3"
BEHIND_BUT_WINNING = "0-0-0-0-1-0-2-0-9-0-1-0-22-13-S"
FULL_BOARD = "e4 g7 f2 b2 c3 d2 c4 g1 f6 b4 a1 a7 d7 d3 d1 e3 a4 e5 d5 f4 b6 d6 g4"


def late_game(opponent, storage=None, **fields):
    tab = Tab("morabaraba", storage)
    tab.storage |= nearly_won(opponent, opponent, **fields)
    tab.open(match=opponent)
    return tab


def oware_game(**fields):
    usual = {"rules": "oware", "start": Game.start("oware").position, "opponent": "relaxed"}
    return Tab("oware", saved_match("late", **usual | fields)).open(match="late")


def test_each_win_earns_a_star_and_opens_the_next_rung():
    tab, rungs = Tab("morabaraba"), LADDERS["morabaraba"].rungs
    for beaten, rung in enumerate(rungs, start=1):
        assert tab.open(opponent="ladder").view["opponent"] == rung
        ending = late_game(rung, tab.storage).play(WIN).view["ending"]

        assert ending["next_opponent"] == [*rungs, None][beaten]
        assert tab.stars == list(rungs[:beaten])
    assert tab.unlocked == len(rungs)


def test_a_win_as_the_second_player_earns_the_star():
    tab = late_game("ladder-1", start="b4c3e4/a1d1g4g7/0/0/1", side=2).play(WIN)

    assert tab.stars == ["ladder-1"]
    assert tab.tallies == {"ladder-1": (1, 0, 0)}


def test_a_draw_opens_nothing():
    tab = late_game("ladder-1", start="//12/12/1", moves=FULL_BOARD, side=2).play("c5")

    assert tab.view["ending"]["next_opponent"] is None
    assert tab.tallies == {"ladder-1": (0, 0, 1)}
    assert (tab.unlocked, tab.stars) == (1, [])


def test_practice_touches_no_progress():
    tab = late_game("ladder-1", origin="practice").play(WIN)

    assert tab.view["ending"]["winner"] == 1
    assert (tab.unlocked, tab.stars, tab.tallies, tab.view["ending"]["star"]) == (1, [], {}, False)


@pytest.mark.parametrize(
    ("link", "is_practice"),
    [
        ({"opponent": "ladder"}, False),
        ({"opponent": "ladder", "rules": "morabaraba-full-board-loses"}, False),
        ({"opponent": "ladder-1"}, True),
        ({"opponent": "ladder", "moves": "d6"}, True),
        ({"opponent": "ladder", "position": "//12/3/1"}, True),
        ({"opponent": "thinking"}, False),
    ],
)
def test_a_link_counts_only_from_the_usual_start_and_cannot_name_its_rung(link, is_practice):
    assert Tab("morabaraba").open(**link).view["practice"] == is_practice


def test_a_rung_picked_on_the_ladder_counts_only_if_it_is_open():
    tab = Tab("morabaraba")

    assert not tab.start("ladder-1").view["practice"]
    assert tab.start("ladder-1", practice=True).view["practice"]
    assert tab.start("ladder-2").view["practice"]


def test_a_game_counts_once_however_often_its_end_is_undone_or_reloaded():
    tab = late_game("ladder-1")
    for _ in range(3):
        tab.play(WIN).reload()
        tab.change("undo")

    assert tab.tallies == {"ladder-1": (1, 0, 0)}


def test_a_win_after_undoing_a_loss_earns_the_star_and_the_first_result_stands():
    # Player 1 can win with g4-g1, but lets player 2 win instead.
    lost = {"start": "a1d1g4/b6d6f4/0/0/1", "moves": "a1-a7 f4-f6xd1", "over": True}
    result = '{"version":1,"rules":"morabaraba","opponent":"ladder-1","result":"loss"}'
    tab = late_game("ladder-1", {"result:ladder-1": result}, **lost)
    tab.change("undo")
    tab.play("g4-g1xb6")

    assert tab.stars == ["ladder-1"]
    assert tab.tallies == {"ladder-1": (0, 1, 0)}


def test_each_game_keeps_its_own_record():
    oware = Tab("oware").start(opponent="friend").play("F stop")

    assert oware.tallies == {"friend": (0, 1, 0)}
    assert Tab("morris", oware.storage).tallies == {}


@pytest.mark.parametrize("seed", range(4))
def test_stopping_before_ones_own_first_move_is_no_game(seed):
    opening = Game.start("oware").legal_moves()[-1 - seed]
    tab = oware_game(opponent="master", side=2, moves=opening).play("stop")

    assert (tab.tallies, tab.view["ending"]["winner"]) == ({}, None)
    assert Tab("oware").start("relaxed").play("stop").tallies == {}


def test_a_stop_while_ahead_is_no_win_over_the_computer():
    tab = oware_game(start="1-0-0-0-4-4-1-0-0-0-0-2-24-12-S", moves="A a").play("stop")
    ending = tab.view["ending"]

    assert tab.view["scene"]["scores"] == [33, 15]
    assert (ending["winner"], ending["won"], ending["next_opponent"]) == (None, False, None)
    assert tab.tallies == {}


def test_a_stop_wins_once_the_store_holds_25():
    start = "1-0-0-0-4-4-1-0-0-0-0-2-28-8-S"
    tab = oware_game(rules="nam-nam", start=start, moves="A").play("stop")

    assert tab.ask("tallies") == {"nam-nam": {"relaxed": {"win": 1, "loss": 0, "draw": 0}}}


def test_undoing_a_stop_takes_its_result_back_and_play_then_decides():
    tab = oware_game(start=BEHIND_BUT_WINNING, moves="E e").play("stop")
    assert tab.tallies == {"relaxed": (0, 1, 0)}
    assert tab.undo().tallies == {}

    assert tab.play("F").tallies == {"relaxed": (1, 0, 0)}


def test_a_stop_and_its_undo_leave_a_result_that_play_reached():
    tab = oware_game(start=BEHIND_BUT_WINNING, moves="E e").play("F")

    assert tab.undo().play("stop").undo().tallies == {"relaxed": (1, 0, 0)}


def test_a_file_does_not_bring_back_a_stop_that_was_undone():
    tab = oware_game(start=BEHIND_BUT_WINNING, moves="E e").play("stop")
    file = tab.backup()
    tab.undo().restore(file)

    assert (tab.tallies, tab.unfinished) == ({}, ["E e"])


def test_play_again_after_try_again_is_for_the_star_and_next_is_never_locked():
    tab = late_game("ladder-1", start="//12/12/1", moves="a1 a4 d1 b4").try_again(2)
    assert tab.view["practice"]
    assert tab.play("stop").view["ending"]["next_opponent"] is None

    view = tab.again().view
    assert (view["opponent"], view["practice"], view["moves"]) == ("ladder-1", False, [])


def test_play_again_after_practice_on_the_ladder_is_practice():
    assert Tab("morabaraba").start("ladder-1", practice=True).play("stop").again().view["practice"]


def test_a_ladder_game_carried_out_of_a_frame_earns_its_star_once_and_keeps_its_hints():
    frame = late_game("ladder-1")
    frame.change("hint")
    own = Tab("morabaraba").open(**frame.view["carry"])
    assert (own.view["hints_left"], own.link, own.storage) == (2, {}, {})

    assert own.play(WIN).view["ending"]["star"]
    assert own.open(**frame.view["carry"]).view["ending"]
    assert (own.stars, own.tallies) == (["ladder-1"], {"ladder-1": (1, 0, 0)})


@pytest.mark.parametrize(
    "change",
    [{"opponent": "ladder-9"}, {"moves": "e4-e3"}, {"id": "other"}, {"carry": "ladder.1.7.0.0..0"}],
)
def test_a_carried_link_that_was_changed_is_practice(change):
    own = Tab("morabaraba").open(**late_game("ladder-1").view["carry"] | change)

    assert own.codes == ["changed_link"]
    assert (own.play(WIN).stars, own.tallies) == ([], {})
