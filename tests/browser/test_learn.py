"""The Learn pages, by real clicks."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from site_src.content.learn_pages import course_of, puzzles_of
from tests.browser.play import GamePage
from tests.engine.test_puzzles import PUZZLES

SIZES = [(1366, 650), (1024, 768), (390, 750), (844, 390), (800, 600)]
MILL_ANSWERS = {
    "place": "d6",
    "mill": "f6",
    "take": "b6xd5",
    "block": "b2",
    "slide": "f4-f6xg7",
    "safe": "b2xd3",
    "reopen": "b6-b4 b4-b6xg1",
    "two": "a7 g7xe3",
    "fly": "c5-g1xe4",
    "trap": "d2-d1",
}


class LearnPage(GamePage):
    def open(self, game, fragment=""):
        self.page.goto(f"{self.site_url}{game}/learn.html#{fragment}")
        self.heading = self.page.get_by_role("heading", level=1)
        self.arrow = self.page.locator(".pointers .tap")
        return self

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def follow(self, *names):
        for name in names:
            self.link(name).click()


@pytest.fixture
def learn(page, site_url):
    return LearnPage(page, site_url)


def test_a_whole_course_leads_to_a_game_and_then_a_certificate(page, learn):
    course = course_of("morabaraba")
    learn.open("morabaraba")
    learn.follow("Start")

    for lesson in course.lessons:
        expect(learn.status).to_have_text(lesson.turns[0][1])
        learn.wait("ready")
        expect(learn.arrow).to_have_count(1 if lesson.arrow else 0)
        learn.play(MILL_ANSWERS[lesson.name])
        expect(learn.status).to_have_text(f"Well done! {lesson.praise}")
        learn.follow("Next")
        if lesson is course.part_one[-1]:
            expect(page.get_by_role("heading", name="Time for a game!")).to_be_visible()
            expect(learn.link("Play Thabo")).to_have_attribute(
                "href", "index.html#opponent=ladder&from=course"
            )
            learn.follow("Go on to part two")

    expect(page.locator(".course [data-done]")).to_have_count(len(course.lessons))
    learn.follow("Print a certificate")
    expect(page).to_have_title(re.compile("certificate"))


def test_wrong_tries_get_their_own_answers_and_then_an_arrow(page, learn):
    learn.open("oware", "step=count")

    for pit, answer in ("C", "stopped 3 pits before the star"), ("F", "went 2 pits past the star"):
        expect(learn.arrow).to_have_count(0)
        learn.wait("ready").click(pit)
        expect(learn.status).to_have_text(f"Your last seed {answer}. Good try! Have another go.")
        learn.board.locator('[data-store="1"]').click()
        expect(learn.status).to_contain_text(f"{answer}. Make your last seed land on the star.")
    learn.arrow.click()

    expect(learn.status).to_contain_text("Well done!")


def test_the_course_remembers_its_place_even_before_the_engine_is_back(page, learn):
    learn.open("morris", "step=place")
    learn.wait("ready").play("a1")
    for heading in ("Make a mill", "Take a piece"):
        learn.follow("Next")
        expect(learn.heading).to_have_text(heading)
    page.go_back()
    expect(learn.heading).to_have_text("Make a mill")
    page.go_forward()
    learn.follow("Menu")

    page.route("**/runtime/*", lambda _held_back: None)
    page.reload()

    expect(learn.link("Place, done")).to_be_visible()
    learn.follow("Continue")
    expect(learn.heading).to_have_text("Take a piece")
    expect(learn.board.locator(".piece")).to_have_count(4)
    expect(page.get_by_text("Getting ready:")).to_be_visible()


def test_a_double_tap_on_next_skips_no_step(learn):
    learn.open("morris", "step=place").wait("ready")

    learn.link("Next").dblclick(delay=50)

    learn.wait("ready")
    expect(learn.heading).to_have_text("Make a mill")


def test_a_solved_puzzle_is_saved_and_continue_passes_over_it(page, learn):
    position = puzzles_of("morris")[1][0]["position"]
    solution = next(
        each["solution"]
        for each in PUZZLES
        if (each["rules"], each["position"]) == ("morris", position)
    )
    learn.open("morris")
    page.get_by_role("link", name="Plan a take").click()
    learn.follow("Start")
    learn.wait("ready")

    learn.press("Hint")
    expect(learn.point(solution[0][-2:])).to_have_attribute("data-hint", "")
    learn.play(" ".join(solution[::2]))
    expect(learn.status).to_have_text("Well done! You solved it!")
    learn.follow("Menu")
    page.evaluate("localStorage.removeItem('seeds-and-stones/player-1/notes/learned:morris')")
    page.reload()

    expect(learn.link("1, done")).to_be_visible()
    expect(learn.link("Continue")).to_have_attribute("href", "#puzzle=2-2")


def test_the_puzzle_of_the_day_changes_at_local_midnight(new_context, site_url):
    page = new_context(timezone_id="Pacific/Auckland").new_page()
    learn = LearnPage(page, site_url).open("oware")

    def puzzle_at(moment):
        page.clock.set_fixed_time(datetime.fromisoformat(f"2027-03-{moment}+13:00"))
        learn.follow("Puzzle of the day")
        expect(learn.board).to_be_visible()
        position = learn.position
        learn.follow("Menu")
        return position

    assert puzzle_at("01T00:01") == puzzle_at("01T23:59") != puzzle_at("02T00:01")


def test_a_link_to_nothing_says_so_and_shows_the_menu(page, learn):
    for fragment in "step=jump", "puzzle=1-999", "level=4", "step=constructor":
        learn.open("oware", fragment)

        expect(learn.notices).to_contain_text(f"“{fragment}”, but there is no")
        expect(learn.link("Start")).to_be_visible()


def test_a_long_answer_fits_every_screen_without_scrolling(page, learn):
    learn.open("morris", "step=two")
    learn.wait("ready").play("g7")
    expect(learn.status).to_contain_text("blocks it. Find the spot")

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for box in "html", ".say":
            spill = "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
            assert page.locator(box).evaluate(spill) == [0, 0], (width, height, box)
