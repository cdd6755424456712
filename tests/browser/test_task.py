"""A task's page, the way back to it, and a code as a link."""

import pytest
from playwright.sync_api import expect

from py_engine.game import Game
from py_engine.learn.judge import right_move
from py_engine.progress.code import code_of
from site_src.content.puzzle_sets import sets_of
from tests.browser.classroom import answer, profiles, seat, switch
from tests.browser.hosting import visit_until_offline_ready
from tests.browser.play import GamePage
from tests.engine.browser_tab import nearly_won_in
from tests.engine.referee import drain

TASK = "task.html#do=set:oware:take-1,beat:oware:ladder-3&extra=lesson:morris:place&title=%3Cb%3E2"
CODE = code_of(["lesson:oware:sow", "star:ladder-1", "played:oware"])


def expect_ticks(page, *kinds):
    page.locator("main.task[data-state]").wait_for()
    expect(page.locator("[data-award][data-done]")).to_have_count(len(kinds))
    for kind in kinds:
        expect(page.locator(f"[data-kind={kind}][data-done]")).to_be_visible()


def test_the_green_button_leads_through_a_task_and_each_player_has_their_own_ticks(game, site_url):
    page = game.page
    link = "opponent=ladder-3&from=task"
    game.store(nearly_won_in("oware", "ladder-3", origin="casual", link=link))
    seat(page, site_url, profiles("Ama", "Ben"))
    page.goto(site_url + TASK)
    watching = page.context.new_page()
    watching.goto(site_url + TASK)
    answer(watching, "Ama (Cat)")
    green = page.locator("main .primary:visible")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>2")

    green.click()
    for puzzle in sets_of("oware")[0].puzzles:
        start = Game.start("oware", puzzle["position"])
        game.expect_position(start.position)
        game.reload().click(drain(right_move(puzzle, start, ""))[0])
        green.click()
    expect_ticks(page, "set")
    green.click()
    game.wait().play("F").press("More", "Undo").wait().play("F")
    green.click()

    for tab in (page, watching):
        expect_ticks(tab, "set", "beat")
    expect(page.get_by_role("status")).to_contain_text("All done!")
    expect(green).to_have_text("My code")
    switch(page, "Ben (Dog)")
    expect_ticks(page)
    page.goto(site_url + "task.html")
    expect(page.locator("[data-award]")).to_have_count(3)


def test_a_link_that_was_cut_short_says_so(page, site_url):
    page.goto(site_url + "task.html")
    expect(page.get_by_role("status")).to_contain_text("no task here yet")
    page.goto(site_url + "task.html#do=played:oware,lesson:ow")

    expect(page.get_by_role("status")).to_contain_text("“lesson:ow”")
    expect(page.locator("[data-award]")).to_have_count(0)


@pytest.mark.cold
def test_a_task_is_done_offline(new_context, site_url):
    context = new_context(service_workers="allow")
    page = visit_until_offline_ready(context, site_url)
    context.set_offline(True)
    page.goto(site_url + "task.html#do=lesson:oware:sow")
    page.get_by_role("link", name="Start").click()
    GamePage(page).wait().play("A").root.get_by_role("link", name="Next").click()

    expect_ticks(page, "lesson")


def test_a_code_link_says_what_it_adds_and_to_whom_and_waits_for_a_yes(game, site_url):
    page = game.page
    seat(page, site_url, profiles("Ama", "Ben"))
    page.goto(f"{site_url}index.html#code={CODE.lower()}")
    answer(page, "Ben (Dog)")
    question = page.get_by_role("dialog", name="Add this code?")
    expect(question.get_by_role("listitem")).to_have_text(["1 star", "1 lesson", "1 finished game"])
    expect(question).to_contain_text("It will be added to:Ben")

    game.press("Switch player")
    answer(page, "Ama (Cat)")
    expect(question).to_contain_text("It will be added to:Ama")
    assert game.saves == {}
    page.click('[data-action="add-code"]')

    expect(question).to_contain_text("Your progress is back.")
    assert len(game.saves) == 3
    assert page.url == f"{site_url}index.html"


def test_a_bad_code_link_adds_nothing_and_a_new_guest_can_type_a_code_at_home(game, site_url):
    page = game.page
    page.goto(f"{site_url}index.html#code={CODE[:-1]}")
    expect(page.get_by_role("dialog")).to_contain_text("too short")
    expect(page.locator('[data-action="add-code"]')).to_be_hidden()

    game.close_dialogs().press("Sharing this device", "Guest", "Have a code?")
    page.get_by_label("Have a code?").fill(f"{site_url}index.html#code={CODE}")
    game.press("Use this code")

    expect(page.locator("[data-code]")).to_have_text(CODE)
    assert game.saves == {}
    kept = page.evaluate("Object.keys(sessionStorage)")
    assert sum("guest/saves/award" in key for key in kept) == 3
