"""The seats say who is playing, and turn to face two children across a table."""

import json

from playwright.sync_api import expect

from tests.browser.play import SAVES

LAST_MILL = "position=a1d1g4g7/b4c3e5/0/0/1"
GOLD, VIOLET = "rgb(255, 207, 64)", "rgb(217, 168, 255)"


def share_device(game):
    """Zoë is playing, and Sam has a picture here too."""
    game.page.goto(game.site_url)
    players = {"player-1": ("rocket", "Zoë"), "player-2": ("turtle", "Sam")}
    stored = {
        f"seeds-and-stones/{slot}/profile": json.dumps(
            {"version": 1, "picture": picture, "nickname": nickname}
        )
        for slot, (picture, nickname) in players.items()
    }
    game.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    game.page.evaluate("() => { sessionStorage['seeds-and-stones/playing'] = 'player-1' }")
    return game


def seat(game, place):
    return game.page.locator(f'[data-seat="{place}"]')


def sit_down(game):
    game.page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(game.page.locator("[data-facing]")).to_be_visible()
    return game.wait()


def test_on_a_laptop_each_seat_is_larger_than_the_sentence(game):
    game.open("morris", "opponent=relaxed")
    for width, height in [(1366, 650), (1024, 768)]:
        game.page.set_viewport_size({"width": width, "height": height})
        sentence = game.page.locator(".say").bounding_box()["height"]
        assert all(seat(game, each).bounding_box()["height"] > sentence for each in ("near", "far"))


def test_on_a_shared_device_a_child_sits_under_their_own_picture(game):
    share_device(game).open("oware", "opponent=relaxed")
    own = game.page.locator(".player-badge:visible img").get_attribute("style")
    expect(seat(game, "near").locator("img")).to_have_attribute("style", own)
    expect(game.page.locator('[data-store="1"] img')).to_have_attribute("style", own)
    game.page.goto(f"{game.site_url}morris/learn.html#step=place")
    expect(seat(game, "near").locator("img")).to_have_attribute("style", own)


def test_both_stores_keep_their_pictures_when_the_game_ends(game):
    game.open("oware", "opponent=relaxed").play("C").stop()
    expect(game.page.locator(".store-emblem:visible")).to_have_count(2)


def test_the_table_turns_to_the_mover_and_lights_in_their_colour(game):
    sit_down(game.open("oware", "opponent=friend").press("Face to face"))
    prompt, place = game.page.locator(".say"), game.board.bounding_box()
    expect(seat(game, "far")).to_have_css("rotate", "180deg")
    expect(game.point("a").locator(".numeral")).to_have_css("rotate", "180deg")
    for turn, pit, colour, rotation in [
        ("near", "C", GOLD, "none"),
        ("far", "b", VIOLET, "180deg"),
    ]:
        expect(seat(game, turn)).to_have_css("background-color", colour)
        expect(game.point(pit).locator(".numeral")).to_have_css("background-color", colour)
        expect(prompt).to_have_css("rotate", rotation)
        assert game.board.bounding_box() == place
        game.play(pit)

    game.press("Face to face", "Side by side").expect_status("Player 1, your turn.")
    expect(seat(game, "far")).to_have_css("rotate", "none")


def test_undo_waits_for_the_other_seat(game):
    sit_down(game.open("morris", "opponent=friend").press("Face to face")).play("d6")
    request, after = game.page.get_by_role("dialog"), game.position
    game.press("Undo")
    expect(request).to_contain_text("Dog, may Cat take that move back?")
    expect(request).to_have_css("rotate", "180deg")
    assert game.press("No").wait().position == after

    game.play("d2").enter("Undo")
    expect(request).to_contain_text("Cat, may Dog")
    expect(request).to_have_css("rotate", "none")
    game.enter("Yes, undo").expect_position(after)


def test_the_far_child_can_start_and_the_ending_names_them(game):
    share_device(game).open("morris", f"opponent=friend&{LAST_MILL}").press("Face to face")
    game.page.get_by_role("group", name="Across the table").get_by_role("radio").check()
    sit_down(game).expect_status("Sam, your turn.")
    game.reload().expect_status("Sam, your turn.")
    expect(seat(game, "far")).to_contain_text("Sam")
    game.play("g4-g1xc3").expect_status("Sam wins!")
    expect(game.page.locator("[data-result=won] img")).to_be_visible()

    stored = game.page.evaluate("() => ({ ...localStorage })")
    assert [key for key in stored if "/saves/" in key and not key.startswith(SAVES)] == []
    assert "Sam" not in json.dumps(game.saves) + game.page.url


def test_new_game_hands_its_rules_and_its_starter_on(game):
    game.open("morris").new_game("Face to face", "The other side starts", "No flying")
    sit_down(game).expect_status("Dog, your turn.")
    assert game.play("d6").saved_game().rules.name == "morris-no-flying"


def test_picking_the_other_childs_picture_changes_places_with_them(game):
    game.open("oware", "opponent=friend").enter("Face to face", "Dog")
    game.page.locator("[data-face-gallery]").get_by_role("button", name="Cat").press("Enter")
    sit_down(game)
    expect(game.page.locator(".seat-name")).to_have_text(["Cat", "Dog"])
