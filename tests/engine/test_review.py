"""The coach must be right: its review of any game, and its promises about a loss."""

from functools import cache

import pytest

from py_engine import RULE_SETS, Game
from py_engine.coach import judging
from py_engine.coach.leads import stretches_of
from py_engine.coach.look_back import look_back
from py_engine.coach.retry import judge_try
from py_engine.coach.review import review
from py_engine.opponents.master import analyse
from py_engine.rule_sets import GAMES
from py_engine.work import finish
from tests.engine import referee
from tools.check_coach import broken_promises, losses

NO_SLIDE = "a4,c4,a7,a1,g7,f4,d7xa1,a1,g4,g1,d1,d2,d6,d5,f6,b6,c3,d3,f2,e4,e5,b2,b4,c5"
SLOW_SQUEEZE = "a1,d2,a7,a4,g7,d7,g1,d6,d1xd7,g4,d7xg4,g4,e5,e4,f4,f2,b2,c4,b4,b6,f6,d3,e3,d5"


@pytest.fixture(autouse=True)
def searches_made_once(monkeypatch):
    """Look back and the review make the same searches, which always give the same answers."""
    found = cache(lambda game, budget, among: finish(analyse(game, budget, among)))

    def remembered(game, budget, among):
        yield 0
        return found(game, budget, among and tuple(among))

    monkeypatch.setattr(judging, "analyse", remembered)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(judging, "budget_of", lambda _game: 5000)


def faults_in(report):
    return [moment for moment in report["moments"] if moment["challenge"]]


def lost_by(side, game):
    report = finish(look_back(game, (side,)))
    assert list(broken_promises(game, report, finish(review(game)))) == []
    return report


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize("rules", GAMES)
def test_thirty_losses_each_get_a_better_move_and_no_contradiction(rules):
    lost = losses(rules)[-30:]

    assert len(lost) == 30
    for game, loser in lost:
        assert 1 not in [moment["number"] for moment in faults_in(lost_by(loser, game))]


@pytest.mark.parametrize("moves", [NO_SLIDE, SLOW_SQUEEZE], ids=["no slide", "slow squeeze"])
def test_a_child_who_was_shut_in_is_shown_that_they_left_no_slide(moves):
    report = lost_by(1, Game.replay("morabaraba", None, moves.split(",")))
    moments = {moment["kind"]: moment for moment in report["moments"]}
    retry = moments["missed"]["challenge"]["retry"]
    setback = finish(judge_try(retry, retry["better"]))["setback"]

    assert report["lesson"] == setback["code"] == "no_slide"
    assert setback["scenes"][-1]["events"][-1] == {
        "kind": "ended",
        "winner": 2,
        "reason": "blocked",
    }
    assert moments["turned"]["is_gradual"]
    assert moments["turned"]["challenge"]


@pytest.mark.parametrize("move", "ABCDEF")
def test_no_first_move_of_oware_is_a_mistake(move):
    assert finish(review(Game.start("oware").play(move)))["mistakes"] == []


def test_a_game_that_no_move_could_save_is_said_to_be_lost_from_its_start():
    game = Game.replay("morris", "a1d7g4/b2b4c4d6/0/1/1", ["a1-a4", "b6xa4"])
    report = lost_by(1, game)

    assert report["lesson"] == "lost_from_start"
    assert faults_in(report) == []
    assert finish(review(game))["mistakes"] == []


def test_one_blunder_is_the_turning_point_and_no_small_slip():
    game = Game.replay("morris", "a1d1g4/c3d3e4/0/0/1", ["g4-g7", "e4-e3xd1"])
    (moment,) = lost_by(1, game)["moments"]
    (mistake,) = finish(review(game))["mistakes"]

    assert (moment["kind"], moment["number"], moment["is_gradual"]) == ("turned", 1, False)
    assert (mistake["better"][:5], mistake["loss"], mistake["grade"]) == ("g4-g1", 2, "blunder")


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_review_scales_every_position_and_gives_each_mistake_a_better_move(rules):
    game = referee.seeded_game(rules, 2, most_turns=36)
    history = game.history()
    reviewed, progress = referee.drain(review(game))
    heights, stretches, mistakes = reviewed.values()

    assert progress == sorted(progress)
    assert len(heights) == len(history)
    assert all(-1 <= height <= 1 for height in heights)
    covered = [n for each in stretches for n in range(each["first"], each["last"] + 1)]
    assert covered == list(range(len(history)))
    assert mistakes
    for each in mistakes:
        before, after = history[each["number"] - 1 : each["number"] + 1]
        assert (each["side"], each["move"]) == (before.turn, after.last_move)
        assert each["better"] in set(before.legal_moves()) - {each["move"]}


def test_a_game_that_was_stopped_and_counted_ends_at_its_result():
    level, behind = (Game.replay("oware", None, [move, "stop"]) for move in "AF")

    assert (level.scores, finish(review(level))["heights"][2:]) == ((24, 24), [0])
    assert (behind.scores, finish(review(behind))["stretches"][-1]["leader"]) == ((20, 28), 2)
    assert finish(look_back(behind, (1,)))["lesson"] is None


def test_a_game_with_no_move_has_one_height():
    assert len(finish(review(Game.start("morris")))["heights"]) == 1


def test_a_chance_that_lasts_one_turn_is_no_lead_and_a_close_game_does_not_flicker():
    heights = [0, 0.9, -0.9, 0.9, 0, 0.4, 0.4, 0.2, 0.2, 0.4, 0.4, -0.4, -0.4]
    stretches = stretches_of(judging.Survey(Game.start("morris"), heights, []))

    assert [tuple(each.values()) for each in stretches] == [(None, 0, 4), (1, 5, 10), (2, 11, 12)]
