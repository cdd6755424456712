import pytest
import zxingcpp
from playwright.sync_api import expect

from py_engine.progress.tasks import MOST_THINGS, read_task, write_task
from tools.browser import PLAIN_HOST

PIXELS = """async picture => {
    await picture.decode();
    const pen = new OffscreenCanvas(300, 300).getContext("2d");
    pen.drawImage(picture, 0, 0, 300, 300);
    return [...pen.getImageData(0, 0, 300, 300).data.filter((_, at) => at % 4 === 0)].join();
}"""


def choose(page, question, answer):
    page.get_by_role("group", name=question, exact=True).get_by_label(answer).check()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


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
    maker.locator("[data-preview]").scroll_into_view_if_needed()
    preview = maker.frame_locator("iframe")
    expect(preview.locator("[data-board]")).to_have_attribute("data-state", "ready")
    expect(preview.locator("[data-seat=far]")).to_contain_text("Induna")
    expect(menu).to_be_focused()
    assert maker.evaluate("() => history.length") == visits


def test_a_link_to_a_lesson_or_a_set_outlasts_a_reload_and_opens_it(maker, site_url):
    choose(maker, "Make a link to", "A lesson or puzzles")
    choose(maker, "Game", "Oware")
    tap(maker, "Count on")
    expect(link_box(maker)).to_have_value(site_url + "oware/learn.html#step=count")

    choose(maker, "Choose from", "Puzzles")
    tap(maker, "Take many pits (2)")
    choose(maker, "Read aloud", "Always")
    maker.reload()
    expect(link_box(maker)).to_have_value(site_url + "oware/learn.html#set=run-2&speak=on")
    maker.locator("[data-preview]").scroll_into_view_if_needed()
    expect(maker.frame_locator("iframe").locator("[data-board]")).to_be_visible()


def test_a_task_is_made_on_a_phone_without_python_and_is_still_there_after_back(page, site_url):
    page.set_viewport_size({"width": 390, "height": 750})
    page.goto(site_url + "teachers/embed.html#make=task")
    expect(link_box(page)).to_be_hidden()
    tap(page, "Place")
    tap(page, "Block")
    choose(page, "Game", "Oware")
    choose(page, "Choose from", "Games")
    for name in ("Beat Ama", "Beat Kofi", "Beat Abla", "Play a game", "Beat Yaw"):
        tap(page, name)
    expect(page.locator(".chosen li")).to_have_count(MOST_THINGS)
    expect(page.get_by_text("The task is full")).to_be_in_viewport()

    tap(page, "See the task")
    tap(page, "Extra: Block")
    tap(page, "Extra: Beat Abla")
    tap(page, "Take out Beat Kofi")
    expect(page.get_by_role("button", name="Take out Beat Abla")).to_be_focused()
    title = "Semaine n°2: <b>A&do=B</b>, 100% + more."
    page.get_by_label("Title").fill(title)
    page.keyboard.press("Enter")
    mills = ["lesson:morabaraba:place", "lesson:morabaraba:block"]
    items = [*mills, "beat:oware:ladder-1", "played:oware"]
    task = {"title": title, "items": items, "extra": "beat:oware:ladder-3"}
    link = f"{site_url}task.html#{write_task(task)}"
    expect(link_box(page)).to_have_value(link)
    assert page.workers == []

    page.get_by_role("link", name="Add to my class").click()
    page.wait_for_url("**/teachers/class.html*")
    page.go_back()
    expect(link_box(page)).to_have_value(link)
    assert read_task(page.locator("[data-add-to-class]").get_attribute("href")) == task


def test_a_damaged_address_keeps_what_it_can_and_an_extra_is_never_alone(page, site_url):
    page.goto(site_url + "teachers/embed.html#make=task&game=go&do=nothing&extra=played:morris")
    expect(link_box(page)).to_have_value(site_url + "task.html#do=played:morris")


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


def test_only_the_link_maker_and_the_plans_download_the_qr_library(dist):
    scripts = (dist / "assets").glob("*.js")
    holders = [script.name for script in scripts if "maskPattern" in script.read_text("utf-8")]
    assert {name.partition("-")[0] for name in holders} == {"embed", "unit"}
