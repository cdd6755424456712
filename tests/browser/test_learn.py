"""The Learn pages, by real clicks."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from site_src.content.learn_pages import course_of, puzzles_of
from site_src.content.puzzle_sets import sets_of
from tests.browser.play import GamePage
from tests.engine.learn_tour import Learner
from tests.engine.test_puzzles import PUZZLES

SIZES = [(1366, 650), (1024, 768), (390, 750), (844, 390), (800, 600)]
NOTES = "seeds-and-stones/player-1/notes/"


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

    def solve(self, exercise):
        moves = Learner().follow_clues(exercise)["view"]["moves"]
        self.wait("ready").play(" ".join(moves[::2]))
        self.expect_status("Well done!")

    def earn(self, awards):
        return self.store({f"award:{award}": '{"version":1}' for award in awards})


@pytest.fixture
def learn(page, site_url):
    return LearnPage(page, site_url)


def test_the_trail_leads_through_part_one_to_thabo_and_on_to_puzzles(page, learn):
    course = course_of("morabaraba")
    learn.open("morabaraba")
    learn.follow("Start")

    for lesson in course.part_one:
        expect(learn.status).to_have_text(lesson.turns[0][1])
        expect(learn.arrow).to_have_count(1)
        learn.solve(lesson.exercise("morabaraba"))
        expect(learn.status).to_have_text(f"Well done! {lesson.praise}")
        learn.follow("Next")
    expect(learn.heading).to_have_text("Time for a game!")
    expect(learn.link("Play Thabo")).to_have_attribute(
        "href", "index.html#opponent=ladder&from=course"
    )
    learn.follow("Go on")
    learn.solve(course.part_two[0].exercise("morabaraba"))
    learn.follow("Next")
    expect(learn.heading).to_have_text(sets_of("morabaraba")[0].title)
    learn.wait("ready").follow("Menu")

    expect(page.locator(".leg:visible [aria-current]")).to_have_attribute("data-stop", "set")
    note = page.evaluate("key => localStorage[key]", f"{NOTES}lesson:morabaraba")
    assert note == f"set={sets_of('morabaraba')[0].name}"
    learn.follow("Back along the trail")
    expect(page.locator(".leg:visible [data-done]")).to_have_count(len(course.part_one))


def test_the_ten_released_steps_still_earn_the_certificate(page, learn):
    learn.earn(f"lesson:oware:{lesson.name}" for lesson in course_of("oware").basics)
    learn.open("oware")

    for name, file in ("How to play", "rules.html"), ("Where it comes from", "history.html"):
        expect(learn.link(name)).to_have_attribute("href", file)
    learn.follow("Print a certificate")
    expect(page).to_have_title(re.compile("certificate"))


def test_a_step_on_the_tournament_board_draws_that_board_and_the_next_step_does_not(learn):
    learn.open("morabaraba", "lessons").follow("Slanting mills")
    learn.wait("ready").play("c3xd6")
    learn.expect_status("Well done!")
    expect(learn.board).to_have_attribute("data-lines", re.compile("a1-b2-c3"))

    learn.follow("Menu", "Continue")
    expect(learn.board).not_to_have_attribute("data-lines", re.compile("a1-b2-c3"))


def test_a_puzzle_that_needed_a_hint_is_offered_again_once_its_set_is_done(learn):
    first = sets_of("oware")[0]
    *solved, hard = first.puzzles
    learn.earn(f"puzzle:oware:{puzzle['position']}" for puzzle in solved)
    learn.open("oware", "puzzles")
    learn.page.wait_for_function("key => localStorage[key]", arg=f"{NOTES}learned:oware")

    learn.follow(first.title)
    learn.wait("ready").press("Hint").expect_status("Hint:")
    learn.solve(hard)
    learn.follow("Menu", "Puzzles")
    expect(learn.link(f"{first.title}, done")).to_be_visible()
    learn.follow("One more try")
    learn.solve(hard)
    learn.follow("Menu", "Puzzles")

    expect(learn.link("One more try")).to_be_hidden()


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
    page.wait_for_function("key => localStorage[key] == 'step=take'", arg=f"{NOTES}lesson:morris")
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
    learn.open("morris").follow("Puzzles")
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


def test_a_menu_left_open_overnight_shows_todays_puzzle_as_not_done(page, learn):
    page.clock.install(time=datetime(2027, 3, 1, 12))
    learn.open("oware", "puzzle=today").wait("ready")
    puzzles = (puzzle for level in puzzles_of("oware") for puzzle in level)
    today = learn.position
    learn.solve(next(puzzle for puzzle in puzzles if puzzle["position"] == today))
    learn.follow("Menu")
    expect(learn.link("Puzzle of the day, done")).to_be_visible()

    page.clock.fast_forward("24:00:00")

    expect(learn.link("Puzzle of the day")).to_be_visible()


def test_a_link_to_nothing_says_so_and_shows_the_menu(page, learn):
    for fragment in "step=jump", "puzzle=1-999", "level=4", "set=none", "trail=0", "constructor":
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
