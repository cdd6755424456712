"""One browser, many children."""

import json
from pathlib import Path

from playwright.sync_api import expect

from site_src.content.pictures import PICTURES
from tests.browser.classroom import (
    EVERYTHING,
    SITE,
    answer,
    badge,
    expect_playing,
    let_frames_store,
    picker,
    profiles,
    saves_of,
    seat,
    switch,
    tile,
)
from tests.browser.play import GamePage, position_after
from tests.browser.test_layout import assert_fits
from tests.browser.test_saving import DENY_STORAGE, FILL_STORAGE
from tests.engine.browser_tab import Tab, awarded

SAMPLES = Path(__file__).parents[1] / "samples"
CODE, *_ = json.loads((SAMPLES / "codes-v1.json").read_text("utf-8"))
TEACHERS_LINK = "opponent=friend&hints=off"
ON_DEVICE = "() => ({ ...localStorage })"


def add_player(root, picture, nickname=""):
    picker(root).get_by_role("button", name="Add a player").click()
    root.get_by_role("radio", name=picture).check()
    root.get_by_label("Nickname").fill(nickname)
    root.get_by_label("Nickname").press("Enter")


def test_a_second_child_gets_their_own_game_and_settings_from_the_same_link(game):
    page = game.page
    game.open("morris", TEACHERS_LINK).play("d6 d2").press("More", "Sound")
    expect(game.button("Sound")).to_have_attribute("aria-pressed", "true")
    expect(badge(page)).to_have_count(0)
    game.press("Switch player")
    expect(picker(page)).to_contain_text("so far belong to Cat")
    with page.expect_event("load"):
        add_player(page, "Rocket", " <b>Zo\u0065\u0308 \u202e M ")

    expect_playing(page, "<b>Zo\u00eb M (Rocket)")
    game.wait().play("a1").expect_position(position_after("morris", "a1"))
    expect(game.button("Hint")).to_be_hidden()
    assert_fits(page)
    game.press("More")
    expect(game.button("Sound")).to_have_attribute("aria-pressed", "false")
    with page.expect_download() as download:
        game.press("Other things", "Progress file", "Save to a file").close_dialogs()
    assert download.value.suggested_filename == "seeds-and-stones-progress-rocket.json"
    [match] = json.loads(download.value.path().read_text())["saves"].values()
    assert match["moves"] == "a1"

    switch(page, "Cat")
    assert game.wait().position == position_after("morris", "d6 d2")


def test_a_guest_keeps_their_game_between_pages_and_leaves_nothing_behind(game):
    page = game.page
    page.goto(game.site_url)
    game.press("Sharing this device", "Guest")
    expect(badge(page)).to_be_focused()
    game.open("oware", TEACHERS_LINK).play("A f")
    page.get_by_role("link", name="Games", exact=True).click()
    expect_playing(page, "Guest")

    assert game.open("oware", TEACHERS_LINK).position == position_after("oware", "A f")
    expect_playing(page, "Guest")
    assert_fits(page)
    assert page.evaluate(ON_DEVICE) == {f"{SITE}playing": "guest"}
    page.goto(game.site_url)
    game.press("Guest is playing", "Cat")
    assert page.evaluate(ON_DEVICE) == {}
    assert set(page.evaluate(EVERYTHING)) == {f"{SITE}playing", f"{SITE}visit"}


def test_a_guests_new_tab_does_not_fall_to_the_owner(game):
    game.open("morris", TEACHERS_LINK).play("d6 d2").press("More", "Switch player")
    answer(game.page, "Guest")
    owners = game.saves
    other = GamePage(game.page.context.new_page(), game.site_url).open("morris", TEACHERS_LINK)
    expect(tile(other.page, "Guest")).to_be_focused()
    other.press("Close").play("a1").expect_position(position_after("morris", "a1"))
    assert game.saves == owners

    badge(other.page).click()
    answer(other.page, "Cat")
    assert other.wait().position == position_after("morris", "d6 d2")


