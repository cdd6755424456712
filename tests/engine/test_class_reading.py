"""Names and codes, as teachers have them."""

import random
import unicodedata
from itertools import product

import pytest

from py_engine.classes.adding import add_reading
from py_engine.classes.code_search import read_code
from py_engine.classes.reading import read_rows
from py_engine.classes.records import Classroom
from py_engine.progress.code import awards_in, code_of
from py_engine.progress.content_index import CODE_PLACES
from py_engine.saves.store import Store
from tests.engine.referee import drain
from tests.engine.teacher_tab import ROUND, SOW, code, rows_of

ONE, TWO = "K6YT9-KHT29", "HT837-J1NN8-R29KW"
MISTYPED = "K6YT9-KHT28"
VERSION_1 = "CTPN-8XJV-NKNY"
LINK = "https://school.example/games/index.html#code="

LINES = [
    *(f"{{name}}{gap}{{code}}" for gap in ("\t", ",", ", ", ";", " ; ", " ", "   ", ": ", " - ")),
    *(f"{{code}}{gap}{{name}}" for gap in ("\t", ",", ", ", ";", " ", ": ", " \u2013 ")),
    '"{name}",{code}',
    '{code}, "{name}"',
    "{name} ({code})",
    "{name} = {code}.",
    "12. {name} {code}",
    "- {name} {code}",
    "7\t{name}\t{code}\t\t",
    "Name: {name} Code: {code}",
    "[10:32] {name}: {code}",
    "[12/03/2026, 10:32:11] {name}: here is my code {code} thanks!",
    "12/03/2026, 10:32 - {name}: {code}",
    "3/12/26, 9:05\u202fPM - {name}: {code}",
    "10:32:11 From {name} to Everyone: {code}",
    "10:32:11 From {name} to Everyone:\n\t{code}",
    "{name}\n10:32 AM\n{code}",
    "{name} Today at 10:32\n{code}",
    "2026/03/12 10:32:11 AM GMT+1\tpupil@school.example\t{name}\t{code}",
    "2026-03-12T10:32:11Z,{name},{code},pupil@school.example",
    "Mar 12, 2026, 10:32 AM;{name};4B;{code};It was fun",
    "{name} <pupil@school.example> {code}",
    "From: {name} <pupil@school.example>\nSent: 12 March 2026\nSubject: Homework\n\nHi Miss,\n"
    "my code is {code}\nThanks",
]
NAMES = [
    *("Ama", "Ama Owusu", "Owusu, Ama", "Ama K.", "Ama 2", "Zoë O\u2019Brien", "José de la Cruz"),
    *("Alexandria", "MARIA-LUISA", "Peter Mayer", "SMITH-JONES", "Jo", "May", "李伟", "Nguyễn My"),
    *("Lien", "Given", "Name 1", "P001", "María de los Ángeles García de la Cruz Pérez"),
    *("kofi", "Pupil17", "Morris Wren", "=1+1", "@ama", "<b>Ama</b>"),
]
SPELLINGS = [
    str,
    str.lower,
    lambda code: code.replace("-", ""),
    lambda code: code.replace("-", " ").lower(),
    lambda code: code.replace("-", " \u2013 "),
    lambda code: code.replace("0", "O").replace("1", "l"),
    lambda code: LINK + code,
]


def pasted(text):
    """Each pupil's code, and the report."""
    classroom = Classroom(Store({}), "a")
    reading, _ = drain(read_rows(rows_of(text)))
    report, _ = drain(add_reading(classroom, reading, None))
    return {pupil.name: pupil.code for pupil in classroom.pupils.values()}, report


def any_code(chance):
    return code_of(chance.sample(CODE_PLACES, chance.choice((1, 2, 3, 8, 40))))


@pytest.mark.parametrize("line", LINES)
def test_a_name_and_its_code_are_found_in_any_line(line):
    chance = random.Random(line)
    for name in NAMES:
        own = any_code(chance)
        text = line.format(name=name, code=chance.choice(SPELLINGS)(own))
        pupils, report = pasted(text)
        assert (pupils, report["unused"]) == ({name: own}, []), text


@pytest.mark.parametrize("line", LINES)
def test_a_mistyped_code_names_its_pupil_and_keeps_the_other_rows(line):
    for wrong in (
        MISTYPED,
        "ABCDE-FGHJK",
        "k6yt9 kht2",
        "K6YT9",
        TWO[:-1],
        "CTPN 8XJV NKNX",
        "ACEFHJKMNP",
        LINK + MISTYPED,
    ):
        text = line.format(name="Ama Owusu", code=wrong)
        pupils, report = pasted(f"Kofi {ONE}\n{text}\nZoë {TWO}")
        assert pupils == {"Kofi": ONE, "Ama Owusu": None, "Zoë": TWO}, text
        assert [(each["name"], each["code"]) for each in report["unused"]] == [
            ("Ama Owusu", wrong.removeprefix(LINK))
        ]


