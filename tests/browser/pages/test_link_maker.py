import pytest
import zxingcpp
from playwright.sync_api import expect

from tools.browser import PLAIN_HOST

PIXELS = """async picture => {
    await picture.decode();
    const pen = new OffscreenCanvas(300, 300).getContext("2d");
    pen.drawImage(picture, 0, 0, 300, 300);
    return [...pen.getImageData(0, 0, 300, 300).data.filter((_, at) => at % 4 === 0)].join();
}"""


def choose(page, question, answer):
    page.get_by_role("group", name=question, exact=True).get_by_label(answer).check()


def link_box(page):
    return page.get_by_label("Link", exact=True)


@pytest.fixture
def maker(page, site_url):
    page.goto(site_url + "teachers/embed.html")
    return page


def test_a_link_carries_only_the_chosen_games_own_options(maker, site_url):
    ladder = "morabaraba/index.html#opponent=ladder&rules=morabaraba"
    expect(link_box(maker)).to_have_value(site_url + ladder)

    choose(maker, "Game", "Oware")
    choose(maker, "Which way will you play?", "Nam-nam")
    choose(maker, "Counting helper", "Guess first")
    choose(maker, "Hints", "Off")
    oware = "oware/index.html#opponent=relaxed&rules=nam-nam&helper=guess&hints=off"
    expect(link_box(maker)).to_have_value(site_url + oware)
    maker.get_by_role("combobox").select_option(label="6. Kɔmla")
    expect(link_box(maker)).to_have_value(site_url + oware.replace("relaxed", "ladder-6"))

    choose(maker, "Game", "Nine Men’s Morris")
    choose(maker, "Which way will you play?", "No flying")
    choose(maker, "View", "Whiteboard")
    maker.get_by_role("combobox").select_option("friend")
    morris = "morris/index.html#opponent=friend&rules=morris-no-flying&hints=off&view=whiteboard"
    expect(link_box(maker)).to_have_value(site_url + morris)


def test_the_preview_follows_the_choices_and_leaves_the_focus_and_history_alone(maker):
    visits = maker.evaluate("() => history.length")
    menu = maker.get_by_role("combobox")
    menu.focus()
    menu.select_option(label="10. Induna")
    preview = maker.frame_locator("iframe")
    expect(preview.locator("[data-board]")).to_have_attribute("data-state", "ready")
    expect(preview.locator("[data-seat=far]")).to_contain_text("Induna")
    expect(menu).to_be_focused()
    assert maker.evaluate("() => history.length") == visits


def test_the_qr_code_scans_as_the_link(maker):
    choose(maker, "Game", "Oware")
    grey = bytes(map(int, maker.get_by_alt_text("QR code").evaluate(PIXELS).split(",")))
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", (300, 300)))
    assert code.text == link_box(maker).input_value()


def test_the_snippet_pasted_into_a_page_plays_the_game(page, host):
    page.goto(host.url + "teachers/embed.html")
    choose(page, "Game", "Oware")
    snippet = page.get_by_label("Embed code").input_value()
    host.folders["/class/"] = {"index.html": snippet.encode()}
    page.goto(host.url + "../../class/")
    expect(page.locator("iframe")).to_have_attribute("title", "Oware")
    expect(page.locator("iframe")).to_have_css("max-width", "100%")
    board = page.frame_locator("iframe").locator("[data-board=oware]")
    expect(board).to_have_attribute("data-state", "ready")


@pytest.mark.parametrize("name", ["127.0.0.1", PLAIN_HOST])
def test_both_copy_buttons_work_with_or_without_a_secure_address(page, site_url, name):
    page.goto(site_url.replace("127.0.0.1", name) + "teachers/embed.html")
    assert page.evaluate("() => isSecureContext") == (name != PLAIN_HOST)
    expect(page.get_by_text("works only on this computer")).to_be_visible(
        visible=name != PLAIN_HOST
    )
    page.evaluate("() => document.body.append(document.createElement('input'))")
    pasted = page.locator("body > input")
    for kind in ("link", "snippet"):
        copyable = page.locator(f"[data-copy={kind}]")
        copyable.get_by_role("button").click()
        expect(copyable.get_by_role("status")).to_have_text("Copied.")
        pasted.clear()
        pasted.press("ControlOrMeta+v")
        expect(pasted).to_have_value(copyable.locator("textarea").input_value())


def test_only_the_link_maker_downloads_the_qr_library(dist):
    scripts = (dist / "assets").glob("*.js")
    holders = [script.name for script in scripts if "maskPattern" in script.read_text("utf-8")]
    assert {name.partition("-")[0] for name in holders} == {"embed"}  # one in each language
