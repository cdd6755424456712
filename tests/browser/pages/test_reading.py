import pytest
from playwright.sync_api import expect

from site_src.content.reading_pages import reading_pages
from site_src.content.teacher_pages import teacher_pages

PATHS = [page.path for page in reading_pages() + teacher_pages()]
CHANGED_BY_SCRIPTS = ["teachers/embed.html", "teachers/answers-3-5.html", "teachers/laps.html"]
STORED = "() => Object.keys(localStorage).sort()"


@pytest.mark.parametrize("has_scripts", [True, False])
def test_every_page_reads_at_320_pixels_with_no_sideways_scrolling(
    new_context, site_url, has_scripts
):
    size = {"width": 320, "height": 640}
    page = new_context(viewport=size, java_script_enabled=has_scripts).new_page()
    for path in CHANGED_BY_SCRIPTS if has_scripts else PATHS:
        page.goto(site_url + path)
        expect(page.locator("main h1").first).to_be_visible()
        assert page.evaluate("() => document.documentElement.scrollWidth") == 320, path


def test_without_scripts_no_dead_button_is_offered(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    for path in ("grown-ups/index.html", "teachers/embed.html", "oware/print.html"):
        page.goto(site_url + path)
        expect(page.locator(":is(button, [data-print]):visible")).to_have_count(0)


def test_the_teachers_page_is_taken_in_without_scrolling(new_context, site_url):
    page = new_context(viewport={"width": 1366, "height": 650}).new_page()
    page.goto(site_url + "teachers/index.html")
    expect(page.locator("main")).to_be_in_viewport(ratio=1)


def test_erasing_asks_first_and_spares_other_sites_on_the_host(page, site_url):
    page.goto(site_url + "morris/index.html#opponent=friend")
    page.locator("[data-point=d6]").click()
    page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('/saves/'))")
    page.goto(site_url + "grown-ups/index.html")
    page.evaluate("() => localStorage.setItem('homework', 'done')")
    before = page.evaluate(STORED)

    page.get_by_role("button", name="Erase progress").click()
    expect(page.get_by_role("button", name="No, keep it")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Nothing was erased.")
    assert page.evaluate(STORED) == before

    page.get_by_role("button", name="Erase progress").click()
    page.get_by_role("button", name="Yes, erase it").click()
    expect(page.get_by_role("status")).to_contain_text("Erased.")
    assert page.evaluate(STORED) == ["homework"]
