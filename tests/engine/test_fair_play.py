"""The engine says nothing of a counted game that is under way, however that game is brought."""

import pytest

from py_engine import Game
from tests.engine.browser_tab import WINNING_MOVES, Tab, nearly_won_in

MOVES = "d6 d2 f4 b4 a1 g7 c3 e5"


def playing(moves=MOVES, game_name="morris"):
    return Tab(game_name).start().play(moves)


def speaks(tab, moves="", start=None, shown=None, rules=None):
    """Whether a study of these moves has a score, after the moves `shown` or else at its end."""
    game = {"rules": rules or tab.game_name, "start": start, "moves": moves.split()}
    at = game["moves"] if shown is None else shown.split()
    answer = tab.ask("study_outlook", game=game, on_table=tab.view["ref"], moves=at, effort=0)
    assert answer["is_barred"] == (answer["outlook"] is None)
    return not answer["is_barred"]


def position(moves, rules="morris"):
    return Game.replay(rules, None, moves.split()).position


@pytest.mark.parametrize(
    "study",
    [
        {"moves": MOVES},
        {"moves": MOVES, "shown": "d6 a7 a4"},
        {"moves": "d6 d2 f4"},
        {"moves": MOVES + " a7 a4 g1"},
        {"moves": "f4 b4 d6 d2 c3 e5 a1 g7"},
        {"moves": MOVES, "rules": "morris-no-flying"},
        {"shown": MOVES + " a7 a4 g1"},
        {"start": position(MOVES)},
        {"start": position(MOVES), "shown": "a7 a4 g1"},
        {"start": position(MOVES + " a7")},
        {"start": position(MOVES + " a7 a4")},
        {"start": position(MOVES.translate(str.maketrans("abcefg", "gfecba")))},
        {"start": "b4d2e5g7/a1c3d6f4/5/5/2"},
    ],
    ids=[
        *("its moves", "a variation of it", "an older link", "carried on", "in another order"),
        *("under other rules", "tapped in", "its position", "moves from its position"),
        *("a move on", "two moves on", "mirrored", "with the colours changed"),
    ],
)
def test_there_is_no_way_round(study):
    tab = playing()
    assert not speaks(tab, **study)

    tab.play("stop")
    assert speaks(tab, **study)


def test_it_has_no_graph_and_no_look_back_either():
    tab = playing()
    about = {"game": {"rules": "morris", "start": None, "moves": MOVES.split()}, "on_table": None}

    assert tab.ask("study_graph", **about) == {"graph": None}
    assert tab.ask("study_permission", **about) == {"is_barred": True}


def test_nor_has_a_copy_that_was_played_on_far_beyond_it():
    game = {"rules": "morris", "start": None, "moves": f"{MOVES} a7 a4 g1 d1".split()}

    assert playing().ask("study_graph", game=game, on_table=None) == {"graph": None}


def test_a_game_that_was_put_aside_still_counts():
    tab = playing("F a B", "oware").start()

    assert not speaks(tab, start=position("F a B", "oware"))


def test_its_own_share_link_is_practice_and_is_barred_all_the_same():
    tab = Tab("oware").start("relaxed").play("F")
    tab.open(**tab.send())

    assert tab.view["practice"]
    assert not speaks(tab, tab.moves)


def test_a_game_is_under_way_once_the_computer_has_begun_it():
    tab = Tab().start("relaxed", side=2)
    assert speaks(tab)

    tab.change("answer")
    assert not speaks(tab, tab.moves)


def test_practice_does_not_count():
    tab = Tab().open(opponent="friend", moves="d6").play("d2")

    assert speaks(tab, "d6 d2")


def test_another_game_that_opened_alike_is_barred_only_where_the_two_meet():
    tab = playing("d6 d2")
    spoken = [speaks(tab, MOVES, shown=" ".join(MOVES.split()[:ply])) for ply in range(6)]

    assert spoken == [True, True, False, False, True, True]


def test_nor_does_that_games_graph_show_a_better_move_there():
    blunder = "d6 a1 f4 d1 b2 g1xb2 c3"
    game = {"rules": "morris", "start": None, "moves": blunder.split()}

    def blamed(tab):
        graph = tab.ask("study_graph", game=game, on_table=None)["graph"]
        return [mistake["number"] for mistake in graph["mistakes"]]

    assert 5 in blamed(Tab())
    assert 5 not in blamed(playing("d6 a1 f4 d1"))


def test_a_practice_copy_has_no_hint_and_no_look_back_until_the_game_is_over():
    counted = playing()
    copy = Tab(storage=counted.storage).open(opponent="master", moves=MOVES)

    assert (copy.change("hint"), copy.codes) == (None, ["still_playing"])
    assert (copy.play("stop").change("look_back"), copy.codes) == (None, ["still_playing"])
    counted.play("stop")
    assert copy.undo().change("hint")["hint"]


def test_practice_that_only_opens_as_a_counted_game_did_has_its_hints():
    tab = playing("d6 d2").open(opponent="relaxed", moves="d6 d2")

    assert tab.change("hint")["hint"]


@pytest.mark.parametrize("game_name", ["morabaraba", "oware"])
@pytest.mark.parametrize("is_scored", [False, True])
def test_stop_score_and_undo_earn_no_star(game_name, is_scored):
    tab = Tab(game_name, nearly_won_in(game_name, "ladder-1")).open("ladder-1")
    start, moves = tab.view["start"], tab.moves
    tab.play("stop")

    assert speaks(tab, moves, start) if is_scored else speaks(tab)
    assert tab.undo().codes == ["now_practice"] * is_scored
    tab.reload().play(WINNING_MOVES[game_name])
    assert tab.view["ending"]["won"]
    assert tab.stars == ([] if is_scored else ["ladder-1"])
