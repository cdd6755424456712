import math

import pypdfium2
import pytest
from playwright.sync_api import expect

from site_src.content.site_map import pages

PRINTABLES = [page.path for page in pages() if "paper" in page.styles]
PAPERS = {"A4": (210, 297), "Letter": (216, 279)}
MM = 72 / 25.4
READING = [page.path for page in pages() if "/rules" in page.path or "/history" in page.path]
SHEET = {"width": 710, "height": 964}  # 188 by 255 mm
# Of each picture, the largest part round it that a page may not end inside.
CARDS = """pictures => pictures.map(picture => {
    let card = picture;
    for (let part = picture; part; part = part.parentElement)
        if (getComputedStyle(part).breakInside === "avoid") card = part;
    return [Boolean(card.querySelector("h2, h3")), card.getBoundingClientRect().height];
})"""
LIGHT_INK = """() => [...document.querySelectorAll("main :not(svg *)")].filter(part =>
    [null, "::before"].some(pseudo =>
        getComputedStyle(part, pseudo).color.match(/\\d+/g).slice(0, 3).every(light => light > 150))
).map(part => part.outerHTML.slice(0, 60))"""
SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
COUNT_PRINTS = "window.print = () => { document.title = 'printed'; }"


def printed(page, paper):
    page.evaluate("() => document.fonts.ready")
    return pypdfium2.PdfDocument(page.pdf(format=paper, print_background=True))


def ink_boxes(sheet, kind):
    """Left, bottom, right and top of each thing of this kind on the sheet, in millimetres."""
    return [[edge / MM for edge in each.get_bounds()] for each in sheet.get_objects([kind])]


def letters(text):
    return sorted(filter(str.isalpha, text))


@pytest.mark.parametrize("path", PRINTABLES)
def test_a_printable_fills_one_page_in_black_on_white_on_both_papers(page, site_url, path):
    page.goto(site_url + path)
    for paper, size in PAPERS.items():
        document = printed(page, paper)
        assert len(document) == 1, paper
        for sheet in document:
            assert [side / MM for side in sheet.get_size()] == pytest.approx(size, abs=1)
            pixels = bytes(sheet.render(scale=0.5, prefer_bgrx=True).buffer)
            blue, green, red = (pixels[channel::4] for channel in range(3))
            assert blue == green == red
            assert 0.5 < red.count(255) / len(red) < 0.98


@pytest.mark.parametrize("path", [path for path in PRINTABLES if path.startswith("oware/")])
def test_a_turned_oware_board_loses_none_of_its_words_off_the_edge(page, site_url, path):
    page.goto(site_url + path)
    page.emulate_media(media="print")
    sheet = page.locator(".sheet")
    assert sheet.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
    on_paper = printed(page, "Letter")[0].get_textpage().get_text_bounded()
    assert letters(on_paper) == letters(sheet.inner_text())


@pytest.mark.parametrize("paper", PAPERS)
def test_each_printed_pit_holds_a_dozen_beans_side_by_side(page, site_url, paper):
    page.goto(site_url + "oware/print.html")
    shapes = ink_boxes(printed(page, paper)[0], pypdfium2.raw.FPDF_PAGEOBJ_PATH)
    sizes = [sorted((right - left, top - bottom)) for left, bottom, right, top in shapes]
    pits = [(narrow, long) for narrow, long in sizes if 20 < narrow <= long < 80]
    assert len(pits) == 12
    room_for_a_kidney_bean = 15 * 8
    for narrow, long in pits:
        assert math.pi * narrow * long / 4 > 12 * room_for_a_kidney_bean


def test_printed_reading_keeps_each_picture_with_its_heading_and_needs_no_background(
    page, site_url
):
    page.set_viewport_size(SHEET)
    page.emulate_media(media="print")
    for path in READING:
        page.goto(f"{site_url}fr/{path}")  # whose words are the longest
        cards = page.locator(".diagram, .map").evaluate_all(CARDS)
        assert cards, path
        assert all(has_heading and height < SHEET["height"] for has_heading, height in cards), path
        assert page.evaluate(LIGHT_INK) == [], path


def test_a_printed_plan_says_where_its_links_are(page, site_url):
    page.goto(site_url + "teachers/laps.html?from=mail#top")
    words = printed(page, "A4")[0].get_textpage().get_text_bounded().split()
    assert site_url + "teachers/laps.html" in words


def test_the_print_button_prints(page, site_url):
    page.add_init_script(COUNT_PRINTS)
    page.goto(site_url + "morris/print.html")
    page.get_by_role("link", name="Print", exact=True).click()
    expect(page).to_have_title("printed")


def test_in_a_sandboxed_frame_the_print_button_prints_through_a_new_tab(page, host):
    frame = f'<iframe src="{host.url}morris/print.html" sandbox="{SANDBOX}"></iframe>'
    host.folders["/class/"] = {"index.html": frame.encode()}
    page.context.add_init_script(COUNT_PRINTS)
    page.goto(host.url + "../../class/")
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("link", name="Print", exact=True).click()
    expect(opened.value).to_have_title("printed")
    expect(opened.value).to_have_url(host.url + "morris/print.html")
