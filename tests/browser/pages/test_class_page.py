"""The class page's wiring. tests/engine/test_class*.py have its rules."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import Auditor
from tests.browser.class_page import ClassPage
from tests.browser.clipping import clipped_at
from tests.browser.pages.test_printing import PAPERS, printed
from tests.engine.teacher_tab import COUNT, ROUND, SOW, code

TASK = f"do={SOW},{ROUND}&extra={COUNT}&title=Week%201"
ONE, BOTH = code(SOW), code(SOW, ROUND)
STORED = "() => Object.keys(localStorage).filter((key) => key.includes('/classes/')).sort()"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
        try { localStorage.setItem(`ballast${at}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def teacher(page, site_url):
    return ClassPage(page, site_url)


def resaved(rows, encoding="utf-8", above="", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return (above + text.getvalue()).encode(encoding)


def test_a_first_week_from_the_paste_to_the_erased_class(teacher, page, workspace):
    auditor = Auditor(page, (workspace.node_modules / "axe-core/axe.min.js").read_text("utf-8"))
    teacher.open(TASK)
    expect(page).to_have_url(teacher.address)
    assert page.locator("textarea, table").count() == 2
    text = (
        f'Class 4B\n\n"Owusu, Ama",{ONE}\nowusu,  ama; {code(ROUND).lower()}\n'
        f'[10:32] Kofi: "here it is {ONE}\n<b>Zoë</b>\nYaw\tK6YT9-KHT28'
    )
    teacher.paste(text)
    expect(teacher.names).to_have_text(["<b>Zoë</b>", "Kofi", "Owusu, Ama", "Yaw"])
    expect(teacher.row("Owusu, Ama")).to_have_text(["2 of 2", "✓", "✓", "\u2013"])
    expect(teacher.finding("no_code")).to_contain_text("Yaw")
    expect(teacher.finding("idea").get_by_role("link")).to_have_attribute(
        "href", re.compile("round")
    )
    expect(teacher.report).to_contain_text("Yaw: the code K6YT9-KHT28 is mistyped.")
    expect(teacher.report).to_contain_text("same name: Owusu, Ama \xd72")
    expect(teacher.box).to_have_value("Yaw: K6YT9-KHT28")
    auditor.check("a task's grid")

    teacher.press("undo")
    expect(teacher.names).to_have_count(0)
    expect(teacher.box).to_have_value(text)
    teacher.press("add-pupils")

    teacher.names.get_by_text("Yaw").press("Enter")
    teacher.dialog.get_by_label("Name").fill("KOFI")
    page.keyboard.press("Enter")
    expect(teacher.dialog).to_contain_text("Another pupil has that name.")
    auditor.check("a pupil")
    teacher.dialog.get_by_label("Name").fill("Kofi M")
    teacher.press("confirm")
    expect(teacher.names.get_by_text("Kofi M")).to_be_focused()
    teacher.names.get_by_text("Kofi", exact=True).click()
    teacher.dialog.get_by_label("The same child as").select_option("Kofi M")
    teacher.press("merge-pupil")
    expect(teacher.row("Kofi M").first).to_have_text("1 of 2")
    teacher.names.get_by_text("Zoë").click()
    teacher.press("remove-pupil")
    expect(teacher.names).to_have_text(["Kofi M", "Owusu, Ama"])
    teacher.names.get_by_text("Owusu").click()
    teacher.press("pupil-slip")
    expect(page.locator(".slip").get_by_role("img")).to_have_accessible_name(BOTH)
    teacher.press("close-slips")

    teacher.press("hide-names")
    assert not re.search("Kofi|Owusu|Zoë|Yaw", page.locator("body").inner_text())
    page.reload()
    expect(teacher.names).to_have_text(["Pupil 1", "Pupil 2"])
    teacher.press("hide-names")

    teacher.press("erase-class")
    teacher.dialog.get_by_role("button", name="No, keep it").click()
    assert len(page.evaluate(STORED)) == 4
    teacher.press("erase-class")
    teacher.press("yes")
    expect(teacher.names).to_have_count(0)
    assert (page.evaluate(STORED), page.url, auditor.findings) == ([], teacher.address, [])


def test_the_file_comes_back_whole_however_a_spreadsheet_saves_it(teacher, page):
    teacher.open(TASK).paste(
        f'Time\tName\tCode\tNotes\n10:32\tZoë; Müller\t{ONE}\t"two\nlines"\n'
        f'10:33\t=1+1\t{BOTH}\t\n10:34\tOwusu, Ama "Ami"\t\t'
    )
    expect(teacher.names).to_have_count(3)
    original = teacher.export()
    rows = list(csv.reader(io.StringIO(original.decode("utf-8-sig"))))
    assert original.startswith(b"\xef\xbb\xbfName,Code,Class,")
    assert [row[0] for row in rows[1:]] == ["'=1+1", 'Owusu, Ama "Ami"', "Zoë; Müller"]

    for data in (
        original,
        resaved(rows, "cp1252"),
        resaved(rows, "cp1252", "sep=;\r\n", delimiter=";"),
        resaved(rows, "utf-16", delimiter="\t"),
        resaved(rows, above="Spring term,,\r,,\r", lineterminator="\r", quoting=csv.QUOTE_ALL),
        resaved([[cell.lstrip("'") for cell in row[::-1]] for row in rows] + [[""] * 7] * 6000),
        resaved([[line] for line in original.decode("utf-8-sig").splitlines()], delimiter=";"),
    ):
        teacher.press("erase-class")
        teacher.press("yes")
        expect(teacher.names).to_have_count(0)
        teacher.open_file(data)
        expect(teacher.names).to_have_count(3)
        assert teacher.export() == original, data[:200]

    stored = page.evaluate(STORED)
    teacher.open_file(b"PK\x03\x04\0")
    expect(teacher.report).to_contain_text("Save the sheet as CSV")
    teacher.open_file(b"Ama\n" * 5002)
    expect(teacher.report).to_contain_text("The limit is 5,000 rows or 1 MB.")
    teacher.box.evaluate("(box) => { box.value = 'Ama\\n'.repeat(5001); }")
    teacher.press("add-pupils")
    assert (page.evaluate(STORED), len(teacher.box.input_value())) == (stored, 4 * 5001)


def test_classes_outlast_another_tab_a_full_browser_and_the_erasing_of_players(
    teacher, page, site_url
):
    teacher.open().paste(f"Ama {ONE}")
    other = ClassPage(page.context.new_page(), site_url).open()
    expect(other.names).to_have_text(["Ama"])

    page.evaluate(FILL_STORAGE)
    stored = page.evaluate(STORED)
    teacher.paste(f"Ama {code(ROUND)}\nKofi")
    expect(page.get_by_text("This browser is full")).to_be_visible()
    assert (page.evaluate(STORED), BOTH.encode() in teacher.export()) == (stored, True)
    other.page.evaluate("() => localStorage.removeItem('ballast0')")
    other.paste(f"Ama {code(COUNT)}")
    expect(teacher.row("Ama").nth(1)).to_have_text("3")
    teacher.paste("Zoë")
    expect(page.get_by_text("This browser is full")).to_be_hidden()
    expect(other.names).to_have_text(["Ama", "Kofi", "Zoë"])
    expect(other.row("Ama").nth(1)).to_have_text("3")

    teacher.press("new-class")
    teacher.dialog.get_by_label("Name").fill("Club")
    teacher.press("confirm")
    expect(page.locator("h1")).to_have_text("Club")
    teacher.open(TASK).dialog.get_by_label("Class").select_option(label="My class")
    teacher.press("confirm")
    expect(teacher.row("Ama").first).to_have_text("2 of 2")

    stored = page.evaluate(STORED)
    page.goto(site_url + "grown-ups/index.html")
    teacher.press("ask")
    teacher.press("erase")
    expect(page.get_by_text("Erased.")).to_be_visible()
    assert page.evaluate(STORED) == stored


def test_with_storage_denied_a_class_of_forty_still_prints_on_a_page(teacher, page):
    page.add_init_script(DENY_STORAGE)
    tasks = [f"task.html#do={SOW}&title=Lesson+{n}:+counting+ahead" for n in range(8)]
    pupils = [f"Pupil Number-{n} {ONE if n % 2 else ''}" for n in range(40)]
    teacher.open().paste("\n".join([*pupils, *tasks, f"task.html#{TASK}"]))
    expect(page.get_by_text("does not let the page save")).to_be_visible()
    assert not clipped_at(page, [(1024, 768), (1366, 650)])

    for view in ("Week 1", "The whole term"):
        page.locator("[data-tasks] select").select_option(label=view)
        expect(page.locator("caption")).to_have_text(view)
        for paper in PAPERS:
            (sheet,) = printed(page, paper)
            assert "Number-39" in "".join(sheet.get_textpage().get_text_range().split())
    teacher.press("slips")
    expect(page.locator(".slip")).to_have_count(40)


def test_only_the_class_page_loads_its_script(dist):
    scripts = [
        each for each in (dist / "assets").glob("*.js") if b"BAD_DELIMITERS" in each.read_bytes()
    ]
    pages = [each for each in dist.rglob("*.html") if b"assets/class-" in each.read_bytes()]

    assert {script.name.partition("-")[0] for script in scripts} == {"class"}
    assert {page.name for page in pages} == {"class.html"}
