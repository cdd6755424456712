"""Each character's liking shows in play. Strength is measured by tools/ladder.py."""

import pytest

from py_engine import LADDER, Game, choose_move
from py_engine.mill.move import MillMove
from py_engine.opponents import likings
from py_engine.opponents.roster import STYLES
from py_engine.opponents.search import SURE_DEPTH
from tools import ladder
from tools.yardsticks import captures, play_out, step_of

PLACING = "a1b6g7/d2f2g1/9/9/1"


def appeal(liking, game, move):
    return liking(game.state, MillMove.parse(game.rules.board, step_of(move)))


@pytest.mark.parametrize(
    ("liking", "position", "favourites"),
    [
        (likings.corners, PLACING, "a7 b2 c3 c5 e3 e5 f6"),
        (likings.own_mills, PLACING, "a4 a7 b2 b4 d6 d7 f6"),
        (likings.blocking, PLACING, "b2"),
        (likings.crossings, PLACING, "b4 d6 f4"),
        (likings.two_at_once, PLACING, "a7"),
        (likings.hemming_in, PLACING, "d1"),
        (likings.opening_mills, "a1a4a7e3/b4d1d2f2/0/0/1", "a7-d7"),
        (likings.giving_little_away, "a7/b4d2/11/10/1", "b2"),
    ],
)
def test_a_liking_picks_out_the_steps_that_its_name_says(liking, position, favourites):
    game = Game.start("morabaraba", position)
    appeals = {step_of(move): appeal(liking, game, move) for move in game.legal_moves()}

    best = [step for step in appeals if appeals[step] == max(appeals.values())]

    assert best == favourites.split()


@pytest.mark.parametrize("rung", LADDER[1:-1])
def test_a_liking_shows_beside_the_same_opponent_without_it(rung, monkeypatch):
    style = STYLES[rung]
    games = [play_out(Game.start("morabaraba"), rung, "beginner", seed) for seed in range(12)]
    turns = [turn for game in games for turn in game.history()[:-1:2]]
    turns = [turn for turn in turns if not captures(turn)]  # a capture comes before any liking

    def liked():
        return sum(appeal(style.liking, turn, choose_move(turn, rung, 1)) for turn in turns)

    with_it = liked()
    monkeypatch.setitem(STYLES, rung, style._replace(liking=None))
    without_it = liked()
    most = sum(max(appeal(style.liking, turn, m) for m in turn.legal_moves()) for turn in turns)

    # Of the chances that the plain opponent passes over, the character takes a fair share.
    assert with_it - without_it > (most - without_it) / 4


def test_the_upper_rungs_make_their_own_mill_first():
    game = Game.start("morabaraba", "a1a4/d2f2/10/10/2")

    moves = [choose_move(game, rung, seed) for rung in LADDER[4:] for seed in range(10)]

    assert set(map(step_of, moves)) == {"b2"}


def test_thabo_misses_most_threats_later_rungs_miss_fewer_and_induna_misses_none():
    game = Game.start("morabaraba", "a1a4/d6/10/11/2")

    def blocks(rung):
        return sum(choose_move(game, LADDER[rung - 1], seed) == "a7" for seed in range(50))

    assert blocks(1) < 10 < blocks(5) < blocks(9) < blocks(10) == 50


def test_induna_always_sees_at_least_three_turns():
    induna = STYLES[LADDER[-1]]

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

    monkeypatch.setitem(STYLES, "relaxed", STYLES["ladder-10"])

    assert ladder.main(arguments) == 1
    assert capsys.readouterr().out.count("MISSED") == 1