def test_a_slip_of_one_sign_is_reported_and_does_not_join_the_name():
    chance, noticed = random.Random(1), 0
    for _ in range(300):
        signs = list(own := any_code(chance))
        at = chance.choice([at for at, sign in enumerate(own) if sign != "-"])
        signs[at] = chance.choice("34679ACEF".replace(own[at], ""))
        pupils, report = pasted(f"Ama {''.join(signs)}")
        assert not any(pupils.values())
        noticed += [each["name"] for each in report["unused"]] == ["Ama"]
    assert noticed == 300


@pytest.mark.parametrize("name", NAMES)
def test_a_name_with_no_code_enrols_a_pupil(name):
    pupils, report = pasted(f"{name}\n\nYaw\n")

    assert (pupils, report["unused"]) == ({name: None, "Yaw": None}, [])


def test_a_name_that_passes_a_codes_check_is_still_a_name():
    syllables = [consonant + vowel for consonant in "bdklmnrst" for vowel in "aeio"]
    made_up = ("".join(parts).title() for parts in product(["ma"], *[syllables] * 4))
    name = next(each for each in made_up if not read_code(each).fault)

    for spelling in (name, name.upper(), name.lower()):
        assert pasted(f"{spelling} {ONE}")[0] == {spelling: ONE}
        assert pasted(spelling)[0] == {spelling: None}


def test_a_numbered_name_that_passes_a_codes_check_is_still_a_name():
    made_up = (f"Ama {last} {n}" for last in ("Owusu", "Smith", "Lopez") for n in range(1000, 9999))
    name = next(each for each in made_up if not read_code(each).fault)

    assert pasted(f"{name} {ONE}\n{name}")[0] == {name: ONE}


def test_part_of_a_long_code_that_passes_the_check_is_no_code():
    start, end = "7P9EX-88661-XT1TE-V1FFT", "-N40R2-9Y1EA-8VNX4-0EAXT-MKMV"
    assert not read_code(start).fault

    assert pasted(f"Ama {start}{end}3")[0] == {"Ama": f"{start}{end}3"}
    assert pasted(f"Ama {start}{end}4")[0] == {"Ama": None}


def test_a_code_with_no_digit_is_still_a_code():
    codes = (code_of(pair) for pair in product(CODE_PLACES, repeat=2))
    own = next(each for each in codes if each.replace("-", "").isalpha())

    for spelling in (own, own.lower(), own.replace("-", " "), own.replace("-", "")):
        assert pasted(f"Ama {spelling}")[0] == {"Ama": own}


@pytest.mark.parametrize("spelling", [VERSION_1, "ctpn 8xjv nkny", "CTPN8XJVNKNY"])
def test_a_code_of_version_1_counts(spelling):
    assert awards_in(pasted(f"Jo {spelling}")[0]["Jo"]) == awards_in(VERSION_1)


@pytest.mark.parametrize(
    "text",
    [
        f"Hi, this is Ama. My code is {ONE}.",
        f"Ama's code is {ONE}",
        f"ama code {ONE}",
        f"Here is my link: <{LINK}{ONE}>, from Ama",
        f"Ama {LINK}{ONE} thank you!",
        f"Ama https://filter.example/?url=https%3A%2F%2Fschool.example%2F%23code%3D{ONE}&data=05",
        f"Hola, soy Ama. Mi código es {ONE}",
        f"Bonjour, c'est Ama, voici mon code : {ONE}",
        f"{ONE}\nAma",
        f"Ama-{ONE}",
        f"Ama https://school.example/oware/learn.html\nAma {ONE}",
        f"Ama, at last, {ONE}",
        f"Kofi: ok miss\nAma\n10:32\nok miss\n{ONE}",
        f"On Mon, Dec 28, 2026 at 10:32 AM Ama <a@b.example> wrote:\n> my code is {ONE}",
        f"Ama\t{ONE[:5]}\t{ONE[6:]}",
    ],
)
def test_words_round_a_code_are_no_part_of_the_name(text):
    pupils, report = pasted(text)

    assert {name.title(): own for name, own in pupils.items()} == {"Ama": ONE}
    assert report["unused"] == []


@pytest.mark.parametrize(
    "above",
    [
        "Class 4B",
        "Oware homework, week 2\n",
        "Mrs Patel\u2019s Robins",
        "Blue Robins\n",
        "Hi all, here they are:",
        "Name Code",
        "Names",
        "Robins\nName,Code",
        "Ms Lee\t\t\nSpring\t\t\n\t\t\nPupil\tProgress code",
        "[10:30] Ms Lee: send me your codes",
    ],
)
def test_a_title_or_a_header_is_no_pupil(above):
    assert pasted(f"{above}\nAma, {ONE}\nKofi, {TWO}")[0] == {"Ama": ONE, "Kofi": TWO}


