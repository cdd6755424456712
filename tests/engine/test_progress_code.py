"""The progress code: what it holds, what it forgives and what it catches."""

import json
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine.learn.exercise import award_of
from py_engine.opponents import LADDER
from py_engine.progress.code import AWARDS
from py_engine.progress.code_alphabet import ALPHABET, LENGTH, BadCode, read, spell
from py_engine.rule_sets import GAMES
from site_src.content.learn_pages import course_of
from tests.engine.browser_tab import Tab, awarded

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/codes-v1.json").read_text("utf-8"))
CODES = [code.replace("-", "") for code in SAMPLES]


def entered(text, storage=None):
    tab = Tab("morabaraba", storage)
    return tab, tab.ask("enter_code", text=text)


def is_accepted(signs):
    try:
        read("".join(signs))
    except BadCode:
        return False
    return True


@pytest.mark.parametrize(("code", "awards"), SAMPLES.items(), ids=SAMPLES)
def test_a_code_on_paper_means_what_it_always_meant(code, awards):
    assert entered(code)[0].storage == awarded(*awards)
    assert Tab(storage=awarded(*awards)).ask("code")["code"] == code


def test_a_code_has_room_for_every_star_and_every_step_of_every_course():
    steps = [award_of(step.exercise(game)) for game in GAMES for step in course_of(game).lessons]

    assert sorted(AWARDS) == sorted([*steps, *(f"star:{rung}" for rung in LADDER)])


@settings(derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(AWARDS), min_size=1), st.integers(1, len(LADDER)))
def test_any_progress_comes_back_exactly(awards, rungs):
    school = Tab("morabaraba", awarded(*awards))
    school.ask("open_ladder", rungs=rungs)

    assert entered(school.ask("code")["code"])[0].storage == school.storage


def test_there_is_no_code_before_there_is_progress():
    assert Tab(storage=awarded("puzzle:oware:any")).ask("code") == {"code": None}


def test_an_older_code_adds_what_is_missing_and_lowers_nothing():
    older = Tab(storage=awarded("star:ladder-1", "lesson:oware:sow", "opened:ladder-3"))
    since = awarded("star:ladder-1", "star:ladder-2", "lesson:morris:fly", "opened:ladder-6")
    tab, reply = entered(older.ask("code")["code"], dict(since))

    assert (reply["added"], tab.storage) == (1, since | awarded("lesson:oware:sow"))
    assert tab.unlocked == 6
    assert tab.ask("enter_code", text=reply["code"])["added"] == 0


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f"\ufeff {' '.join(code)}.\r\n",
        lambda code: "\u201c" + code.replace("-", "\u00a0\u2013\u200b") + "\u201d",
        lambda code: "".join(chr(ord(sign) + 0xFEE0) for sign in code),
        lambda code: code.translate(str.maketrans("012568V", "OIZSGBU")),
        lambda code: code.translate(str.maketrans("01", "ol")),
        lambda code: code.translate(str.maketrans("01", "D|")),
        lambda code: code.translate(str.maketrans("0", "Q")),
    ],
)
def test_case_spaces_and_look_alikes_are_forgiven(retype):
    numbers = range(0, 10**13, 10**11 + 1)
    assert set("".join(map(spell, numbers))) == {*ALPHABET, "-"}

    assert [read(retype(spell(number))) for number in numbers] == list(numbers)


@pytest.mark.parametrize("code", CODES)
def test_every_wrong_sign_and_every_swap_is_caught(code):
    wrong = {code[:at] + sign + code[at + 1 :] for at in range(LENGTH) for sign in ALPHABET}
    for first, second in combinations(range(LENGTH), 2):
        signs = list(code)
        signs[first], signs[second] = signs[second], signs[first]
        wrong.add("".join(signs))

    assert list(filter(is_accepted, wrong)) == [code]


def test_any_two_wrong_signs_are_caught():
    accepted = set()
    for first, second in combinations(range(LENGTH), 2):
        signs = list(CODES[0])
        for signs[first], signs[second] in product(ALPHABET, repeat=2):
            if is_accepted(signs):
                accepted.add("".join(signs))

    assert accepted == {CODES[0]}


@pytest.mark.parametrize(
    ("text", "cause", "sign"),
    [
        ("", "too_short", ""),
        (CODES[0][:-1], "too_short", ""),
        (CODES[0] + "7", "too_long", ""),
        ("7" * 100_000, "too_long", ""),
        ("<" + CODES[0][1:], "unknown_sign", "<"),
        ("\u00df" + CODES[0][1:], "unknown_sign", "\u00df"),
        (CODES[0][::-1], "mistyped", ""),
        ("0" * LENGTH, "mistyped", ""),
        (spell(len(LADDER) << len(AWARDS)), "mistyped", ""),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_code_names_its_cause_and_changes_nothing(text, cause, sign):
    assert entered(text)[1] == {"kind": "faulty", "fault": {"cause": cause, "sign": sign}}
