"""A second go at a mistake, and the unsolved ones that wait in Learn."""

import json
from pathlib import Path

import pytest

from py_engine import RULE_SETS, Game
from py_engine.coach.retry import is_about_as_good
from py_engine.coach.setbacks import setback_of
from py_engine.progress import mistakes
from py_engine.saves.records import Saves
from py_engine.saves.store import Store
from py_engine.work import finish
from tests.engine import referee
from tests.engine.browser_tab import Tab

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-v1-mistakes.json"
WIN_IN_ONE = "a1d1g4/c3d3e4/0/0/1"


def looked_back(storage=None, slip="g4-g7", opponent="thinking", side="1"):
    moves = f"{slip},e4-e3xd1"
    tab = Tab("morris", storage).open(
        opponent=opponent, side=side, position=WIN_IN_ONE, moves=moves
    )
    tab.change("look_back")
    return tab


def waiting(tab):
    return [each["retry"] for each in tab.ask("own_puzzles")]


def attempt(tab, move, was_shown=False):
    return tab.ask("try_better", retry=waiting(tab)[0], move=move, was_shown=was_shown)


def test_any_move_that_is_about_as_good_is_accepted_and_no_other():
    game = Game.start("morris", WIN_IN_ONE)
    accepted = {
        move
        for move in game.legal_moves()
        if finish(is_about_as_good(game, move, "g4-g7", "g4-g1xc3"))
    }

    assert {"g4-g1xc3", "g4-g1xd3", "g4-g1xe4"} <= accepted
    assert all(not referee.mill_steps(game.play(move)) or "x" in move for move in accepted)


def test_the_mirror_image_of_the_better_move_is_as_good_and_that_of_the_mistake_is_not():
    game = Game.start("morris")

    assert finish(is_about_as_good(game, "b4", played="a1", better="d2"))
    assert not finish(is_about_as_good(game, "g7", played="a1", better="d2"))


@pytest.mark.parametrize(
    ("rules", "position", "move", "better", "code", "turns"),
    [
        ("morris", WIN_IN_ONE, "g4-g7", "g4-g1xc3", "loses", 2),
        ("morris", WIN_IN_ONE, "g4-e3", "g4-g1xc3", "missed_win", 2),
        ("morris", "a1e5/b4c4/7/7/1", "g7", "a4", "gives", 2),
        ("morris", "a1d1/b4e5/7/7/1", "d6", "g1xb4", "missed_capture", 2),
        ("morris", None, "a1", "d2", "less_room", 2),
        ("oware", None, "A", "F", "weaker", 2),
    ],
)
def test_a_setback_is_acted_out_from_the_move_as_far_as_its_point(
    rules, position, move, better, code, turns
):
    game = Game.start(rules, position)
    setback = finish(setback_of(game, move, better))

    assert (setback["code"], len(setback["scenes"])) == (code, turns)
    assert setback["scenes"][0]["position"] == game.play(move).position


def test_a_mistake_waits_until_it_is_solved_unaided_and_then_stays_away():
    tab = looked_back()
    assert [(each["start"], each["played"]) for each in waiting(tab)] == [(WIN_IN_ONE, "g4-g7")]
    assert list(tab.storage) == [mistakes.KEY]
    assert waiting(Tab("oware", tab.storage)) == []

    assert attempt(tab, "g4-a7")["good"] is None
    assert attempt(tab, "g4-g1xc3", was_shown=True)["good"]
    assert attempt(tab, "g4-g1xd3")["good"]["why"]["code"] == "wins"
    assert waiting(tab) == waiting(looked_back(tab.storage)) == []
    assert len(waiting(looked_back(tab.storage, slip="g4-a7"))) == 1


def test_a_friends_mistake_is_not_the_players_puzzle():
    assert looked_back(opponent="friend", side="2").storage == {}


def test_looking_back_twice_or_slipping_twice_in_one_position_makes_one_puzzle():
    tab = looked_back()
    assert looked_back(tab.storage).reply["writes"] == []
    assert [each["played"] for each in waiting(looked_back(tab.storage, "g4-a7"))] == ["g4-a7"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_latest_twenty_are_kept_from_any_position_of_any_rule_set(rules):
    saves, kept = Saves(Store({})), {}
    for saves.now, game in enumerate(referee.seeded_game(rules, 3).history()):
        if len(moves := game.legal_moves()) > 1:
            line = {"rules": rules, "start": game.start_position, "moves": list(game.moves)}
            retry = {"id": f"{saves.now:08}", **line, "played": moves[0], "better": moves[1]}
            mistakes.keep(saves, [retry])
            kept.pop(game.position, None)
            kept[game.position] = retry["id"]
            assert [each["id"] for each in mistakes.waiting(saves)] == [*kept.values()][:-21:-1]


def test_the_file_carries_them_and_an_old_file_brings_no_solved_one_back():
    school = looked_back()
    old_file = school.backup()
    home = Tab("oware")
    home.restore(SAMPLE.read_bytes())
    home.restore(old_file)
    assert (len(waiting(home)), len(waiting(Tab("morris", home.storage)))) == (1, 2)

    attempt(school, "g4-g1xc3")
    assert school.restore(old_file)["total"] == 0
    home.restore(school.backup())
    assert [each["played"] for each in waiting(Tab("morris", home.storage))] == ["g7"]


def test_the_sample_opens_whole():
    tab = Tab()
    tab.restore(SAMPLE.read_bytes())

    assert json.loads(tab.backup()) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("sound", "spoilt", "code"),
    [
        ('"g7"', '"b4"', "damaged"),
        ("/7/7/1", "/7/7/9", "damaged"),
        ('"g7"', "7", "damaged"),
        ('"morris"', '"chess"', "newer"),
    ],
)
def test_a_bad_record_is_refused_in_a_file_and_never_lost_from_storage(sound, spoilt, code):
    file = SAMPLE.read_text().replace(sound, spoilt)
    text = json.dumps(json.loads(file)["saves"][mistakes.KEY])
    tab = Tab()
    assert (tab.restore(file.encode()), tab.codes, tab.storage) == (None, [f"{code}_backup"], {})

    tab.storage[mistakes.KEY] = text
    assert waiting(tab) == []
    assert text in looked_back(tab.storage).storage.values()