@pytest.mark.parametrize("mark", "\t,;")
@pytest.mark.parametrize(
    ("header", "row"),
    [
        (
            "Timestamp|Email Address|Your name|Your code",
            "3/12/2026 10:32:11|a@b.example|Ama Owusu|{}",
        ),
        ("Timestamp|Class|Paste your code|What is your name?", "3/12/2026|Blue|{}|Ama Owusu"),
        ("ID|Start time|Email|Name|Your name|Code", "1|3/12/26 10:32|anonymous||Ama Owusu|{}"),
        ("First name|Last name|Teacher name|Code|How was it?", "Ama|Owusu|Lee|{}|Very good"),
        ("Marca temporal|Nombre y apellido|Código", "12/03/2026 10:32:11|Ama Owusu|{}"),
        ("Horodateur|Prénom|Nom|Ton code", "12/03/2026 10:32:11|Ama|Owusu|{}"),
        ("Timestamp|Name|Answer", "3/12/2026|Ama Owusu|{}"),
    ],
)
def test_a_forms_header_says_which_column_is_the_name(header, row, mark):
    pupils, report = pasted(f"{header}\n{row.format(ONE)}".replace("|", mark))

    assert (pupils, report["unused"], report["left_out"]) == ({"Ama Owusu": ONE}, [], [])


def test_under_a_header_pupils_may_have_a_headings_words_for_names():
    names = ["Pupil 7", "Student A", "Sam Code", "Given"]
    rows = "".join(f"{name},,My class\n" for name in names)
    pupils, report = pasted(f"Name,Code,Class\n{rows}Total,,")

    assert (pupils, report["left_out"]) == (dict.fromkeys(names), ["Total"])


def test_under_a_header_a_row_that_is_filled_in_wrongly_is_still_read():
    rows = [f"{ONE}\tAma", f"Kofi {TWO}\t", "Zoë\t-", f"Yaw\ttask.html#do={SOW}", f"🦊\t{ONE}"]
    pupils, report = pasted("\n".join(["Name\tCode", *rows]))

    assert pupils == {"Ama": ONE, "Kofi": TWO, "Zoë": None, "Yaw": None, "🦊": ONE}
    assert report["unused"] == []


def test_words_round_a_tasks_link_are_a_pupil_only_if_they_hold_a_code():
    link = f"https://school.example/task.html#do={SOW},{ROUND}"
    pupils, report = pasted(f"Robins {link}\nAma {ONE} {link}")

    assert (pupils, report["tasks"]) == ({"Ama": ONE}, 1)


def test_under_a_header_a_surname_first_is_one_name():
    pupils, _ = pasted(f"Name,Code\nOwusu, Ama,{ONE}\nMensah, Kofi\nZoë,\nYaw {TWO}")

    assert pupils == {"Owusu, Ama": ONE, "Mensah, Kofi": None, "Zoë": None, "Yaw": TWO}


def test_a_code_in_a_sheet_never_goes_to_the_pupil_in_the_row_above():
    for text in (
        f"Name\tCode\nAma\t\n\t{ONE}",
        f"3/12/2026\tAma\t\n3/12/2026\t\t{ONE}",
        f"Ama\t\n\t{ONE}",
    ):
        pupils, report = pasted(text)
        assert pupils == {"Ama": None}
        assert report["unused"] == [{"name": "", "code": ONE, "fault": None}]


def test_a_form_that_asks_for_no_name_goes_by_the_email_address():
    for header in ("", "Timestamp\tEmail Address\tCode\n"):
        assert pasted(f"{header}3/12/2026\tama@b.example\t{ONE}")[0] == {"ama@b.example": ONE}


def test_one_line_may_hold_several_pupils():
    assert pasted(f"Ama {ONE}, Kofi {TWO}")[0] == {"Ama": ONE, "Kofi": TWO}
    assert [*pasted("Ama, Kofi Mensah, Zoë")[0]] == ["Ama", "Kofi Mensah", "Zoë"]
    assert pasted(f"Ama {code(SOW)} {code(ROUND)}")[0] == {"Ama": code(SOW, ROUND)}


def test_a_repeated_name_merges_whatever_its_case_spacing_or_unicode_form():
    decomposed = unicodedata.normalize("NFD", "ZOË  o'brien")
    pupils, report = pasted(f"Zoë O\u2019Brien {code(SOW)}\n {decomposed}\u200b\t{code(ROUND)}")

    assert pupils == {"Zoë O\u2019Brien": code(SOW, ROUND)}
    assert report["repeated"] == [{"name": "Zoë O\u2019Brien", "lines": 2}]


def test_names_that_differ_stay_apart_though_their_codes_are_equal():
    names = ["Ann A", "Anna", "Li Wei", "Wei Li", "Rene", "René"]
    pupils, report = pasted("\n".join(f"{name} {ONE}" for name in names))

    assert pupils == dict.fromkeys(names, ONE)
    assert (report["repeated"], report["unused"]) == ([], [])


def test_any_jumble_is_read_without_harm_to_the_pupil_above_it():
    chance = random.Random(2)
    pieces = [
        *NAMES,
        *'\t\n,;:"[]()<>#-',
        " ",
        ONE,
        MISTYPED,
        LINK,
        "#do=",
        "Name",
        "Code",
        "10:32",
    ]
    for _ in range(400):
        text = "".join(chance.choices([*pieces, "\ud800", "\0", "a@b.c"], k=chance.randrange(30)))
        assert pasted(f"Yaw {TWO}\n{text}")[0]["Yaw"] == TWO, text
