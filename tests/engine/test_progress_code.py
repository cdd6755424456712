"""The progress code: what it holds, what it forgives and what it catches."""

import json
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine.progress import code as codes
from py_engine.progress.code_alphabet import ALPHABET, CHECKS, LENGTHS, BadCode, read, spell
from py_engine.progress.code_packing import UnknownAward, pack, unpack
from py_engine.progress.content_index import CODE_PLACES
from py_engine.progress.game_awards import implied_by, played
from py_engine.progress.ladders import LADDERS
from py_engine.rule_sets import GAMES
from site_src.content.puzzle_sets import sets_of
from tests.engine.browser_tab import Tab, awarded
from tools import content_index

FIRST, SECOND = (
    json.loads((Path(__file__).parents[1] / f"samples/codes-v{version}.json").read_text("utf-8"))
    for version in (1, 2)
)
SAMPLES = FIRST | SECOND
CODES = [code.replace("-", "") for code in SAMPLES]
OPENINGS = st.tuples(*[st.integers(1, 10)] * len(LADDERS))


def code_of(awards, openings=()):
    tab = Tab(storage=awarded(*awards))
    for game_name, rungs in zip(LADDERS, openings, strict=False):
        tab.ask("open_ladder", game_name=game_name, rungs=rungs)
    return tab, tab.ask("code")["code"]


def track(prefix):
    return [award for award in CODE_PLACES if award.rpartition(":")[0] == prefix]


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
    assert entered(code_of(awards)[1])[0].storage == awarded(*awards)


def test_the_engine_has_a_place_for_every_star_lesson_and_set_of_the_site():
    assert content_index.TARGET.read_text(encoding="utf-8") == content_index.source()


@settings(derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(CODE_PLACES), min_size=1), st.booleans(), OPENINGS)
def test_any_progress_comes_back_exactly_from_at_most_48_signs(awards, inverted, openings):
    school, code = code_of(set(CODE_PLACES) - awards if inverted else awards, openings)
    stored = {key.removeprefix("award:") for key in school.storage}

    assert entered(code)[0].storage == awarded(*stored - implied_by(stored))
    assert len(code.replace("-", "")) <= 48


def test_a_code_has_room_for_199_places():
    places = [*CODE_PLACES, *(f"new:{number}" for number in range(199 - len(CODE_PLACES)))]

    assert len(spell(pack(places[::-2], places) * 2000 + 1999).replace("-", "")) <= 48


@settings(derandomize=True, deadline=None)
@given(st.tuples(*[st.integers(0, 11), st.integers(0, 3), st.integers(0, 7)] * 3), OPENINGS)
def test_a_first_week_in_all_three_games_takes_at_most_16_signs(counts, openings):
    names = [
        name
        for game in GAMES
        for name in (f"lesson:{game}", f"star:{game}".removesuffix(":morabaraba"), f"set:{game}")
    ]
    done = [award for name, n in zip(names, counts, strict=True) for award in track(name)[:n]]
    done += map(played, GAMES)

    assert len((code_of(done, openings)[1] or "").replace("-", "")) <= 16


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(GAMES), st.data())
def test_a_first_week_in_any_order_and_a_taste_of_another_game_take_at_most_16_signs(game, data):
    early = [*track(f"lesson:{game}")[:10], *track(f"set:{game}")[:6], *track("star")[:3]]
    early.append(played(game))
    done = data.draw(st.sets(st.sampled_from(early), min_size=1))
    other = track(f"lesson:{GAMES[GAMES.index(game) - 1]}")[:5]

    assert (
        len(code_of([*done, *data.draw(st.sets(st.sampled_from(other)))])[1].replace("-", "")) <= 16
    )


@settings(derandomize=True, deadline=None)
@given(
    st.sets(st.sampled_from(CODE_PLACES))
    | st.builds(lambda n: set(CODE_PLACES[:n]), st.integers(0, 200))
)
def test_new_content_changes_no_codes_meaning_and_is_refused_by_an_older_site(held):
    grown = [*CODE_PLACES, "lesson:oware:new", "task:new"]
    assert unpack(pack(held, CODE_PLACES), grown) == held

    for new in grown[-2:]:
        with pytest.raises(UnknownAward):
            unpack(pack(held | {new}, grown), CODE_PLACES)


