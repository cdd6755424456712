"""Worksheets, certificates and slips, as their scripts fill them in."""

import json
import re

import pytest
from playwright.sync_api import expect

from py_engine.progress.code import code_of
from py_engine.progress.code_alphabet import LENGTHS
from site_src.content.worksheets import SETS, WORKSHEETS
from tests.browser.pages.test_printing import COUNT_PRINTS, SANDBOX, printed

QUESTIONS = """items => items.map(item => ({
    label: item.firstElementChild.getAttribute("aria-label"),
    numerals: [...item.querySelectorAll("text")].map(text => Number(text.textContent)),
    shapes: [...item.querySelectorAll("use[x]")]
        .map(use => ["href", "x", "y"].map(name => use.getAttribute(name)).join(" ")).sort(),
    values: [...item.querySelectorAll("[data-value]")]
        .map(gap => [gap.dataset.value, gap.innerText]),
}))"""


def shown(page):
    return page.locator(".worksheet li").evaluate_all(QUESTIONS)


def text_on_paper(page):
    (sheet,) = printed(page, "Letter")
    return sheet.get_textpage().get_text_bounded()


def play_as_ama(page):
    profile = json.dumps({"version": 1, "picture": "cat", "nickname": "Ama"})
    page.evaluate(
        """profile => {
            localStorage.setItem("seeds-and-stones/player-1/profile", profile);
            for (const area of [localStorage, sessionStorage])
                area.setItem("seeds-and-stones/playing", "player-1");
        }""",
        profile,
    )


def assert_shows(page, sheet, number, *, is_key):
    data = sheet.page_data
    places = data["places"]
    for item, record in zip(shown(page), data["sets"][number - 1], strict=True):
        heaps, marks, answer, values = record
        shapes = [(f"s{seeds}", pit) for pit, seeds in zip(places, heaps, strict=False)]
        drawn = marks | answer if is_key else marks
        shapes += [(shape, name) for shape, names in drawn.items() for name in names]
        assert item["shapes"] == sorted("#{} {} {}".format(s, *places[at]) for s, at in shapes)
        assert item["numerals"] == list(heaps)
        assert all(text == str(values[int(place)]) for place, text in item["values"])
    assert all(bool(text) == is_key for text in page.locator("li .blank").all_inner_texts())


@pytest.mark.parametrize("name", ["3-5", "mills-3-5"])
def test_another_set_has_a_key_to_match_and_the_first_needs_no_script(
    page, new_context, site_url, name
):
    (sheet,) = (each for each in WORKSHEETS if each.name == name)
    page.goto(f"{site_url}teachers/worksheet-{sheet.name}.html#set=99")
    assert_shows(page, sheet, 1, is_key=False)
    for _ in range(SETS - 1):
        page.get_by_role("button", name="Another set").click()
    assert_shows(page, sheet, SETS, is_key=False)

    page.get_by_role("link", name="Answer key").click()
    expect(page.locator("[data-key]").get_by_role("status")).to_have_text(f"Set {SETS} of {SETS}")
    assert_shows(page, sheet, SETS, is_key=True)

    page.get_by_role("button", name="Another set").click()
    plain = new_context(java_script_enabled=False).new_page()
    plain.goto(page.url)
    assert shown(plain) == shown(page)


@pytest.mark.parametrize("path", ["certificate-course.html", "certificate-ladder.html"])
def test_a_name_of_80_letters_is_printed_whole_with_no_focus_ring(page, site_url, path):
    page.set_viewport_size({"width": 390, "height": 750})
    page.goto(f"{site_url}teachers/{path}")
    field = page.get_by_label("Name")
    for name in ("CHRISTOPHER WILLIAMS-MONTGOMERY", "Ama <b>Mensah", "W" * 80):
        field.fill(name)
        assert field.evaluate("field => field.scrollHeight <= field.clientHeight + 1")
        assert "".join(name.split()) in "".join(text_on_paper(page).split())
    expect(field).to_have_css("outline-style", "solid")
    page.emulate_media(media="print")
    expect(field).to_have_css("outline-style", "none")


def test_an_earned_certificate_is_filled_in_leads_back_and_prints_from_a_frame(page, host):
    address = f"{host.url}teachers/certificate-course.html#from=oware"
    frame = f'<iframe src="{address}" sandbox="{SANDBOX}" width="800" height="600"></iframe>'
    host.folders["/class/"] = {"index.html": frame.encode()}
    page.context.add_init_script(COUNT_PRINTS)
    page.goto(host.url + "../../class/")
    play_as_ama(page)
    page.reload()
    framed = page.frame_locator("iframe")
    expect(framed.get_by_label("Name")).to_have_value("Ama")
    way_back = framed.locator("[data-from]:visible")
    expect(way_back).to_have_attribute("href", "../oware/learn.html")

    framed.get_by_label("Name").fill("Ama Owusu")
    with page.context.expect_page() as opened:
        framed.get_by_role("link", name="Print", exact=True).click()
    tab = opened.value
    expect(tab).to_have_title("printed")
    expect(tab.get_by_label("Name")).to_have_value("Ama Owusu")
    expect(tab.locator(".ticks :checked")).to_have_value("oware")
    expect(tab.locator("time")).to_have_text(re.compile(r"\d{4}"))
    assert "Ama" not in tab.url


def test_a_slip_holds_the_longest_code_and_names_only_its_own_child(page, site_url):
    page.goto(site_url + "slip.html")
    expect(page.locator(".slip .slip-name")).to_have_count(2)

    play_as_ama(page)
    code = code_of({"lesson:oware:sow"})
    page.goto(f"{site_url}slip.html#code={code}&picture=cat")
    expect(page.locator(".slip-owner")).to_have_text("Ama")
    expect(page.locator(".slip-code")).to_have_text(code)

    longest = "-".join(re.findall(".{1,5}", "W" * LENGTHS[-1]))
    page.goto(f"{site_url}slip.html#code={longest}&picture=dog")
    expect(page.locator(".slip-owner")).to_have_text("Name")
    boxes, signs = (page.locator(each).bounding_box() for each in (".slip > svg", ".slip-code"))
    assert signs["height"] < boxes["height"] / 7
    assert text_on_paper(page).count("W") == LENGTHS[-1]
