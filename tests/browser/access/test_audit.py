"""Every page, and every state of a screen, passes axe-core and fits a narrow or zoomed window."""

import pytest
from playwright.sync_api import expect

from site_src.content.site_map import pages
from tests.browser.access.audit import AXE, AXE_ON_SCREEN, EVERY_RULE, SPILLS

LAST_MILL = "position=a1d1g4g7/b4c3e5/0/0/1"
PATHS = [*(each.path for each in pages()), "es/index.html", "fr/oware/index.html"]
# Short enough for the workers to share out, and long enough to repay a new profile.
BATCHES = [PATHS[start : start + 6] for start in range(0, len(PATHS), 6)]


@pytest.mark.parametrize("paths", BATCHES, ids=lambda paths: f"from {paths[0]}")
def test_every_page(page, site_url, audit, paths):
    page.route("**/runtime/*.bin", lambda route: None)  # the engine stays on its way
    for path in paths:
        page.goto(site_url + path)
        page.locator("[data-extras]").wait_for(state="detached")
        audit(path)


def test_the_audit_sees_what_is_wrong(page, site_url, audit):
    page.goto(site_url + "print/index.html")
    audit("before it is spoilt")
    page.evaluate("""() => {
        document.querySelector("main").append(document.createElement("button"));
        Object.assign(document.querySelector("h1").style, { color: "#eee", width: "3000px" });
    }""")
    for script in (AXE, AXE_ON_SCREEN):
        found = {finding.split()[0] for finding in page.evaluate(script, EVERY_RULE)}
        assert found >= {"button-name", "color-contrast"}
    assert page.evaluate(SPILLS)


def test_a_character_at_oware_and_their_ladder(game, audit):
    game.open("oware", "opponent=ladder")
    audit("a greeting, and a painted row")
    game.press("New game", "The ladder", "Nana Yaa")
    audit("a locked face that points at the open one")


def test_a_mill_game_from_its_ladder_to_its_recap(game, audit):
    game.open("morabaraba", f"opponent=ladder-4&{LAST_MILL}&colour=red")
    expect(game.notices).to_be_visible()
    audit("a notice")
    game.press("OK", "Hint").expect_status("Hint:")
    game.click("g4-g1")
    audit("a hint, and a cow to take")
    game.page.keyboard.press("?")
    audit("the keys")
    game.press("Close", "New game")
    audit("New game")
    game.press("Rules and who starts")
    audit("its options")
    game.close_dialogs().play("c3").wait("over")
    audit("a recap")


def test_a_sowing_game_with_its_helper_and_its_dialog(game, audit):
    game.open("oware", "opponent=friend").play("E a")
    game.point("F").hover()
    game.expect_status("The last seed lands")
    audit("the counting helper")
    game.other_things("Your games").button("Throw away").wait_for()
    audit("the list of games")
    game.close_dialogs()
    game.stop()
    audit("a recap")
    game.more()
    audit("More")
    game.press("Other things", "Your record")
    expect(game.page.get_by_role("dialog").get_by_role("table")).to_be_visible()
    audit("a record")


def test_face_to_face(game, audit):
    game.open("oware", "opponent=friend").press("Face to face")
    audit("sitting down")
    game.page.keyboard.press("Enter")
    game.expect_status("Cat, your turn.")
    game.play("C")
    audit("the far child's turn")
    game.press("Undo")
    expect(game.button("Yes, undo")).to_be_visible()
    audit("asking to undo")


def test_a_lesson_and_the_lists_around_it(game, site_url, audit):
    learn = f"{site_url}morris/learn.html"
    game.page.goto(f"{learn}#step=place")
    game.wait()
    audit("a lesson")
    game.play("d6").wait("over")
    audit("a lesson that is done")
    for address in ("", "step=game", "lessons", "puzzles", "level=1"):
        game.page.goto(f"{learn}#{address}")
        audit(f"the list at #{address}")


def test_a_download_that_fails(game, audit):
    game.page.route("**/runtime/*.bin", lambda route: route.fulfill(status=404))
    game.open("oware", state="failed")
    audit("a failure")


def test_the_coach(game, audit):
    link = "opponent=thinking&side=1&position=a1d1g4/c3d3e4/0/0/1&moves=g4-g7,e4-e3xd1"
    game.open("morris", link, "over").press("Look back").expect_status("Pick a moment")
    game.page.keyboard.press("Enter")
    audit("Look back")
    game.press("Done").other_things("Say “Careful!”")
    audit("Other things")
    game.close_dialogs().open("morris", "opponent=friend&position=a1e5/b4c4/7/7/1").click("g7")
    game.expect_status("Careful!")
    audit("Careful!")


def test_players_and_their_codes(game, audit):
    game.open("oware").press("More", "Progress code")
    expect(game.page.locator("[data-code]")).to_contain_text("your code")
    audit("a progress code")
    game.page.keyboard.press("Escape")
    game.enter("Switch player")
    audit("the players")
    game.enter("Add a player")
    audit("a new player")


def test_sharing_opening_and_setting_up(game, audit):
    game.open("morris", "opponent=friend&moves=d6,d2")
    game.share_and_open("Share this game")
    audit("Share")
    game.enter("Close").share_and_open("Open a game")
    game.page.get_by_label("Or paste its moves").fill("1. d6 d2 2. f4 b4")
    audit("Open a game")
    game.enter("Read the moves").button("Study").wait_for()
    audit("an opened game")
    game.enter("Close").share_and_open("Set up a board")
    game.expect_status("Ready to play.")
    audit("the editor")
