"""The wiring of studies in the progress file. Its rules are in tests/engine."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.play import GamePage

# Each side has taken many pieces, and has none in hand.
ENDING = "a1a4d7f4/c3e4g1/0/0/1"
OVERFLOWING_SEATS = """seats => seats.filter((seat) => seat.scrollWidth > seat.clientWidth)"""


def test_a_study_of_an_ending_fits_a_frame_and_moves_to_another_browser(new_context, site_url):
    frame = {"width": 800, "height": 600}
    home = GamePage(new_context(viewport=frame).new_page(), site_url)
    home.open("morris", f"view=study&position={ENDING}", state=None).expect_status("The start.")
    assert home.page.locator(".seat").evaluate_all(OVERFLOWING_SEATS) == []
    home.wait().play("a4-b4").enter("Done", "More", "Other things", "Progress file")
    with home.page.expect_download() as saved:
        home.enter("Save to a file")

    club = GamePage(new_context().new_page(), site_url).open("morris", "opponent=friend")
    club.enter("More", "Other things", "Progress file")
    club.page.locator("[data-progress-file]").set_input_files(Path(saved.value.path()))
    expect(club.page.get_by_text("1 study")).to_be_visible()
    club.enter("Yes, add it").page.get_by_text("1 thing was restored").wait_for()
    club.close_dialogs().share_and_open("Your studies", "Player 1 against")
    expect(club.page.locator("[data-moves]")).to_contain_text("a4-b4")
