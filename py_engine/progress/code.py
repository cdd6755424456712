"""A player's stars, lessons, finished puzzle sets and games as one short code."""

from collections.abc import Collection

from py_engine.progress import code_alphabet
from py_engine.progress.awards import award_prefix
from py_engine.progress.code_alphabet import BadCode
from py_engine.progress.code_packing import UnknownAward, pack, unpack
from py_engine.progress.content_index import CODE_PLACES
from py_engine.progress.fragments import options_in
from py_engine.progress.game_awards import implied_by, played
from py_engine.progress.ladders import LADDERS
from py_engine.progress.puzzle_sets import finished_sets
from py_engine.rule_sets import GAMES, RULE_SETS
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
    return code_of(held_in(saves))


def enter_code(saves: Saves, text: str) -> set[str]:
    """Add what the code holds, take nothing away, and give what was added."""
    awards = awards_in(text)
    for ladder in LADDERS.values():
        if ladder.opened_by(awards) <= ladder.opened(saves):
            awards -= set(map(ladder.opened_award, ladder.rungs))
    new = awards - implied_by(awards) - held_in(saves)
    return {award for award in sorted(new) if saves.award(award)}


def held_in(saves: Saves) -> set[str]:
    """Every award, whether it is stored or follows from what is."""
    held = set(saves.awards())
    for game in GAMES:
        held.update(award_prefix("set", game) + name for name in finished_sets(saves, game))
    finished = (each for each in saves.results() if "stopped_in" not in each)
    held.update(played(RULE_SETS[each["rules"]].game) for each in finished)
    return held | implied_by(held)


def code_of(awards: Collection[str]) -> str | None:
    number = pack(set(awards) - implied_by(awards), CODE_PLACES)
    digits = [min(LADDERS[name].opened_by(awards) - 1, 9) for name in _OPENED_LADDERS]
    if opened := sum(digit * 10**place for place, digit in enumerate(digits)):
        return code_alphabet.spell((number * 10 ** len(digits) + opened) * 2 + 1)
    return code_alphabet.spell(number * 2) if number else None


def awards_in(text: str) -> set[str]:
    """All that a code or a code's link holds, and all that follows from that."""
    typed = options_in(text).get("code", text) if "=" in text else text
    version, number = code_alphabet.read(typed)
    awards, opened = _read_version_1(number) if version == 1 else _read_version_2(number)
    for name, digit in opened.items():
        if digit:
            awards.add(LADDERS[name].opened_award(LADDERS[name].rungs[digit]))
    return awards | implied_by(awards)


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
