"""Worked positions and move counts, kept as data in rule_cases.json."""

import json
from pathlib import Path

import pytest

from py_engine import Game

DATA = json.loads(Path(__file__).with_name("rule_cases.json").read_text(encoding="utf-8"))
MOST_SEQUENCES = 300_000  # deeper counts take minutes


def count_sequences(game, length, known):
    # After a placement or a capture nothing earlier can repeat, so the way there does not matter.
    key = game.state, length
    if game.state.quiet or key not in known:
        moves = game.legal_moves()
        later = (count_sequences(game.play(move), length - 1, known) for move in moves)
        known[key] = len(moves) if length == 1 else sum(later)
    return known[key]


@pytest.mark.parametrize("case", DATA["cases"], ids=lambda case: case["name"])
def test_a_worked_case_has_its_right_answer(case):
    game = Game.replay(case["rules"], case["start"], case["moves"].split())

    assert game.position == case["position"]
    assert sorted(game.legal_moves()) == sorted(case["legal"].split())
    assert (game.outcome and game.outcome._asdict()) == case["outcome"]
    if "scores" in case:
        assert list(game.scores) == case["scores"]


@pytest.mark.parametrize(
    "table", DATA["perft"], ids=lambda table: f"{table['rules']} {table['start']}"
)
def test_move_sequences_are_counted_right(table):
    game = Game.start(table["rules"], table["start"])
    expected = [count for count in table["counts"] if count <= MOST_SEQUENCES]

    assert [count_sequences(game, depth + 1, {}) for depth in range(len(expected))] == expected
