import re

from playwright.sync_api import expect

from site_src.builder.runtime import build_runtime
from site_src.builder.single_file import single_file
from tests.browser.hosting import board, expect_state, open_file
from tests.browser.play import GamePage
from tests.browser.test_languages import switch

DRAWN_INLINE = re.compile("data:image/svg")


def test_one_file_on_a_disk_plays_all_three_games_saves_and_changes_language(
    new_context, workspace, site_files, tmp_path
):
    file = tmp_path / "my games.html"
    file.write_bytes(single_file(workspace, site_files, build_runtime(workspace)))
    page = new_context(offline=True).new_page()
    page.goto(file.as_uri())

    for game, point in [("morabaraba", "d6"), ("morris", "d6"), ("oware", "C")]:
        page.locator(f'[data-game="{game}"]').get_by_role("link", name="Play", exact=True).click()
        if game == "morabaraba":
            page.locator('[data-action="climb"]').click()
            expect(page.locator(".seat .emblem")).to_have_css("background-image", DRAWN_INLINE)
        expect_state(page, "ready")
        opening = board(page).get_attribute("data-position")
        board(page).locator(f'[data-point="{point}"]').click()
        expect(board(page)).not_to_have_attribute("data-position", opening)
        expect_state(page, "ready")  # The computer has answered.
        position = board(page).get_attribute("data-position")
        assert position[-1] == opening[-1]
        links = page.locator("a[href]").evaluate_all("(all) => all.map((link) => link.href)")
        assert all(link.startswith(f"{file.as_uri()}?page=") for link in links)
        page.get_by_role("link", name="Games", exact=True).click()

    page.go_back()
    expect_state(page, "ready")
    expect(board(page)).to_have_attribute("data-position", position)
    expect(open_file(GamePage(page))).to_contain_text("Zoë against Kofi")

    game = GamePage(page).close_dialogs()
    switch(page.locator("footer"), "Français", "fr")
    game.wait().expect_position(position)
    game.expect_status("Touche un trou")
    page.get_by_role("link", name="Jeux", exact=True).click()
    switch(page.locator("body"), "Español", "es")
    expect(page.get_by_role("link", name="Dos jugadores")).to_have_count(3)
