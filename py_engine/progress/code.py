"""A player's stars, lessons and finished puzzle sets as one short code."""

from py_engine.progress import code_alphabet
from py_engine.progress.awards import award_prefix
from py_engine.progress.code_alphabet import BadCode
from py_engine.progress.code_packing import UnknownAward, pack, unpack
from py_engine.progress.content_index import CODE_PLACES
from py_engine.progress.ladders import LADDERS
from py_engine.progress.puzzle_sets import finished_sets
from py_engine.rule_sets import GAMES
from py_engine.saves.records import Saves

# Codes are on paper, so these are frozen. How far each ladder was opened is one decimal digit.
_OPENED_LADDERS = ("morabaraba", "morris", "oware")
_MILL_STEPS = ("place", "mill", "take", "block", "slide", "safe", "reopen", "two", "fly", "trap")
_OWARE_STEPS = ("sow", "round", "count", "take", "run", "guard", "lap", "feed", "slam", "win")
_VERSION_1_PLACES = (
    *(f"star:ladder-{rung}" for rung in range(1, 11)),
    *(f"lesson:{game}:{step}" for game in ("morabaraba", "morris") for step in _MILL_STEPS),
    *(f"lesson:oware:{step}" for step in _OWARE_STEPS),
)


def write_code(saves: Saves) -> str | None:
    """None while there is nothing for a code to hold."""
    number = pack(_held(saves), CODE_PLACES)
    digits = [LADDERS[name].opened(saves) - 1 for name in _OPENED_LADDERS]
    if opened := sum(digit * 10**place for place, digit in enumerate(digits)):
        return code_alphabet.spell((number * 10 ** len(digits) + opened) * 2 + 1)
    return code_alphabet.spell(number * 2) if number else None


def enter_code(saves: Saves, text: str) -> int:
    """Add what the code holds, take nothing away, and count what was added."""
    version, number = code_alphabet.read(text)
    awards, opened = _read_version_1(number) if version == 1 else _read_version_2(number)
    for name, digit in opened.items():
        if digit >= LADDERS[name].opened(saves):
            awards.add(LADDERS[name].opening(LADDERS[name].rungs[digit]))
    return sum(saves.award(award) for award in sorted(awards - _held(saves)))


def _held(saves: Saves) -> set[str]:
    sets = (
        award_prefix("set", game) + name for game in GAMES for name in finished_sets(saves, game)
    )
    return {*saves.awards(), *sets}


def _read_version_1(number: int) -> tuple[set[str], dict[str, int]]:
    opened = number >> len(_VERSION_1_PLACES)
    if opened >= 10:
        raise BadCode({"cause": "mistyped", "sign": ""})
    awards = {award for place, award in enumerate(_VERSION_1_PLACES) if number >> place & 1}
    return awards, {"morabaraba": opened}


def _read_version_2(number: int) -> tuple[set[str], dict[str, int]]:
    number, has_opened = divmod(number, 2)
    opened = {}
    for name in _OPENED_LADDERS if has_opened else ():
        number, opened[name] = divmod(number, 10)
    try:
        return unpack(number, CODE_PLACES), opened
    except UnknownAward as error:
        raise BadCode({"cause": "newer", "sign": ""}) from error
