"""The home page: three pictures, each with one main button."""

from playwright.sync_api import expect

from tests.browser.classroom import SITE, badge, picker


def card(page, game_name):
    return page.locator(f".card[data-game={game_name}]")


def test_all_three_games_are_in_sight_on_a_small_screen_and_a_picture_is_its_main_button(game):
    page = game.page
    for language in ("fr/", "es/", ""):
        page.goto(game.site_url + language)
        expect(page.locator(".card .primary:visible")).to_have_count(3)
        for width, height in (667, 331), (844, 390), (800, 600), (390, 750):
            page.set_viewport_size({"width": width, "height": height})
            cards = page.locator(".cards").bounding_box()
            assert cards["y"] + cards["height"] <= height, (language, width)

    box = card(page, "oware").locator(".picture").bounding_box()
    page.mouse.click(box["x"] + 20, box["y"] + 20, delay=20)
    expect(page).to_have_url(game.site_url + "oware/index.html")


def test_the_main_button_continues_this_childs_game_or_lesson_and_nobody_elses(game):
    page = game.page
    position = game.open("oware").play("A").position
    page.evaluate(
        "key => localStorage.setItem(key, 'step=mill')", f"{SITE}player-1/notes/lesson:morris"
    )
    page.goto(game.site_url)
    main = page.locator(".card .primary:visible")
    expect(main).to_have_text(["Play", "Continue", "Continue"], use_inner_text=True)
    assert main.nth(1).evaluate("link => link.href").endswith("morris/learn.html#step=mill")
    places = card(page, "morris").get_by_role("link")
    expect(places).to_have_text(["Play", "Two players", "Continue"], use_inner_text=True)

    game.press("Sharing this device", "Guest")
    expect(main).to_have_text(["Play"] * 3, use_inner_text=True)
    badge(page).click()
    picker(page).get_by_role("button", name="Cat").click()
    main.last.click()
    game.expect_position(position)


def test_the_front_door_opens_in_the_language_that_was_chosen(page, site_url):
    for chosen, code in (("Español", "es"), ("English", "en")):
        page.goto(site_url + "fr/")
        page.get_by_role("link", name=chosen).click()
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.goto(site_url)
        expect(page.locator("html")).to_have_attribute("lang", code)
