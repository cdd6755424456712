"""Each character's liking shows in play. Strength is measured by tools/ladder.py."""

from statistics import mode

import pytest

from py_engine import LADDER, RULE_SETS, Game, GameError, choose_move
from py_engine.opponents.mill_likings import MILL_LIKINGS
from py_engine.opponents.roster import STYLES
from py_engine.opponents.rungs import RUNGS
from py_engine.opponents.search import SURE_DEPTH
from py_engine.opponents.sowing_likings import SOWING_LIKINGS
from py_engine.opponents.style import Style
from site_src.content.cast import CASTS
from tools import ladder, rungs
from tools.yardsticks import captures, play_out, step_of

PLACING = "a1b6g7/d2f2g1/9/9/1"
SOWING = "0-3-1-9-4-2-0-1-5-1-2-0-10-10-S"

FAVOURITES = [
    ("corners", PLACING, "a7 b2 c3 c5 e3 e5 f6"),
    ("own_mills", PLACING, "a4 a7 b2 b4 d6 d7 f6"),
    ("blocking", PLACING, "b2"),
    ("crossings", PLACING, "b4 d6 f4"),
    ("two_at_once", PLACING, "a7"),
    ("hemming_in", PLACING, "d1"),
    ("opening_mills", "a1a4a7e3/b4d1d2f2/0/0/1", "a7-d7"),
    ("giving_little_away", "a7/b4d2/11/10/1", "b2"),
    ("outer_square", PLACING, "a4 a7 d1 d7 g4"),
    ("inner_square", PLACING, "c3 c4 c5 d3 d5 e3 e4 e5"),
    ("side_by_side", PLACING, "a4 b4 d1 d6 d7 g4"),
    ("copying", PLACING, "a7 d6"),
    ("room_to_move", "a4/d6f2/11/10/1", "b4 c4 d1 d2 d3 e4 f4 g4"),
    ("big_handfuls", SOWING, "D"),
    ("small_handfuls", SOWING, "C"),
    ("first_pit", SOWING, "B"),
    ("last_pit", SOWING, "F"),
    ("staying_home", SOWING, "B C"),
    ("guarding", "1-2-0-5-5-5-4-4-4-4-4-4-3-3-S", "A"),
    ("aiming", "0-0-0-1-0-1-1-4-4-4-4-4-13-12-S", "D"),
    ("two_at_once", "1-0-0-3-3-0-1-2-4-4-4-4-11-11-S", "A"),
    ("saving_up", SOWING, "B C"),
    ("leaving_few_moves", "1-0-0-0-0-3-0-0-4-4-4-4-14-14-S", "A"),
]


def favourites(style, game):
    appeals = {step: style.liking_for(game, step) for step in map(step_of, game.legal_moves())}
    return {step for step in appeals if appeals[step] == max(appeals.values())}


@pytest.mark.parametrize(("liking", "position", "steps"), FAVOURITES)
def test_a_liking_picks_out_the_steps_that_its_name_says(liking, position, steps):
    game = Game.start("morabaraba" if "/" in position else "oware", position)

    assert favourites(Style(1, liking=liking), game) == set(steps.split())


def test_every_liking_has_a_worked_case():
    assert sorted(case[0] for case in FAVOURITES) == sorted([*MILL_LIKINGS, *SOWING_LIKINGS])


@pytest.mark.parametrize(
    "character",
    [each for cast in CASTS.values() for each in cast if each.style.liking],
    ids=lambda each: each.name,
)
def test_a_liking_shows_beside_the_same_opponent_without_it(character, monkeypatch):
    rung, style = character.opponent, character.style
    seeds = range(12 if character.game == "morabaraba" else 4)  # its likings are the faintest
    games = [play_out(Game.start(character.game), rung, "beginner", seed) for seed in seeds]
    # A capture comes before any liking, and a liking for every move says nothing.
    sample = [
        turn
        for game in games
        for turn in game.history()[:-1:2]
        if not captures(turn) and len(favourites(style, turn)) < len(turn.legal_moves())
    ]

    def liked():
        return sum(style.liking_for(turn, choose_move(turn, rung, 1)) for turn in sample)

    with_it = liked()
    monkeypatch.setitem(STYLES[character.game], rung, style._replace(liking=None))
    without_it = liked()
    most = sum(style.liking_for(turn, min(favourites(style, turn))) for turn in sample)

    # Of the chances that the plain opponent passes over, the character takes a fair share.
    assert with_it - without_it > (most - without_it) / 4