def test_a_set_is_in_the_code_once_its_last_puzzle_is_solved():
    first = sets_of("oware")[0]
    solved = [f"puzzle:oware:{puzzle['position']}" for puzzle in first.puzzles]
    school, code = code_of(solved)

    assert code_of(solved[1:])[1] is None
    assert entered(code)[0].storage == awarded(f"set:oware:{first.name}")
    assert school.ask("enter_code", text=code)["added"] == {}


def test_a_ladder_opened_past_its_tenth_rung_spills_into_no_other(monkeypatch):
    morris = LADDERS["morris"]
    monkeypatch.setitem(LADDERS, "morris", morris._replace(rungs=(*morris.rungs, "another")))

    code = codes.code_of({"opened:morris:another"})

    assert codes.awards_in(code) == {"opened:morris:ladder-10"}


def test_there_is_no_code_before_there_is_progress():
    assert Tab(storage=awarded("puzzle:oware:any")).ask("code") == {"code": None}


def test_an_older_code_adds_what_is_missing_and_lowers_nothing():
    older = Tab(storage=awarded("star:ladder-1", "lesson:oware:sow", "opened:ladder-3"))
    since = awarded("star:ladder-1", "star:ladder-2", "lesson:morris:fly", "opened:ladder-6")
    tab, reply = entered(older.ask("code")["code"], dict(since))

    assert (reply["added"], tab.storage) == ({"lesson": 1}, since | awarded("lesson:oware:sow"))
    assert tab.unlocked == 6
    assert tab.ask("enter_code", text=reply["code"])["added"] == {}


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
    numbers = [7**power for power in range(0, 75, 2)]
    assert set("".join(map(spell, numbers))) == {*ALPHABET, "-"}

    assert [read(retype(spell(number))).number for number in numbers] == list(numbers)


@pytest.mark.parametrize("code", CODES)
def test_every_wrong_dropped_or_doubled_sign_every_swap_and_every_cut_is_caught(code):
    wrong = {code[:at] + sign + code[at + 1 :] for at in range(len(code)) for sign in ALPHABET}
    wrong |= {code[:at] + code[at + 1 :] for at in range(len(code))}
    wrong |= {code[: at + 1] + code[at:] for at in range(len(code))}
    wrong |= {code[:length] for length in range(len(code))}
    for first, second in combinations(range(len(code)), 2):
        signs = list(code)
        signs[first], signs[second] = signs[second], signs[first]
        wrong.add("".join(signs))

    assert list(filter(is_accepted, wrong)) == [code]


@pytest.mark.parametrize("code", [CODES[0], spell(7**74).replace("-", "")], ids=len)
def test_any_two_wrong_signs_are_caught(code):
    accepted = set()
    pairs = combinations(range(12), 2) if len(code) == 12 else product([0], range(1, LENGTHS[-1]))
    for first, second in pairs:
        signs = list(code)
        for signs[first], signs[second] in product(ALPHABET, repeat=2):
            if is_accepted(signs):
                accepted.add("".join(signs))

    assert accepted == {code}


def test_no_two_slips_of_any_size_cancel_in_the_longest_code():
    slips = [size for size in range(-25, 26) if size]
    first_place = {-size % CHECKS[2] for size in slips}

    assert not any(
        size * 26**apart % CHECKS[2] in first_place for size in slips for apart in range(1, 48)
    )


@pytest.mark.parametrize(
    ("text", "cause", "sign"),
    [
        ("", "too_short", ""),
        (CODES[0][:-1], "miscounted", ""),
        (CODES[0] + "7", "miscounted", ""),
        ("7" * 100_000, "too_long", ""),
        ("<" + CODES[0][1:], "unknown_sign", "<"),
        ("\u00df" + CODES[0][1:], "unknown_sign", "\u00df"),
        (CODES[0][::-1], "mistyped", ""),
        ("0" * 12, "mistyped", ""),
        (spell((1 << len(CODE_PLACES) + 2 | 3) * 2), "newer", ""),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_code_names_its_cause_and_changes_nothing(text, cause, sign):
    assert entered(text)[1] == {"kind": "faulty", "fault": {"cause": cause, "sign": sign}}
