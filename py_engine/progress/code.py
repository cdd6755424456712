"""A player's ladder and courses as one short code."""

from py_engine.progress import code_alphabet
from py_engine.progress.awards import award_prefix
from py_engine.progress.ladders import LADDERS
from py_engine.saves.records import Saves

_LADDER = LADDERS["morabaraba"]
_MILL_STEPS = ("place", "mill", "take", "block", "slide", "safe", "reopen", "two", "fly", "trap")
_OWARE_STEPS = ("sow", "round", "count", "take", "run", "guard", "lap", "feed", "slam", "win")
_COURSES = {"morabaraba": _MILL_STEPS, "morris": _MILL_STEPS, "oware": _OWARE_STEPS}

# One bit each. Codes are on paper, so this list is frozen: another list needs another length.
AWARDS = (
    *map(_LADDER.star, _LADDER.rungs),
    *(award_prefix("lesson", game) + step for game, steps in _COURSES.items() for step in steps),
)


def write_code(saves: Saves) -> str | None:
    """None while there is nothing for a code to hold."""
    bits = sum(1 << place for place, award in enumerate(AWARDS) if saves.holds(award))
    number = (_LADDER.opened(saves) - 1) << len(AWARDS) | bits
    return code_alphabet.spell(number) if number else None


def enter_code(saves: Saves, text: str) -> int:
    """Add what the code holds, take nothing away, and count what was added."""
    number = code_alphabet.read(text)
    furthest = number >> len(AWARDS)
    if furthest >= len(_LADDER.rungs):
        raise code_alphabet.BadCode({"cause": "mistyped", "sign": ""})
    awards = [award for place, award in enumerate(AWARDS) if number >> place & 1]
    if furthest >= _LADDER.opened(saves):
        awards.append(_LADDER.opening(_LADDER.rungs[furthest]))
    return sum(saves.award(award) for award in awards)
