"""A grown-up opens the ladder, and prints what each player has done."""

import re

from playwright.sync_api import expect

from py_engine.progress.content_index import CODE_PLACES
from site_src.content.pictures import PICTURES
from tests.browser.classroom import (
    SITE,
    badge,
    let_frames_store,
    picker,
    profiles,
    saves_of,
    seat,
    switch,
)
from tests.browser.pages.test_printing import COUNT_PRINTS, PAPERS, printed
from tests.browser.play import GamePage
from tests.engine.browser_tab import Tab, awarded

CANNOT_HAND_OVER = "could not reach a new tab"


def test_forty_players_and_their_codes_fit_on_one_page(page, site_url):
    progress = [awarded(*CODE_PLACES[: number + 1]) for number in range(len(PICTURES))]
    progress[-1] = awarded(*CODE_PLACES[::-2])  # a code of the longest kind
    stored = profiles(*["W" * 16] * len(PICTURES))
    for number, awards in enumerate(progress, 1):
        stored |= saves_of(number, awards)
    seat(page, site_url, stored)
    page.goto(site_url + "grown-ups/summary.html")
    expect(page.get_by_role("link", name="Print", exact=True)).to_be_visible()

    thirteenth = page.locator("tbody tr").nth(12).locator("td")
    assert thirteenth.all_inner_texts()[:7] == ["\u2013", "13", *["\u2013"] * 5]
    assert page.locator("td").evaluate_all(
        "all => all.every(td => td.scrollWidth <= td.clientWidth)"
    )
    for paper in PAPERS:
        [sheet] = printed(page, paper)
        text = re.sub(r"\W", "", sheet.get_textpage().get_text_bounded())
        codes = [Tab(storage=awards).ask("code")["code"] for awards in progress]
        assert all(code.replace("-", "") in text for code in codes)


def test_the_ladder_opens_for_one_player_or_for_all(page, site_url):
    seat(page, site_url, profiles("Ama", "Ben"))
    page.goto(site_url + "grown-ups/index.html")
    for whom, rung, opened in [
        ("All players", "10. Induna", [10, 10]),
        ("Ben (Dog)", "3. Sipho", [10, 3]),
    ]:
        page.get_by_label("Unlock for").select_option(label=whom)
        page.get_by_label("As far as").select_option(label=rung)
        GamePage(page).press("Unlock")
        expect(page.locator("[data-unlocker]")).to_contain_text(f"as far as {rung.split()[1]}.")
        assert page.evaluate(
            "() => Object.keys(localStorage).filter((key) => /award:/.test(key)).sort()"
        ) == [
            f"{SITE}player-{number}/saves/award:opened:ladder-{rungs}"
            for number, rungs in enumerate(opened, 1)
        ]

    page.get_by_role("combobox", name="Game").select_option(label="Oware")
    page.get_by_label("As far as").select_option(label="6. Kɔmla")
    GamePage(page).press("Unlock")
    expect(page.locator("[data-unlocker]")).to_contain_text("as far as Kɔmla.")
    assert f"{SITE}player-2/saves/award:opened:oware:ladder-6" in page.evaluate(
        "() => Object.keys(localStorage)"
    )


def test_a_frame_has_its_own_players_and_prints_them_through_a_new_tab(embed, tmp_path):
    game = embed("oware/index.html#opponent=friend", folder=let_frames_store(tmp_path)).wait()
    frame, context = game.root, game.page.context
    context.add_init_script(COUNT_PRINTS)
    game.play("A f").stop()
    game.press("More", "Switch player", "Add a player")
    frame.get_by_label("Nickname").fill("Ben")
    game.press("That’s me")
    expect(badge(frame)).to_contain_text("Ben")
    expect(picker(frame)).to_be_hidden()
    switch(frame, "Cat")

    badge(frame).click()
    picker(frame).get_by_role("link", name="For grown-ups").click()
    frame.get_by_role("link", name="What each player has done").click()
    with context.expect_page() as opened:
        frame.get_by_role("link", name="Print", exact=True).click()
    paper = opened.value
    expect(paper).to_have_title("printed")
    expect(paper.locator("tbody th")).to_have_text(["Cat", "Ben"])
    expect(paper.locator("tbody td").nth(13)).to_have_text("1")
    # Where the tab first went, which is what the browser's history keeps.
    first_address = paper.evaluate("() => performance.getEntriesByType('navigation')[0].name")
    assert first_address == paper.url
    assert paper.url.endswith("/grown-ups/summary.html#from-frame")

    frame.get_by_role("link", name="For grown-ups").first.click()
    expect(frame.get_by_role("button", name="Erase progress")).to_be_visible()
    paper.reload()
    expect(paper.get_by_role("status")).to_contain_text(CANNOT_HAND_OVER)
    expect(paper.locator("tbody tr")).to_have_count(0)


def test_a_frame_that_may_open_no_tab_says_how_else_to_print(embed):
    game = embed("grown-ups/summary.html")
    game.page.locator("iframe").evaluate(
        "frame => { frame.sandbox.remove('allow-popups'); frame.replaceWith(frame.cloneNode()) }"
    )
    game.root.get_by_role("link", name="Print", exact=True).click()

    game.expect_status(CANNOT_HAND_OVER)


def test_a_frames_summary_that_is_opened_from_history_shows_nobody(page, site_url):
    seat(page, site_url, profiles("Ama"))
    page.goto(site_url + "grown-ups/summary.html#from-frame")

    expect(page.get_by_role("status")).to_contain_text(CANNOT_HAND_OVER)
    expect(page.locator("tbody tr")).to_have_count(0)
