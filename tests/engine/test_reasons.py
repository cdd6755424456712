"""Whatever the coach says of a move is true under the rules."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from py_engine import RULE_SETS, Game
from py_engine.coach.reasons import WhyCode, why
from tests.engine import referee
from tests.engine.browser_tab import Tab
from tests.engine.referee import if_passed, mill_points, most_taken, pieces, seeds

GAMES_EACH = 5
MOVES_A_POSITION = 3


class Claim:
    """A reason as stated, with one check for each code."""

    def __init__(self, game, move, said):
        self.game, self.move, self.after = game, move, game.play(move)
        self.player, self.opponent = game.turn, 3 - game.turn
        self.step = move.split("x")[0]
        self.origin, _, self.point = self.step.rpartition("-")
        self.count = said["count"]
        self.shapes = [set(shape) for shape in said["shapes"]]
        self.pits = set().union(*self.shapes)

    def gaps(self, game, player):
        """The one point that each outlined line lacks, of a mill for this player."""
        assert self.shapes
        assert all(shape in map(set, game.rules.board.lines) for shape in self.shapes)
        lacking = [shape - pieces(game, player) for shape in self.shapes]
        assert all(len(each) == 1 for each in lacking)
        return set().union(*lacking)

    def wins(self):
        assert self.after.outcome.winner == self.player

    def only_move(self):
        assert self.game.legal_moves() == [self.move]

    def mill(self):
        assert self.gaps(self.game, self.player) == {self.point}
        assert self.pits <= pieces(self.after, self.player)
        assert referee.haul(self.game, self.after, self.player) == 1

    def mill_and_stop(self):
        self.mill()
        assert mill_points(if_passed(self.game)) - {self.point}
        assert not mill_points(self.after)

    def blocks(self):
        assert self.gaps(self.game, self.opponent) == {self.point}
        assert self.point in mill_points(if_passed(self.game))
        assert mill_points(self.after) < mill_points(if_passed(self.game))

    def lines_up(self):
        gaps = self.gaps(self.after, self.player)
        assert gaps <= mill_points(if_passed(self.after))
        assert gaps - mill_points(self.game)

    def two_mills(self):
        self.lines_up()
        assert len(self.gaps(self.after, self.player)) >= 2

    def opens_mill(self):
        assert self.gaps(self.after, self.player) == {self.origin}
        assert self.pits <= pieces(self.game, self.player)
        for reply in self.after.legal_moves():
            closings = self.after.play(reply).legal_moves()
            assert any(each.startswith(f"{self.point}-{self.origin}x") for each in closings)

    def captures(self):
        assert self.count == referee.haul(self.game, self.after, self.player)
        assert self.count > referee.haul(self.game, self.after, self.opponent)
        assert self.pits == referee.pits_taken(self.game, self.move, self.player)

    def saves(self):
        assert len(self.pits) == self.count > 0
        assert self.pits <= set(referee.row(self.player))
        assert self.pits <= referee.pits_at_risk(if_passed(self.game))
        assert not self.pits & referee.pits_at_risk(self.after)
        assert referee.given_away(self.game, self.move) < most_taken(if_passed(self.game))

    def feeds(self):
        theirs = referee.row(self.opponent)
        assert not any(seeds(self.game)[pit] for pit in theirs)
        assert any(seeds(self.after)[pit] for pit in theirs)

    def big_pit(self):
        (pit,) = self.pits
        assert pit in referee.row(self.player)
        assert seeds(self.after)[pit] == self.count >= 10
        assert seeds(self.game)[pit] < self.count

    def aims(self):
        assert self.pits and self.pits <= referee.pits_at_risk(if_passed(self.after))
        assert most_taken(if_passed(self.after)) > most_taken(self.game)

    def safe(self):
        assert not referee.given_away(self.game, self.move)
        assert any(referee.given_away(self.game, move) for move in self.game.legal_moves())

    def strongest(self):
        """The fallback is kept for moves that neither win nor come out of a capture ahead."""
        assert not (self.after.outcome and self.after.outcome.winner == self.player)
        taken, given = (
            referee.haul(self.game, self.after, p) for p in (self.player, self.opponent)
        )
        assert taken <= given
        assert not self.shapes


def test_every_reason_is_true_in_seeded_games_of_every_rule_set():
    seen = Counter()
    for number, rules in enumerate(RULE_SETS):
        for seed in range(number * GAMES_EACH, (number + 1) * GAMES_EACH):
            chance = Random(seed)
            for after in referee.seeded_game(rules, seed).history()[1:]:
                game = after.previous
                others = chance.choices(game.legal_moves(), k=MOVES_A_POSITION - 1)
                for move in dict.fromkeys([after.last_move, *others]):
                    said = why(game, move)
                    seen[said["code"]] += 1
                    try:
                        getattr(Claim(game, move, said), said["code"])()
                    except AssertionError as error:
                        error.add_note(f"{rules}, seed {seed}: {move} in {game.position}: {said}")
                        raise

    assert {code for code, times in seen.items() if times >= 5} == set(get_args(WhyCode))


@pytest.mark.parametrize(
    ("rules", "position", "move", "code", "shapes"),
    [
        ("morris", "a1d1/b4e5/7/7/1", "g1xb4", "mill", ["a1 d1 g1"]),
        ("morris", "a1d1/b4c4/7/7/1", "g1xb4", "mill_and_stop", ["a1 d1 g1"]),
        ("morris", "a1e5/b4c4/7/7/1", "a4", "blocks", ["a4 b4 c4"]),
        ("morris", "a4d1/c5e3/7/7/1", "a1", "two_mills", ["a1 a4 a7", "a1 d1 g1"]),
        ("morris", "a1d1g1g7/b6c5d7e5/0/0/1", "d1-d2", "opens_mill", ["a1 d1 g1"]),
        ("morris", "//9/9/1", "d6", "strongest", []),
        ("morabaraba-tournament", "a1e5/b6c5/7/7/1", "a7", "blocks", ["a7 b6 c5"]),
        ("morabaraba-sesotho", "a1e5/b6c5/7/7/1", "a7", "lines_up", ["a1 a4 a7"]),
        ("oware", "4-0-0-0-0-2-1-2-4-4-4-4-12-11-S", "F", "captures", ["b", "a"]),
        ("oware", "1-0-4-4-4-4-0-0-0-0-4-1-13-13-S", "A", "saves", ["A"]),
        ("oware", "1-0-0-0-3-4-0-0-0-0-0-0-20-20-S", "F", "feeds", []),
        ("oware", "0-0-0-0-1-11-4-4-4-0-0-0-12-12-S", "E", "big_pit", ["F"]),
    ],
)
def test_a_move_is_given_its_plainest_reason(rules, position, move, code, shapes):
    said = why(Game.start(rules, position), move)

    assert said["code"] == code
    assert sorted(map(" ".join, said["shapes"])) == sorted(shapes)


def test_a_mill_is_not_called_open_when_the_opponent_can_step_into_it():
    game = Game.start("morris", "a1d1g1g7/a4b6d7e5/0/0/1")

    assert why(game, "d1-d2")["code"] == "opens_mill"
    assert why(Game.start("morris", "a1d1g1g7/b6d7e5/0/0/1"), "d1-d2")["code"] == "lines_up"


def test_a_spared_grand_slam_is_no_capture():
    position = "4-0-0-0-0-2-1-2-0-0-0-0-19-20-S"

    assert why(Game.start("oware", position), "F")["code"] != "captures"
    assert why(Game.start("oware-slam", position), "F")["code"] == "wins"


def test_a_hint_comes_with_its_reason():
    hint = Tab().open(position="a1e5/b4c4/7/7/1").change("hint")["hint"]

    assert (hint["point"], hint["why"]["code"]) == ("a4", "blocks")
