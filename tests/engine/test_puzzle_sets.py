"""Finishing a set, and meeting a hard puzzle again."""

from py_engine.progress.puzzle_sets import credit_puzzle, finished_sets, to_meet_again
from py_engine.saves.records import Saves
from py_engine.saves.store import Store
from site_src.content.puzzle_sets import sets_of

FIRST = sets_of("oware")[0]
HARD, *OTHERS = (puzzle["position"] for puzzle in FIRST.puzzles)


def test_a_puzzle_that_needed_help_comes_back_after_its_set_until_it_is_solved_alone():
    saves = Saves(Store({}))
    credit_puzzle(saves, "oware", HARD, helped=True)
    credit_puzzle(saves, "oware", HARD, helped=False)  # at once, with the answer fresh
    assert (finished_sets(saves, "oware"), to_meet_again(saves, "oware")) == ([], [])

    for position in OTHERS:
        credit_puzzle(saves, "oware", position, helped=False)
    credit_puzzle(saves, "oware", HARD, helped=True)
    assert (finished_sets(saves, "oware"), to_meet_again(saves, "oware")) == ([FIRST.name], [HARD])

    credit_puzzle(saves, "oware", HARD, helped=False)
    assert to_meet_again(saves, "oware") == []
