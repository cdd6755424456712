"""Every question of every set is played through the public Game."""

import re

import pytest

from py_engine import Game
from site_src.content.worksheets import SETS, WORKSHEETS


def questions(*kinds):
    found = [
        question
        for sheet in WORKSHEETS
        for parts in sheet.sets
        for part, dealt in zip(sheet.parts, parts, strict=True)
        for question in dealt
        if part.kind in kinds
    ]
    assert len(found) >= 3 * SETS * len(kinds)
    return found


def points(question, kind):
    events = question.scene.game.play(*question.marks["from"]).events()
    return [event["point"] for event in events if event["kind"] == kind]


def morris(question, hand=2):
    sides = ("".join(question.marks[shape]) for shape in ("p1", "p2"))
    return Game.start("morris", "/".join([*sides, f"{hand}/{hand}/1"]))


def mill_steps(game):
    return {move.partition("x")[0] for move in game.legal_moves() if "x" in move}


def passed(game):
    """The same board, with the other player to move."""
    return Game.start("morris", game.position[:-1] + str(3 - game.turn))


@pytest.mark.parametrize("sheet", WORKSHEETS, ids=lambda sheet: sheet.name)
def test_a_sheet_has_six_sets_and_no_board_twice(sheet):
    boards = [question.scene.game.position for question in sheet.questions]
    assert len(sheet.sets) >= 6
    assert len(set(boards)) == len(boards)


@pytest.mark.parametrize("sheet", WORKSHEETS, ids=lambda sheet: sheet.name)
def test_a_sheet_opens_at_its_first_grade_and_never_passes_its_last(sheet):
    first, last = map(int, sheet.name.split("-")[-2:])
    grades = [int(part.standard[0]) for part in sheet.parts if part.standard[0].isdigit()]
    assert grades[:1] == [first] * (not sheet.is_mill)
    assert all(first <= grade <= last for grade in grades)


def test_only_a_sheet_for_grade_4_has_a_lap():
    for question in questions("landing", "adding", "to-win"):
        assert len(points(question, "sowed")) < 11
    for question in questions("laps", "after-a-lap"):
        assert points(question, "skipped")


def test_the_key_rings_the_pit_where_the_last_seed_lands():
    for question in questions("landing", "laps"):
        sown = points(question, "sowed")
        assert question.answer == {"last": sown[-1:]}
        assert question.values == [len(sown), *divmod(len(sown), 11)]


def test_the_key_counts_the_seeds_taken():
    for question in questions("adding", "to-win", "after-a-lap"):
        game = question.scene.game
        had, score = game.scores[0], game.play(*question.marks["from"]).scores[0]
        assert question.values == [had, score - had, score, 25 - score]
        assert question.answer.get("take", []) == points(question, "captured")
        assert score < 25 and not points(question, "slam")


def test_grade_2_adds_within_20():
    assert max(question.values[2] for question in questions("adding")) <= 20


def test_equal_groups_are_equal():
    for question in questions("groups"):
        pits, each, total = question.values
        assert [seeds for seeds in question.record[0] if seeds] == [each] * pits
        assert total == pits * each


def test_the_key_shows_the_only_way_to_make_a_mill():
    for kind, hand in ("place", 2), ("slide", 0):
        for question in questions(kind):
            assert mill_steps(morris(question, hand)) == {"-".join(question.values)}
            assert question.answer["leave"] + question.answer["ring"] == question.values


def test_the_key_shows_the_only_block_and_light_has_no_mill_instead():
    for question in questions("stop", "block"):
        game = morris(question)
        safe = [move for move in game.legal_moves() if not mill_steps(game.play(move))]
        assert question.answer["ring"] == question.values == safe
        assert not mill_steps(game)


def test_the_key_shows_the_only_spot_that_threatens_two_mills():
    for question in questions("fork"):
        game = morris(question)
        forks = [
            move for move in game.legal_moves() if len(mill_steps(passed(game.play(move)))) > 1
        ]
        assert question.answer["ring"] == question.values == forks
        assert not mill_steps(game) and not mill_steps(passed(game))


@pytest.mark.parametrize(
    ("name", "kind", "is_true"),
    [
        ("1-2", "adding", lambda had, taken, score: had + taken == score),
        ("3-5", "groups", lambda pits, each, total: pits * each == total),
        ("3-5", "to-win", lambda had, taken, more, win: had + taken + more == win == 25),
        ("4-5", "laps", lambda seeds, lap, laps, rest: divmod(seeds, lap) == (laps, rest)),
    ],
)
def test_each_sentence_of_a_key_is_a_true_sum(dist, name, kind, is_true):
    key = (dist / f"teachers/answers-{name}.html").read_text("utf-8")
    part = key.partition(f'data-part="{kind}"')[2].partition("</section>")[0]
    sentences = re.findall(r"</svg>\s*<p>(.*)</p>", part)
    assert len(sentences) == 4
    for sentence in sentences:
        assert is_true(*map(int, re.findall(r"\d+", re.sub("<.*?>", "", sentence))))
