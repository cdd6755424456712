"""Hints, the recap, the counting helper and the whiteboard."""

from playwright.sync_api import expect

from tests.browser.play import GamePage, position_after

LAP = "0-1-0-2-13-1-1-2-0-1-4-6-9-8-S"


def labels(game):
    pairs = "all => all.map(pit => [pit.dataset.point, pit.lastElementChild.dataset.label])"
    return {pit: text for pit, text in game.page.locator(".pit").evaluate_all(pairs) if text}


def test_a_hint_points_at_the_piece_its_destination_and_then_its_victim(game):
    start = "a1b6d1g4/b4c3e5/0/0/1"
    game.open("morris", f"opponent=thinking&position={start}").press("Hint").expect_status("Hint:")
    assert (game.marked("hint"), game.position) == (["g1", "g4"], start)

    game.reload()
    expect(game.button("Hint")).to_have_accessible_name("Hint 2")
    game.press("Hint").expect_status("Hint:")
    expect(game.button("Hint")).to_have_accessible_name("Hint 2")
    game.click("b4")
    game.expect_status("Hint:")

    game.click("g4-g1")
    expect(game.page.locator(".pointers .tap")).to_be_visible()
    (victim,) = game.marked("hint")
    game.play(victim).wait("over")
    expect(game.status).not_to_contain_text("Hint:")


def test_a_teachers_link_sets_the_help(game):
    game.open("oware", "opponent=friend&hints=off&helper=off").point("A").hover()

    expect(game.button("Hint")).to_be_hidden()
    assert labels(game) == {}


def test_a_finished_game_is_recapped_studied_and_played_again(game):
    start = "a1d1g4g7/b4c3e4/0/0/2"
    game.open("morris", f"opponent=friend&position={start}").play("e4-e5 g4-g1xc3")
    expect(game.page.get_by_role("row", name="Mills")).to_have_text("1Mills0")
    final = game.position

    game.study().press("1 e4-e5").expect_status("Move 1 of 2.")
    game.expect_position(position_after("morris", "e4-e5", start))
    game.press("Done").expect_position(final)
    game.press("Play again").wait("ready").expect_position(start)


def test_the_helper_counts_a_lap_on_hover_and_an_opposing_pit_on_focus(game):
    game.open("oware", f"opponent=friend&position={LAP}").point("E").hover()
    counted = {pit: str(number) for number, pit in enumerate("bcdefABCD", start=3)}
    assert labels(game) == counted | {"F": "1, 12", "a": "2, 13", "E": "skip"}
    assert game.marked("count") == game.marked("captures") == ["a"]
    game.expect_status("That takes 3 seeds!")

    game.point("E").focus()
    game.page.keyboard.press("ArrowUp")
    assert labels(game) == {"c": "1", "d": "2"}


def test_on_a_touch_screen_one_tap_previews_and_a_second_sows(new_context, site_url):
    game = GamePage(new_context(has_touch=True).new_page(), site_url)
    game.open("oware", "opponent=friend")
    for pit, last in (("a", "e"), ("B", "F"), ("A", "E")):
        game.point(pit).tap()
        assert (game.marked("count"), game.position) == ([last], position_after("oware", ""))
    game.point("A").tap()

    game.expect_position(position_after("oware", "A"))


def test_guess_first_asks_where_the_last_seed_lands_and_then_counts(game):
    game.open("oware", "opponent=friend").press("More", "Counting helper").choose("Guess first")
    game.reload().click("C")
    game.expect_status("Where will the last one land?")
    assert labels(game) == {}
    game.click("a")
    expect(game.point("a").locator(".tally")).to_have_attribute("data-label", "4")
    game.expect_status("Yes, you counted right!")
    assert game.marked("guess") == game.marked("count") == ["a"]
    game.page.locator(".store").first.click()  # a tap skips the wait

    game.wait().click("b c")
    game.expect_status("Not quite.")
    assert (game.marked("guess"), game.marked("count")) == (["c"], ["f"])
    assert game.position == position_after("oware", "C b")


def test_a_whiteboard_sows_one_seed_at_a_time(game):
    game.open("oware", "opponent=friend&view=whiteboard").click("A")
    for number, pit in enumerate("BCDE", start=1):
        expect(game.point(pit).locator(".numeral")).to_have_text("4")
        game.press("Next seed")
        expect(game.point(pit).locator(".numeral")).to_have_text("5")
        assert len(labels(game)) == number
    game.press("Next seed").wait("ready")


def test_study_hard_on_another_tap_leaves_no_busy_board(game):
    def tap_at_once(*actions):
        tap = "(name) => document.querySelector(`[data-action=${name}]`).click()"
        game.page.evaluate(f"(names) => names.forEach({tap})", actions)

    game.open("morris", "opponent=friend&moves=d6,d2,stop", "over")
    game.page.locator("[data-extras]").wait_for(state="detached")
    game.press("Look back")
    tap_at_once("leave", "review")
    game.wait("ready").expect_status("Move 2 of 2.")

    game.press("Done").expect_status("You stopped early")
    tap_at_once("undo-ending", "review")
    game.wait("ready").expect_status("Move 2 of 2.")
