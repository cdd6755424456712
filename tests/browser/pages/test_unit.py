"""The unit's links, followed as a teacher would. tests/site/test_unit.py checks its answers."""

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from site_src.content.unit import PLANS

PLAN = {plan.name: plan for plan in PLANS}


def scanned(page):
    """The QR code on the printed page, at an office printer's 300 dots an inch."""
    page.evaluate("() => document.fonts.ready")
    bitmap = pypdfium2.PdfDocument(page.pdf())[0].render(scale=300 / 72, grayscale=True)
    pixels = memoryview(bytes(bitmap.buffer)).cast("B", (bitmap.height, bitmap.stride))
    (code,) = zxingcpp.read_barcodes(pixels, zxingcpp.BarcodeFormat.QRCode)
    return code.text


def test_a_plan_s_task_reaches_a_pupil_from_paper_and_from_the_screen(page, site_url):
    page.goto(site_url + "teachers/index.html")
    page.get_by_role("link", name="The cows of Morabaraba").click()
    button = page.get_by_role("button", name="Give it to pupils")
    button.press("Enter")
    expect(page.get_by_role("dialog").get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    address = page.get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    assert scanned(page) == address

    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("6. The cows of Morabaraba")
    awards = page.locator("[data-award]")
    expected = [*PLAN["cows"].task, PLAN["cows"].extra]
    expect(awards).to_have_count(len(expected))
    assert [each.get_attribute("data-award") for each in awards.all()] == expected


def test_the_letter_leads_families_to_the_games_in_their_own_language(page, site_url):
    page.goto(site_url + "es/teachers/letter.html")
    expect(page.locator(".sheet").get_by_role("link")).to_have_text(site_url + "es/index.html")
    assert scanned(page) == site_url + "es/index.html"


@pytest.mark.parametrize("name", ["laps", "mills", "diagonals"])
def test_a_plan_s_board_opens_on_the_whiteboard_under_its_own_rules(page, site_url, name):
    page.goto(f"{site_url}teachers/{name}.html")
    page.get_by_role("link", name="Board 3").click()
    scene, board = PLAN[name].exit.scene, page.locator("[data-board]")
    expect(board).to_have_attribute("data-position", scene.game.position)
    expect(page.locator("[data-whiteboard]")).to_be_visible()
    page.locator(f"[data-point={scene.move}]").click()
    if name == "laps":
        expect(page.get_by_text("Where will the last one land?").first).to_be_visible()
    else:
        expect(board).to_have_attribute("data-position", scene.game.play(scene.move).position)
        assert f"rules={PLAN[name].rules}" in page.url


def test_a_plan_adds_its_task_to_the_class(page, site_url):
    page.goto(site_url + "teachers/taking.html")
    page.get_by_role("link", name="Add it to your class").click()
    expect(page.get_by_role("combobox", name="Task")).to_contain_text("2. Taking seeds in Oware")