def test_a_second_guest_starts_empty_and_closing_the_list_carries_on(game):
    page = game.page
    page.goto(game.site_url)
    game.press("Sharing this device", "Guest")
    game.open("morris", TEACHERS_LINK).play("d6").press("Guest is playing")
    expect(picker(page).get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Enter")
    game.play("d2").expect_position(position_after("morris", "d6 d2"))

    switch(page, "New guest")
    assert game.wait().position == position_after("morris", "")
    assert "d6 d2" not in str(page.evaluate(EVERYTHING))


def test_a_page_that_wakes_after_its_guest_has_left_opens_for_the_next(game):
    page = game.page
    page.goto(game.site_url)
    game.press("Sharing this device", "Guest")
    game.open("morris", TEACHERS_LINK).play("d6")
    # A frame of the same site shares the tab's storage, as a later page of the tab would.
    page.evaluate(
        "src => document.body.append(Object.assign(document.createElement('iframe'), { src }))",
        game.site_url,
    )
    with page.expect_event("load"):
        GamePage(page, frame=page.frame_locator("iframe")).enter("Guest is playing", "New guest")

    assert game.wait().position == position_after("morris", "")


def test_a_new_tab_asks_on_every_page_and_touches_no_saves_until_it_is_answered(game):
    page = game.page
    stored = profiles("Ama", "Ben") | saves_of(2, awarded("star:ladder-1"))
    stored[f"{SITE}playing"] = "player-2"
    seat(page, game.site_url, stored)
    page.goto(game.site_url + "grown-ups/index.html")
    expect(game.button("Erase progress")).to_be_visible()
    expect(picker(page)).to_be_hidden()
    for address in ("index.html", "oware/learn.html", "morabaraba/index.html"):
        page.goto(game.site_url + address)
        expect(tile(page, "Ben (Dog)")).to_be_focused()
    expect(page.locator("[data-rung][data-star]")).to_have_count(0)
    link = "opponent=friend&moves=d6,d2&hints=off"
    game.open("morris", link)
    assert page.evaluate(ON_DEVICE) == stored

    answer(page, "Ama (Cat)")
    assert page.url.endswith(f"#{link}")
    assert game.wait().play("a1").saved_game().moves == ("d6", "d2", "a1")


def test_closing_the_question_means_playing_as_a_guest(game):
    page = game.page
    seat(page, game.site_url, profiles("Ama"))
    game.open("morris", TEACHERS_LINK)
    expect(picker(page)).to_be_visible()
    page.keyboard.press("Escape")
    game.play("d6").reload().play("d2").expect_position(position_after("morris", "d6 d2"))

    expect_playing(page, "Guest")
    assert page.evaluate(ON_DEVICE) == profiles("Ama") | {f"{SITE}playing": "guest"}


def test_a_frame_asks_at_the_first_tap_or_key_which_makes_no_move(embed, tmp_path):
    game = embed(f"morris/index.html#{TEACHERS_LINK}", folder=let_frames_store(tmp_path)).wait()
    page, frame = game.page, game.root
    for first_input in (
        lambda: game.point("d6").dblclick(),
        lambda: game.point("d6").press("Enter"),
    ):
        frame.locator("html").evaluate(
            "(_, stored) => { Object.assign(localStorage, stored); sessionStorage.clear() }",
            profiles(*[""] * len(PICTURES)) | {f"{SITE}playing": "player-2"},
        )
        page.evaluate("() => scrollTo(0, 0)")
        page.reload()
        expect_playing(game.wait().root, "Guest")
        expect(picker(frame)).to_be_hidden()
        expect(page.locator("input")).to_be_focused()
        assert page.evaluate("() => scrollY") == 0

        first_input()
        expect(tile(frame, "Dog")).to_be_focused()
        game.press("Close").play("a1").expect_position(position_after("morris", "a1"))


def test_three_children_who_add_themselves_to_a_new_browser_are_three_players(game):
    page = game.page
    game.open("morris").press("More", "Switch player")
    add_player(page, "Rocket")
    page.goto(game.site_url)
    expect_playing(page, "Rocket")
    for picture in ("Cat", "Dog"):
        badge(page).click()
        add_player(page, picture)
        expect_playing(page, picture)

    badge(page).click()
    expect(picker(page).locator(".player-tile")).to_have_text(["Cat", "Dog", "Rocket", "Guest"])


def test_the_first_child_to_be_added_may_have_the_cat(page, site_url):
    page.goto(site_url)
    GamePage(page).press("Sharing this device")
    add_player(page, "Cat", "Ama")

    badge(page).click()
    expect(picker(page).locator(".player-tile")).to_have_text(["Ama", "Guest"])


def test_two_tabs_keep_their_own_players_and_an_erased_one_stays_erased(game):
    page = game.page
    seat(page, game.site_url, profiles("Ama", "Ben", "Cy"))
    answer(game.open("morris", TEACHERS_LINK).page, "Ama (Cat)")
    other = page.context.new_page()
    other.goto(game.site_url)
    picker(other).get_by_role("button", name="Ben").click()
    game.wait().play("d6").reload().play("d2")
    expect_playing(page, "Ama (Cat)")
    expect_playing(other, "Ben (Dog)")
    assert game.saved_game().moves == ("d6", "d2")

    other.get_by_role("link", name="For grown-ups").click()
    other.get_by_label("Whose progress?").select_option(label="Ama (Cat)")
    GamePage(other).press("Erase progress")
    expect(other.locator("[data-confirm]")).to_contain_text("Erase Ama (Cat), with all")
    GamePage(other).press("Yes, erase it")

    expect(picker(page)).to_contain_text("That player was erased.")
    game.press("Close").wait().play("a1")
    expect_playing(page, "Guest")
    left = page.evaluate("() => Object.keys(localStorage).sort()")
    assert left == [f"{SITE}player-2/profile", f"{SITE}player-3/profile", f"{SITE}playing"]


def test_erasing_everyone_mid_game_leaves_one_new_player(game):
    page = game.page
    seat(page, game.site_url, profiles("Ama", "Ben") | saves_of(2, awarded("star:ladder-1")))
    answer(game.open("morris", TEACHERS_LINK).page, "Ama (Cat)")
    game.wait().play("d6")
    other = page.context.new_page()
    other.goto(game.site_url + "grown-ups/index.html")
    GamePage(other).press("Erase progress", "Yes, erase it")

    game.expect_position(position_after("morris", ""))
    expect(badge(page)).to_have_count(0)
    assert [key for key in page.evaluate(EVERYTHING) if "player-2" in key or "profile" in key] == []
    assert game.wait().play("a1").saved_game().moves == ("a1",)


def test_the_fortieth_picture_goes_to_one_child_and_a_forty_first_may_be_a_guest(page, site_url):
    seat(page, site_url, profiles(*[""] * (len(PICTURES) - 1)))
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site_url)
        picker(tab).get_by_role("button", name="Add a player").click()
        expect(tab.get_by_role("radio")).to_have_count(1)
    page.keyboard.press("Enter")
    expect_playing(page, "Anchor")
    other.wait_for_function("() => Object.keys(localStorage).length > 40")
    other.keyboard.press("Enter")
    expect(other.locator("[data-profile]")).to_contain_text("just taken that picture")

    GamePage(page).press("Anchor is playing", "Add a player")
    expect(picker(page)).to_contain_text("Every picture is taken. Play as a guest")
    expect(picker(page).locator(".player-tile")).to_have_count(41)


