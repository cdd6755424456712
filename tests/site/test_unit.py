"""The unit's plans are read off the built pages, and their boards played through `Game`."""

import html
import re
from dataclasses import replace
from urllib.parse import parse_qs

import pytest

from py_engine import Game
from py_engine.progress.code import awards_in, code_of
from py_engine.progress.tasks import BadTask, read_task, things_of
from site_src.content.scenes import SowingScene
from site_src.content.task_items import ITEMS
from site_src.content.unit import PLANS
from site_src.content.unit.facts import takes_most

each_plan = pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.name)


class Sheet:
    def __init__(self, dist, name, folder=""):
        self.markup = html.unescape((dist / folder / f"teachers/{name}.html").read_text("utf-8"))

    def all(self, pattern):
        return re.findall(pattern, self.markup, re.DOTALL)

    @property
    def answer(self):
        return self.all(r"<p data-answer><b>.*?</b> (.*?)</p>")[0]

    def board(self, number):
        """The game that its link opens."""
        page, fragment = self.all(rf'href="\.\./(\w+)/index\.html#([^"]*)">Board {number}<')[0]
        options = parse_qs(fragment)
        return Game.start(options.get("rules", [page])[0], options["position"][0])


def hauls(game, pit):
    return [event["count"] for event in game.play(pit).events() if event["kind"] == "captured"]


def mill_moves(game):
    return [
        move
        for move in game.legal_moves()
        if any(event["kind"] == "mill" for event in game.play(move).events())
    ]


def threats(game):
    """Where the side that has just moved could make a mill, were it their turn again."""
    again = Game.start(game.rules.name, game.position[:-1] + str(3 - game.turn))
    return {move.partition("x")[0] for move in mill_moves(again)}


def test_eight_plans_teach_all_three_games_and_the_released_ones_keep_their_addresses():
    names = {plan.name for plan in PLANS}
    assert len(names) == 8
    assert names > {"counting", "laps", "symmetry", "origins"}
    assert {plan.game.name for plan in PLANS if plan.game} == {"oware", "morris", "morabaraba"}


@each_plan
def test_a_plan_takes_the_30_minutes_that_it_says(dist, plan):
    sheet = Sheet(dist, plan.name)
    assert sum(map(int, sheet.all(r'data-minutes="(\d+)"'))) == 30
    assert sheet.all("· 30 minutes")


@each_plan
def test_each_activity_is_in_the_grade_of_its_standard(dist, plan):
    activities = Sheet(dist, plan.name).all(r"<dt>Grade (\d)</dt><dd>(.*?)<small>(\d)\.")
    grades = [grade for grade, _, _ in activities]
    assert grades == [standard for _, _, standard in activities] == sorted(set(grades))
    assert grades[0] == "1", "Every class has its own grade, or one below."


@each_plan
def test_multiplying_waits_for_grade_3_and_remainders_for_grade_4(dist, plan):
    markup = Sheet(dist, plan.name).markup
    for signs, grades in (("×", "345"), ("÷", "45")):
        assert signs not in re.sub(rf"<dt>Grade [{grades}]</dt>.*?</dd>", "", markup)


@pytest.mark.parametrize("folder", ["", "es", "fr"])
def test_a_plan_gives_pupils_and_the_class_page_the_same_task(dist, folder):
    for number, plan in enumerate(PLANS, 1):
        sheet = Sheet(dist, plan.name, folder)
        (for_pupils,) = map(read_task, sheet.all(r'href="(\.\./task\.html#.*?)"'))
        (for_the_class,) = map(read_task, sheet.all(r'href="(class\.html#.*?)"'))
        (title,) = sheet.all("<h1>(.*?)</h1>")
        expected = {"title": f"{number}. {title}", "items": [*plan.task], "extra": plan.extra}
        assert for_pupils == for_the_class == expected


def test_a_plan_whose_task_cannot_be_read_fails_the_build():
    plan = replace(PLANS[0], extra="lesson:oware:no-such-step")
    with pytest.raises(BadTask):
        plan.task_fragment("")


def test_no_task_is_already_ticked_by_an_earlier_one_or_asks_for_an_idea_not_yet_taught():
    held = set()
    for plan in PLANS:
        for award in things_of(read_task(plan.task_fragment(""))):
            assert award not in held, plan.name
            held = awards_in(code_of(held | {award}))
            if idea := ITEMS[award].idea:
                # The mill games share their basics, so either's lesson will do.
                assert {idea, idea.replace("morabaraba", "morris")} & held, award


@pytest.mark.parametrize("name", ["counting", "laps"])
def test_the_last_seed_lands_where_the_exit_answer_says(dist, name):
    sheet = Sheet(dist, name)
    game, (seeds,) = sheet.board(3), sheet.all(r"Sow your (\d+) seeds")
    (pit,) = (pit for pit, n in zip("ABCDEF", game.position.split("-"), strict=False) if n == seeds)
    *_, last = (event["point"] for event in game.play(pit).events() if event["kind"] == "sowed")
    place, taken = map(int, re.findall(r"\d+", sheet.answer))
    assert (last, sum(hauls(game, pit))) == ("abcdef"[place - 1], taken)


def test_no_pit_takes_as_much_as_the_exit_answer(dist):
    sheet = Sheet(dist, "taking")
    game = sheet.board(3)
    number, *taken, total = map(int, re.findall(r"\d+", sheet.answer))
    best = "ABCDEF"[number - 1]
    assert (hauls(game, best), sum(taken)) == (taken, total)
    assert all(sum(hauls(game, pit)) < total for pit in game.legal_moves() if pit != best)


def test_a_question_with_two_best_pits_fails_the_build():
    with pytest.raises(ValueError, match="exactly one"):
        takes_most(SowingScene.of((4, 4, 4, 0, 2, 1), (1, 4, 4, 4, 4, 4)))


@pytest.mark.parametrize("name", ["mills", "diagonals"])
def test_only_the_exit_answer_stops_dark_s_mill(dist, name):
    sheet = Sheet(dist, name)
    game = sheet.board(3)
    assert not mill_moves(game), "A mill of one's own would be a second answer."
    blocks = [move for move in game.legal_moves() if not mill_moves(game.play(move))]
    assert blocks == re.findall(r"[a-g]\d", sheet.answer)


def test_the_exit_answer_is_the_only_mill_and_the_only_cow_to_take(dist):
    sheet = Sheet(dist, "cows")
    assert mill_moves(sheet.board(3)) == ["{}-{}x{}".format(*re.findall(r"[a-g]\d", sheet.answer))]


def test_the_exit_answer_is_the_only_fork_and_mirrors_board_2_s(dist):
    sheet = Sheet(dist, "symmetry")
    (before,), (mirrored,) = (
        [move for move in game.legal_moves() if len(threats(game.play(move))) == 2]
        for game in (sheet.board(2), sheet.board(3))
    )
    assert re.findall(r"[a-g]\d", sheet.answer) == [mirrored]
    assert mirrored == before.translate(str.maketrans("abcdefg", "gfedcba"))


def test_only_the_teacher_s_own_pages_lead_to_the_class_page(dist):
    leading = {
        page.relative_to(dist).with_suffix("").as_posix().removeprefix("es/").removeprefix("fr/")
        for page in (*dist.rglob("*.html"), *dist.rglob("extras-*.json"))
        if "class.html" in page.read_text("utf-8")
    }
    names = {"index", "embed", "unit", *(plan.name for plan in PLANS)}
    assert leading - {"teachers/class"} == {f"teachers/{name}" for name in names}
