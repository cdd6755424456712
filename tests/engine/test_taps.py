"""The tap table and the previews say exactly what the rules say."""

import random

import pytest

from py_engine import RULE_SETS, Game
from py_engine.sowing.rules import PITS
from py_engine.views.scene import scene_of
from py_engine.views.taps import taps_of


def random_games(rules, count):
    chance = random.Random(rules)
    for _ in range(count):
        game = Game.start(rules)
        while not game.outcome:
            yield game
            game = game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_taps_reach_every_legal_move_and_no_other_and_no_tap_is_dead(rules):
    points = sorted(PITS if RULE_SETS[rules].game == "oware" else RULE_SETS[rules].board.points)
    for game in random_games(rules, 4):
        steps, reached, waiting, moves = taps_of(game)["stages"], set(), [""], []
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                step = steps[name]
                assert sorted([*step["moves"], *step["leads"], *step["refusals"]]) == points
                waiting += step["leads"].values()
                moves += step["moves"].values()

        assert reached == set(steps)
        assert sorted(moves) == sorted(game.legal_moves())


def test_a_preview_foretells_the_move_on_either_side():
    for game in random_games("oware", 6):
        for pit, preview in taps_of(game)["previews"].items():
            turned = Game.start("oware", game.position[:-1] + ("S" if pit.isupper() else "N"))
            if pit not in turned.legal_moves():
                continue
            after = turned.play(pit)
            points = {kind: [] for kind in ("sowed", "skipped", "captured")}
            for event in after.events():
                points.get(event["kind"], []).append(event.get("point"))

            assert (preview["path"], preview["captured"]) == (points["sowed"], points["captured"])
            assert preview["skips"] == bool(points["skipped"])
            assert preview["taken"] == sum(after.state.stores) - sum(turned.state.stores)


def test_a_mill_is_shown_made_while_its_victim_is_chosen():
    step = taps_of(Game.start("morris", "a7d7/b2c5d2f2/6/5/1"))["stages"]["g7"]

    assert (step["prompt"], step["targets"], step["moves"]) == ("take", ["c5"], {"c5": "g7xc5"})
    assert step["refusals"]["d2"] == "safe_in_mill"
    assert (step["scene"]["cells"]["g7"], step["scene"]["hands"]) == (1, [5, 5])


def test_gathered_rows_are_drawn_empty_while_the_position_keeps_them():
    scene = scene_of(Game.start("oware").stop_and_count())

    assert (set(scene["cells"].values()), scene["scores"]) == ({0}, [24, 24])
    assert scene["position"] == Game.start("oware").position