def test_stored_profiles_open_and_a_damaged_one_gets_a_spare_picture(page, site_url):
    stored = json.loads((SAMPLES / "players-v1.json").read_text("utf-8"))
    seat(page, site_url, stored | {f"{SITE}player-torn/profile": '{"pict'})
    page.goto(site_url)

    expect(picker(page).locator(".player-tile")).to_have_text(["Cat", "Dog", "Zoë", "Guest"])
    expect(picker(page).get_by_role("button", name="Zoë (Rocket)")).to_be_focused()


def test_a_browser_that_denies_storage_says_that_it_cannot_keep_players(page, site_url):
    page.add_init_script(DENY_STORAGE + ";" + DENY_STORAGE.replace("local", "session"))
    page.goto(site_url)
    GamePage(page).press("Sharing this device", "Guest")
    expect(picker(page)).to_contain_text("cannot change players")
    add_player(page, "Dog")

    expect(page.locator("[data-profile]")).to_contain_text("cannot save a player")


def test_a_full_browser_gives_up_its_last_views_and_no_progress(page, site_url):
    star = saves_of(2, awarded("star:ladder-1"))
    last_view = {f"{SITE}player-2/notes/views:morris": "x" * 2000}
    seat(page, site_url, profiles("", "") | star | last_view)
    page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    page.goto(site_url)
    add_player(page, "Rocket")

    expect_playing(page, "Rocket")
    keys = page.evaluate("() => Object.keys(localStorage)")
    assert {*star, *last_view}.intersection(keys) == {*star}


def test_a_code_from_paper_brings_back_the_ladder_and_the_lessons(game):
    page = game.page
    game.open("morabaraba", state=None).press("More", "Progress code")
    dialog = page.get_by_role("dialog", name="Progress code")
    expect(dialog).to_contain_text("Finish a lesson or a game")
    for typed, words in [
        (CODE[1] + CODE[0] + CODE[2:], "not quite right"),
        (CODE.lower().replace("-", " ").replace("8", "b"), "Your progress is back."),
    ]:
        dialog.get_by_role("textbox").fill(typed)
        page.keyboard.press("Enter")
        expect(dialog).to_contain_text(words)

    newer = Tab().ask("enter_code", text=CODE)["code"]
    expect(dialog.locator("[data-code]")).to_have_text(newer)
    expect(page.locator("[data-rung][data-star]")).to_have_count(3)
    page.goto(game.site_url + "oware/learn.html")
    expect(page.locator(".leg [data-done]")).to_have_count(2)
    game.press("Progress code")
    expect(page.locator("[data-code]")).to_have_text(newer)


def test_a_friends_link_leaves_nothing_in_the_saves_of_the_next_child(game):
    page = game.page
    seat(page, game.site_url, profiles("Ama", "Ben"))
    game.open("morris", "opponent=friend&by=link&moves=d6,d2", state=None)
    with page.expect_event("load"):
        picker(page).get_by_role("button", name="Ama").click()
    game.wait().play("f4")
    switch(page, "Ben (Dog)")

    assert game.wait().position == position_after("morris", "d6 d2")
    assert [key for key in page.evaluate(EVERYTHING) if "player-2/saves" in key] == []
