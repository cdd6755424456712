"""Changing language loses nothing, and longer words break no layout."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from site_src.builder.catalogue import all_languages
from site_src.content.site_map import pages
from tests.browser.play import GamePage, position_after
from tests.browser.test_layout import assert_fits
from tools.host import block_page

TRANSLATED = pytest.mark.parametrize("language", all_languages()[1:], ids=lambda each: each.code)
DENY_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full'); }"


def switch(root, name, code):
    root.get_by_role("link", name=name).click()
    expect(root.page.locator("html")).to_have_attribute("lang", code)


def test_changing_language_keeps_the_game_its_ending_and_the_link_s_options(game):
    link = "opponent=friend&moves=D,a&hints=off"
    game.open("oware", link).play("A")
    game.other_things("Language")
    switch(game.page.get_by_role("dialog", name="Language"), "Español", "es")
    game.wait().expect_position(position_after("oware", "D a A"))
    game.expect_status("Toca un hoyo")
    expect(game.page).to_have_url(f"{game.site_url}es/oware/index.html#{link}")
    expect(game.button("Pista")).to_be_hidden()

    game.stop()
    switch(game.page.locator("footer"), "Français", "fr")
    game.wait("over").expect_status("chacun garde sa rangée")
    assert len([key for key in game.saves if key.startswith("match")]) == 1


def test_changing_language_keeps_a_game_that_cannot_be_saved(game):
    game.page.add_init_script(DENY_STORAGE)
    game.open("morris", "opponent=friend").play("d6 f4")
    switch(game.page.locator("footer"), "Français", "fr")
    game.wait().expect_position(position_after("morris", "d6 f4"))


def test_changing_language_keeps_the_lesson_unless_a_filter_blocks_the_way(page, host):
    host.faults["*/fr/*"] = block_page
    page.goto(host.url + "morris/learn.html#step=block")
    page.get_by_role("link", name="Menu").click()
    page.locator("footer").get_by_role("link", name="Français").click()
    expect(page.locator("footer").get_by_role("alert")).to_contain_text("needs the internet")
    switch(page.locator("footer"), "Español", "es")
    page.get_by_role("link", name="Continuar").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bloquea")


def test_back_after_changing_language_stays_in_it_and_its_links_still_work(page, site_url):
    page.goto(site_url + "fr/oware/learn.html#puzzles")
    page.goto(site_url + "fr/oware/learn.html#lessons")
    switch(page.locator("footer"), "English", "en")
    page.wait_for_load_state()
    page.go_back()

    expect(page).to_have_url(site_url + "oware/learn.html#puzzles")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_teacher_s_link_and_embed_code_stay_in_the_language(page, host):
    host.faults["*/runtime/*"] = block_page
    page.goto(host.url + "fr/teachers/embed.html")
    link = re.escape(f"{host.url}fr/morabaraba/index.html#")
    expect(page.locator("#link")).to_have_value(re.compile(f"^{link}"))
    expect(page.locator("#snippet")).to_have_value(re.compile(f'src="{link}'))


@TRANSLATED
def test_a_game_and_its_recap_fit_every_screen(page, site_url, language):
    game = GamePage(page, site_url + language.folder)
    for name, link, move in [
        ("morris", "opponent=thinking&position=a1d1g4g7/b4c3e5/0/0/1", "g4-g1xc3"),
        ("oware", "opponent=thinking&position=0-0-0-0-0-1-1-4-0-0-0-0-24-18-S", "F"),
    ]:
        game.open(name, link)
        assert_fits(page)
        game.play(move).wait("over")
        assert_fits(page)


@TRANSLATED
def test_each_printable_keeps_to_its_sheets_and_says_how_it_was_translated(
    page, site_url, language
):
    note = language.gettext("Translated from English.")
    for path in [each.path for each in pages() if "paper" in each.styles]:
        page.goto(site_url + language.folder + path)
        page.evaluate("() => document.fonts.ready")
        page.emulate_media(media="print")
        sheets = page.locator(".sheet")
        spilled = "all => all.some((sheet) => sheet.scrollHeight > sheet.clientHeight + 4)"
        assert not sheets.evaluate_all(spilled), path
        printed = pypdfium2.PdfDocument(page.pdf(format="Letter"))  # The shorter paper.
        assert len(printed) == sheets.count(), path
        on_paper = printed[0].get_textpage().get_text_range()
        assert "".join(note.split()) in "".join(on_paper.split()), path
