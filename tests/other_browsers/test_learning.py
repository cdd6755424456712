"""A lesson, a task and a study, each with no text cut off."""

from selenium.webdriver import Keys

from py_engine import Game
from py_engine.progress.code import awards_in
from tests.browser.clipping import CLIPPED

TASK = "task.html#do=lesson:oware:sow,lesson:morris:place&extra=beat:oware:ladder-3&title=Week%202"
# Player 1's third move lets a mill be made.
BLUNDER = ["d6", "a1", "f4", "d1", "b2", "g1xb2", "c3"]
LIT = "[data-moves] [aria-current]"


def look_at(visitor, name):
    visitor.photograph(name)
    assert visitor.driver.execute_script(f"return ({CLIPPED})()") == []


def test_a_lesson_corrects_a_wrong_move_praises_the_right_one_and_is_ticked(visitor):
    visitor.open("oware/learn.html#step=take")
    start = visitor.settled()
    look_at(visitor, "lesson")

    assert visitor.play("F") == start
    assert visitor.play("E")[0] == "over"
    visitor.expect_words("[role=status]", "Well done!")
    look_at(visitor, "lesson-solved")

    visitor.find("[data-up]").click()
    visitor.reload().find('.leg [href="#step=take"][data-done]')
    look_at(visitor, "trail")


def test_a_task_leads_to_its_lesson_and_back_and_is_handed_in_as_a_code(visitor):
    visitor.open(TASK)
    visitor.find("main[data-state=ready]")
    visitor.follow("[data-continue]")
    assert visitor.play("A")[0] == "over"
    visitor.follow('[data-action="next"]')

    assert visitor.find("[data-done]").get_attribute("data-award") == "lesson:oware:sow"
    look_at(visitor, "task")
    visitor.act("code")
    assert awards_in(visitor.find(".code[data-code]").text) == {"lesson:oware:sow"}
    look_at(visitor, "task-code")


def test_a_study_takes_a_variation_and_a_comment_keeps_them_and_draws_its_graph(visitor):
    visitor.open(f"morris/index.html#view=study&moves={','.join(BLUNDER)}")
    visitor.expect_words(LIT, "c3")
    visitor.press(Keys.HOME)
    visitor.expect_words(LIT, "The start")
    visitor.act("step-on")
    visitor.expect_words(LIT, "d6")
    variation = ["ready", Game.replay("morris", None, ["d6", "g7"]).position]
    assert visitor.play("g7") == variation
    visitor.act("study-more", "comment")
    visitor.find("[data-study-comment] textarea").send_keys("A corner.")
    visitor.act("keep-comment")
    visitor.expect_words("[data-moves]", "A corner.")

    visitor.reload().expect_words(LIT, "g7")
    visitor.expect_words("[data-moves]", "A corner.")
    assert visitor.settled() == variation
    visitor.act("computer")
    visitor.find("[data-marks] > *")
    look_at(visitor, "study")
