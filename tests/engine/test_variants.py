"""What the rule sets beyond each game's default add: their refusals, events and previews."""

import pytest

from py_engine import Game, IllegalMove
from py_engine.opponents.model import WIN
from py_engine.opponents.packing import model_of, node_of
from py_engine.opponents.roster import STYLES
from py_engine.opponents.rungs import RUNGS
from py_engine.opponents.search_path import SearchPath
from py_engine.views.taps import taps_of
from tests.engine.browser_tab import Tab, legal_moves

TOURNAMENT = "morabaraba-tournament"
TWO_MILLS = "a7b6d7f6g7/a1b4c3d1e4f2/0/0/1"
SLAM = "1-0-0-0-0-1-1-0-0-0-0-0-22-23-S"
ENDLESS = "3-1-0-3-1-0-3-13-0-3-1-0-8-12-N"


def played(rules, position, moves):
    return Game.replay(rules, position, moves.split())


def told(game):
    """The last turn's events, each as its kind and its other values."""
    return [" ".join(map(str, event.values())) for event in game.events()]


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (played(TOURNAMENT, TWO_MILLS, "d7-d6xa1 e4-e5"), "d6-d7xb4", "shuttle"),
        (played("morabaraba-sesotho", TWO_MILLS, "d7-d6xa1 e4-e5"), "d6-d7", "shuttle"),
        (played("morabaraba-sesotho", "b2d6f4g7/a1d1e5g4/0/0/1", ""), "b2-c3", "not_next_to"),
        (played("oware-no-slam", SLAM, ""), "F", "grand_slam"),
        (played("nam-nam", ENDLESS, ""), "b", "endless_relay"),
        (played("nam-nam", "2-1-1-0-3-1-0-0-0-0-0-0-24-16-S", ""), "C", "must_feed"),
    ],
)
def test_a_refusal_names_the_rule(game, move, reason):
    with pytest.raises(IllegalMove) as raised:
        game.play(move)
    assert raised.value.reason == reason


def test_the_shuttle_ban_lasts_one_turn():
    game = played(TOURNAMENT, "a7b6c4d7f6g7/a1b4c3d1e4f2/0/0/1", "d7-d6xa1 e4-e5 c4-c5xd1 e5-e4")

    assert "d6-d7xb4" in game.legal_moves()


def test_a_shuttling_piece_may_go_back_once_that_makes_no_mill():
    game = played(TOURNAMENT, "a7b6d7f6g7/a1b2d3d1e4f2/0/0/1", "d7-d6xa1 d3-d2xg7")

    assert "d6-d7" in game.legal_moves()


@pytest.mark.parametrize("reply", ["e4-e5", "c3-d3", "b4-a4"])
def test_the_search_keeps_the_shuttle_ban(reply):
    shuttled = played(TOURNAMENT, TWO_MILLS, "d7-d6xa1")
    game = shuttled.play(reply)
    model = model_of(game)

    for each in (shuttled.previous, shuttled, game):
        afters = [node_of(each.play(move)) for move in each.legal_moves()]
        assert sorted(model.children(node_of(each))) == sorted(afters)
    assert model.best_capture(node_of(game)) == 0
    assert abs(SearchPath(shuttled).score(node_of(game), ply=1)) < WIN


@pytest.mark.parametrize(
    ("rules", "position"),
    [
        ("nam-nam", ENDLESS),
        ("oware-slam", SLAM),
        ("oware-no-slam", SLAM),
        ("oware-no-slam", "0-0-0-0-0-1-1-0-0-0-0-0-23-23-S"),
    ],
)
def test_the_search_knows_the_sowing_rules_that_random_games_seldom_meet(rules, position):
    game = Game.start(rules, position)
    afters = [node_of(game.play(move)) for move in game.legal_moves()]

    assert sorted(model_of(game).children(node_of(game))) == sorted(afters)


def test_the_banned_point_is_not_marked_and_a_tap_on_it_says_why():
    step = taps_of(played(TOURNAMENT, TWO_MILLS, "d7-d6xa1 e4-e5"))["stages"]["d6"]

    assert (step["targets"], step["refusals"]["d7"]) == (["d5"], "shuttle")


