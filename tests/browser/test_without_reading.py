"""What a child who cannot read is shown or told in place of words."""

import pytest
from playwright.sync_api import expect

from py_engine.progress.code import code_of
from tests.browser.access.voices import give_voices, spoken
from tests.engine.browser_tab import saved_match

LONGEST_TASK = (
    "do=lesson:morris:two,set:morris:take-the-threat-1,played:morris,set:oware:lap-1,"
    "beat:oware:ladder-10&extra=lesson:morabaraba:shuttle"
)


def test_a_blocked_side_is_marked_and_the_characters_last_word_is_heard(game):
    give_voices(game.page)
    game.open("morris", "opponent=ladder-1&speak=on&position=a7b4d2g7/a1a4d1g1/0/0/1")
    game.root.locator("[data-action=speak]").wait_for()
    game.play("g7-g4")

    last_word = game.root.locator(".parting").text_content()
    assert game.marked("stuck") == ["a1", "a4", "d1", "g1"]
    expect(game.root.locator("[data-narration]")).to_contain_text(last_word)
    assert spoken(game.page).count(last_word) == 1
    game.press("More", "Undo").wait("ready")
    assert game.marked("stuck") == []


@pytest.mark.parametrize("address", [f"task.html#{LONGEST_TASK}", "oware/learn.html"])
def test_the_main_button_is_in_sight_and_the_footers_links_are_not(game, address):
    page = game.page
    page.goto(f"{game.site_url}fr/{address}")
    for width, height in (320, 568), (667, 331), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        main = page.locator("main .primary:visible").bounding_box()
        assert main["y"] + main["height"] <= height, width
        assert page.locator("footer").bounding_box()["y"] >= height, width


def test_the_list_of_games_starts_with_three(game):
    saves = {key: text for name in "abcde" for key, text in saved_match(name, moves="d6").items()}
    game.store(saves).open("morris").other_things("Your games")
    rows = game.root.locator("[data-game-list] li:visible")
    expect(rows).to_have_count(3)

    game.enter("Older games")
    expect(rows).to_have_count(5)
    expect(rows.nth(3).get_by_role("button").first).to_be_focused()


def test_a_child_with_a_code_meets_one_field_and_then_the_way_out(game):
    game.page.goto(game.site_url)
    dialog = game.press("Have a code?").root.get_by_role("dialog")
    main = dialog.locator(".primary")
    expect(dialog.locator("p:visible:not(:empty)")).to_have_count(0)
    dialog.get_by_role("textbox").fill(code_of(["lesson:oware:sow"]))
    main.click()

    expect(main).to_have_text("Close")
