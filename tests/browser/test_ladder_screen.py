"""The ladder, as a child meets it."""

import pytest
from playwright.sync_api import expect

from site_src.content.cast import CASTS
from tests.engine.browser_tab import WINNING_MOVES, nearly_won, nearly_won_in


def test_a_character_greets_speaks_when_captured_from_and_goes_back_to_their_line(game):
    abla, above = CASTS["oware"][2], game.page.locator("[data-flavour]")
    game.open("oware", "opponent=ladder-3&position=1-1-4-4-4-1-1-4-4-4-4-4-6-6-S")
    expect(above).to_have_text(f"Abla: “{abla.greeting} {abla.line}”")
    board = game.board.bounding_box()

    game.play("F")
    expect(above).to_contain_text(abla.when_captured)
    assert game.board.bounding_box() == board
    game.press("Undo").wait().play("A")
    expect(above).to_have_text(f"Abla: “{abla.line}”")


def test_a_page_fetches_only_its_own_faces(game):
    asked = []
    game.page.on("request", lambda request: asked.append(request.url))
    with game.page.expect_response("**/oware.faces-*.svg") as sheet:
        game.open("oware", "opponent=ladder")

    assert sheet.value.ok
    assert [url for url in asked if ".faces" in url] == [sheet.value.url]


def test_new_game_leads_to_the_ladder_and_relaxed_is_one_tap_from_it(game):
    game.open("morris").new_game("The ladder")
    expect(game.button("Livia")).to_have_attribute("aria-pressed", "true")

    game.press("Relaxed").wait()
    expect(game.page.locator(".seat").get_by_text("Relaxed")).to_be_visible()


def test_a_short_game_makes_the_ladder_practice_until_practice_is_switched_off(game):
    game.open("oware", "opponent=ladder&rules=oware-to-10").press("New game", "The ladder")
    expect(game.button("Practice")).to_have_attribute("aria-pressed", "true")
    expect(game.button("Kofi")).to_have_accessible_name("Kofi")

    game.press("Practice")
    expect(game.button("Kofi")).to_have_accessible_name("Kofi (locked)")
    assert game.press("Play").wait().play("A").saved_game().rules.name == "oware"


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


def test_a_locked_face_points_at_the_open_one_and_can_be_met_only_in_practice(game):
    last = CASTS["morabaraba"][-1]
    game.open("morabaraba", state=None).press(last.name)
    expect(game.page.get_by_text("Beat Thabo first")).to_be_visible()
    game.page.wait_for_function("() => history.state")  # The engine's answer draws it again.
    expect(game.button("Thabo")).to_have_attribute("data-pointed", "")
    expect(game.button("Thabo")).to_have_attribute("aria-pressed", "true")

    game.press("Practice", "Play").wait().play("d6")
    expect(game.page.locator("[data-practice]")).to_be_visible()
    shade = tuple(bytes.fromhex(last.shade[1:]))
    expect(game.page.locator('[data-point] [data-side="2"]')).to_have_css("color", f"rgb{shade}")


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


@pytest.mark.parametrize("name", CASTS)
def test_beating_the_last_opponent_is_celebrated_and_earns_that_ladder_s_certificate(game, name):
    last = CASTS[name][-1]
    game.store(nearly_won_in(name, last.opponent)).open(name).play(WINNING_MOVES[name])

    expect(game.page.get_by_role("dialog", name=f"You beat {last.name}!")).to_be_visible()
    expect(game.page.locator(".parting")).to_contain_text(last.when_losing)
    game.page.get_by_role("link", name="Print a certificate").click()
    expect(game.page.locator(".deed")).to_contain_text(f"to {last.name},")
