"""The ladder, as a child meets it."""

from playwright.sync_api import expect

from tests.engine.browser_tab import nearly_won


def test_a_character_at_the_oware_board_does_not_talk_of_mills(game):
    game.open("oware", "opponent=ladder-3")
    expect(game.page.locator(".seat").get_by_text("Sipho")).to_be_visible()
    expect(game.page.locator("[data-flavour]")).to_be_hidden()


def test_a_win_earns_a_star_and_opens_the_next_opponent(game):
    game.store(nearly_won("late", "ladder-1")).open("morabaraba", state=None)
    game.wait().play("g4-g1xc3").expect_status("You won a star. Naledi is ready!")
    expect(game.root.locator("[data-table]")).to_have_attribute("data-ending", "star")
    game.press("Next opponent").wait("ready")
    expect(game.page.locator("[data-flavour]")).to_contain_text("Naledi: “")
    expect(game.page.locator("[data-practice]")).to_be_hidden()

    game.page.goto(game.site_url)
    game.open("morabaraba", state=None)
    expect(game.button("Thabo")).to_have_accessible_name("Thabo (star won)")
    expect(game.button("Naledi")).to_have_attribute("aria-pressed", "true")
    expect(game.button("Sipho")).to_have_accessible_name("Sipho (locked)")


def test_a_locked_opponent_can_be_met_only_in_practice(game):
    game.open("morabaraba", state=None).press("Induna")
    expect(game.page.get_by_text("Beat Nomvula first")).to_be_visible()
    game.button("Play").click(force=True)
    expect(game.board).to_be_hidden()

    game.press("Practice", "Play").wait().play("d6")
    expect(game.page.locator("[data-practice]")).to_be_visible()
    expect(game.page.locator('[data-point] [data-side="2"]')).to_have_css(
        "color", "rgb(220, 196, 255)"
    )


def test_the_ladder_is_climbed_by_the_chosen_rules(game):
    game.open("morabaraba", state=None).new_game("The ladder", "The stuck player loses")
    game.press("Play").wait().play("d6")

    assert game.saved_game().rules.name == "morabaraba-full-board-loses"


def test_a_reload_stays_on_the_ladder_that_new_game_led_to(game):
    game.open("morabaraba", "opponent=ladder").play("d6").new_game("The ladder")
    game.page.wait_for_function("() => history.state.screen.kind === 'ladder'")
    game.page.reload()

    expect(game.other_things("Your games").button("Thabo 2 moves")).to_be_visible()
    expect(game.board).to_be_hidden()


def test_beating_induna_is_celebrated(game):
    game.store(nearly_won("top", "ladder-10")).open("morabaraba").play("g4-g1xc3")

    expect(game.page.get_by_role("dialog", name="You beat Induna!")).to_be_visible()