@pytest.mark.parametrize("cast", CASTS.values(), ids=CASTS)
def test_no_two_on_a_ladder_share_a_way_of_playing_a_name_a_colour_or_a_face(cast):
    assert [each.rung for each in cast] == list(range(1, len(cast) + 1))
    for trait in ("name", "tint", "face", "line"):
        assert len({getattr(each, trait) for each in cast}) == len(cast), trait
    likings = [each.style.liking for each in cast if each.style.liking]
    assert len(set(likings)) == len(likings)


def test_the_engine_s_table_is_what_the_characters_records_say():
    assert rungs.TARGET.read_text(encoding="utf-8") == rungs.module(), "python -m tools.rungs"


@pytest.mark.parametrize("rules", [name for name in RULE_SETS if RULE_SETS[name].game == "oware"])
def test_a_rung_s_name_means_that_game_s_own_character_in_each_of_its_rule_sets(rules):
    game = Game.start(rules, "5-1-0-0-0-0-6-6-6-6-6-6-3-3-S")

    def usual(rung):
        return mode(choose_move(game, rung, seed) for seed in range(15))

    assert (usual("ladder-1"), usual("ladder-4")) == ("A", "B")  # big handfuls, and small


def test_a_rung_that_only_another_game_has_is_refused(monkeypatch):
    monkeypatch.delitem(RUNGS["oware"], "ladder-10")

    with pytest.raises(GameError, match="no opponent is named 'ladder-10'"):
        choose_move(Game.start("oware"), "ladder-10")


def test_the_upper_rungs_make_their_own_mill_first():
    game = Game.start("morabaraba", "a1a4/d2f2/10/10/2")
    upper = list(RUNGS["morabaraba"])[4:]

    moves = [choose_move(game, rung, seed) for rung in upper for seed in range(10)]

    assert set(map(step_of, moves)) == {"b2"}


def test_thabo_misses_most_threats_later_rungs_miss_fewer_and_induna_misses_none():
    game = Game.start("morabaraba", "a1a4/d6/10/11/2")

    def blocks(rung):
        return sum(choose_move(game, LADDER[rung - 1], seed) == "a7" for seed in range(50))

    assert blocks(1) < 10 < blocks(5) < blocks(9) < blocks(10) == 50


def test_induna_always_sees_at_least_three_turns():
    induna = STYLES["morabaraba"]["ladder-10"]

    assert induna.lapse_rate == 0
    assert min(induna.depth, SURE_DEPTH) >= 3


def test_the_benchmark_gives_each_side_the_first_move_in_turn():
    pairing = ladder.Pairing("morris", "thinking", "random", [])
    first = play_out(Game.start("morris"), "thinking", "random", seed=0)
    second = play_out(Game.start("morris"), "random", "thinking", seed=1)

    assert (first.outcome.winner, second.outcome.winner) == (1, 2)
    assert ladder.play_pairing(pairing, range(2)) == (2, 0, 0, 0)


def test_the_benchmark_fails_when_a_target_is_missed(monkeypatch, capsys):
    arguments = ["--only", "morris thinking", "--games", "4"]
    assert ladder.main(arguments) == 0

    monkeypatch.setitem(STYLES["morris"], "relaxed", STYLES["morris"]["ladder-10"])

    assert ladder.main(arguments) == 1
    assert capsys.readouterr().err.strip() == "Not at least 85%: morris thinking relaxed"
