"""Which puzzle sets are finished, and which puzzles a child should meet again."""

from binascii import crc32

from py_engine.progress.awards import award_prefix, awards_of
from py_engine.progress.content_index import PUZZLE_SETS
from py_engine.saves.records import Saves


def mark_of(position: str) -> str:
    """What the index holds of a puzzle. The puzzles themselves come only with Learn."""
    return f"{crc32(position.encode()):08x}"


def finished_sets(saves: Saves, game_name: str) -> list[str]:
    """Those whose puzzles are all solved, and those that a code brought back."""
    solved = set(map(mark_of, awards_of(saves, "puzzle", game_name)))
    return [
        name
        for name, marks in PUZZLE_SETS[game_name].items()
        if solved.issuperset(marks.split()) or saves.holds(award_prefix("set", game_name) + name)
    ]


def puzzles_solved(saves: Saves, game_name: str) -> int:
    """A code brings back whole sets, without their puzzles' own awards."""
    in_sets = _marks_in_finished_sets(saves, game_name)
    return len(in_sets.union(map(mark_of, awards_of(saves, "puzzle", game_name))))


def credit_puzzle(saves: Saves, game_name: str, position: str, *, helped: bool) -> None:
    """`helped` is a hint or a second try. Such a puzzle comes back, until it is solved alone."""
    if not helped and position in to_meet_again(saves, game_name):
        saves.award(award_prefix("alone", game_name) + position)
    if saves.award(award_prefix("puzzle", game_name) + position) and helped:
        saves.award(award_prefix("helped", game_name) + position)


def to_meet_again(saves: Saves, game_name: str) -> list[str]:
    """By position. They wait for the end of their set, so that the answer is no longer fresh."""
    due = _marks_in_finished_sets(saves, game_name)
    mastered = awards_of(saves, "alone", game_name)
    helped = awards_of(saves, "helped", game_name)
    return [each for each in helped if each not in mastered and mark_of(each) in due]


def _marks_in_finished_sets(saves: Saves, game_name: str) -> set[str]:
    sets = PUZZLE_SETS[game_name]
    return {mark for name in finished_sets(saves, game_name) for mark in sets[name].split()}