@pytest.mark.parametrize("sides", ["a1d2e5/c3d6f4g7", "c3d6f4g7/a1d2e5"])
@pytest.mark.parametrize("turn", "12")
def test_the_short_draw_is_counted_down_from_its_first_move_whoever_has_three(sides, turn):
    tab = Tab("morabaraba").open(rules=TOURNAMENT, position=f"{sides}/0/0/{turn}")

    assert tab.play(legal_moves(tab.view)[0]).view["draw_in"] == 9


def test_a_forbidden_grand_slam_is_allowed_when_no_other_move_feeds():
    game = Game.start("oware-no-slam", "1-0-0-0-0-17-0-0-0-0-0-0-15-15-S")

    assert game.legal_moves() == ["F"]
    assert game.play("F").scores == (15, 15)


def test_a_grand_slam_that_counts_is_told_before_its_captures():
    assert told(played("oware-slam", SLAM, "F"))[2:4] == ["slam_taken ['a']", "captured 1 a 2"]


def test_a_relay_tells_of_each_handful_and_of_the_fours_on_the_way():
    game = played("nam-nam", "0-0-0-0-0-2-3-1-0-3-2-1-16-20-S", "F")

    assert told(game) == [
        "lifted 1 F 2",
        "sowed a",
        "captured 2 a 4",
        "sowed b",
        "relayed 1 b 2",
        "sowed c",
        "sowed d",
        "captured 1 d 4",
        "swept 1 d 0",
        "captured 1 c 1",
        "captured 1 e 2",
        "captured 1 f 1",
        "ended None no_move",
    ]


def test_the_last_seeds_include_those_still_in_the_hand():
    game = played("nam-nam", "3-0-1-0-1-0-0-1-0-0-0-2-24-16-N", "f")

    assert told(game)[2:5] == ["captured 1 A 4", "swept 1 A 1", "captured 1 A 1"]


def test_fewer_than_four_last_seeds_go_with_the_capture_too():
    game = played("nam-nam", "1-3-0-0-0-0-3-0-0-0-0-0-20-21-S", "A")

    assert (game.scores, game.outcome) == ((27, 21), (1, "no_move"))


def test_a_preview_follows_one_handful_and_says_what_comes_of_it():
    preview = taps_of(played("nam-nam", "0-0-0-0-0-2-3-1-0-3-2-1-16-20-S", ""))["previews"]["F"]

    assert (preview["path"], preview["goes_on"]) == (["a", "b"], True)
    assert (preview["taken"], preview["given"]) == (0, 4)
    assert taps_of(played("nam-nam", ENDLESS, ""))["previews"]["b"]["refusal"] == "endless_relay"
    assert taps_of(played("oware-no-slam", SLAM, ""))["previews"]["F"]["refusal"] == "grand_slam"


@pytest.mark.parametrize(
    ("rules", "position", "offered"),
    [
        ("nam-nam", "2-2-2-0-0-0-2-2-2-0-0-0-24-12-S", False),
        ("nam-nam", "2-2-2-0-0-0-2-2-2-0-0-0-8-28-S", True),
        ("nam-nam", "2-2-0-0-0-0-2-2-0-0-0-0-20-20-S", True),
        ("oware", "2-2-0-0-0-0-2-2-0-0-0-0-20-20-S", False),
    ],
)
def test_nam_nam_offers_to_stop_once_someone_has_25_or_eight_are_left(rules, position, offered):
    assert taps_of(Game.start(rules, position))["drags"] is offered


def test_the_rungs_are_tuned_apart_only_on_boards_with_diagonals():
    styles, rungs = STYLES["morabaraba"], RUNGS["morabaraba"]

    def lapses(rules):
        return [styles[rung].lapse_rate_in(Game.start(rules).rules) for rung in rungs]

    assert lapses("morabaraba") == [styles[rung].lapse_rate for rung in rungs]
    assert lapses("morabaraba") != lapses(TOURNAMENT) == lapses("morabaraba-sesotho")


def test_each_rule_set_has_a_record_of_its_own():
    tab = Tab("oware").start(rules="nam-nam").play("A stop").start().play("F stop")

    assert tab.ask("tallies") == {
        "nam-nam": {"friend": {"win": 0, "loss": 1, "draw": 0}},
        "oware": {"friend": {"win": 0, "loss": 1, "draw": 0}},
    }
