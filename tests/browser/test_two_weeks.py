"""Two weeks as a teacher runs them, with every device wiped in between."""

from playwright.sync_api import expect

from tests.browser.class_page import ClassPage
from tests.browser.play import GamePage

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# The move that finishes each of Oware's first lessons.
ANSWERS = {"Sow": "A", "Go round": "F", "Count on": "D"}


def set_task(page, site_url, title, *lessons):
    """Makes it in the link maker, adds it to the class, and gives its link."""
    page.goto(site_url + "teachers/embed.html#make=task")
    page.get_by_role("group", name="Game").get_by_label("Oware").check()
    for lesson in lessons:
        page.get_by_role("button", name=lesson, exact=True).click()
    page.get_by_label("Title").fill(title)
    page.keyboard.press("Enter")
    link = page.get_by_label("Link", exact=True).input_value()
    page.get_by_role("link", name="Add to my class").click()
    expect(page.locator("caption")).to_contain_text(title)
    return link


class Pupil(GamePage):
    """In a browser that has never seen the site."""

    def __init__(self, new_context, link):
        super().__init__(new_context(permissions=CLIPBOARD).new_page())
        self.page.goto(link)

    def do(self, *lessons):
        for lesson in lessons:
            self.page.locator("[data-award]", has_text=lesson).click()
            self.wait().play(ANSWERS[lesson]).page.locator("main .primary:visible").click()
            expect(self.page.locator("[data-done]", has_text=lesson)).to_be_visible()
        return self

    def copy(self, button):
        self.press("My code").act(button).page.get_by_text("Copied.").wait_for()
        return self.page.evaluate("() => navigator.clipboard.readText()")

    def write_down(self):
        return self.press("My code").page.locator("[data-code].code").inner_text()


def test_a_class_carries_on_from_its_slips_and_its_csv(new_context, site_url):
    teacher = ClassPage(new_context().new_page(), site_url)
    week_1 = set_task(teacher.page, site_url, "Week 1", "Sow", "Go round")
    teacher.paste("Owusu, Ama\nBen\nZoë\nDee")
    expect(teacher.names).to_have_count(4)

    pasted = Pupil(new_context, week_1).do("Sow", "Go round").copy("copy-code")
    linked = Pupil(new_context, week_1).do("Sow").copy("copy-code-link")
    written = Pupil(new_context, week_1).do("Sow").write_down()
    teacher.paste(f"owusu, ama\t{pasted}\n[10:32] Ben: {linked}\n{written.lower()} ZOË")
    expect(teacher.row("Owusu, Ama").first).to_have_text("2 of 2")
    expect(teacher.finding("no_code")).to_contain_text("Dee")
    expect(teacher.finding("idea")).to_contain_text("Go round")
    csv = teacher.export()
    teacher.press("slips")
    bens_slip = teacher.page.locator(".slip", has_text="Ben").locator(".slip-code").text_content()

    teacher = ClassPage(new_context().new_page(), site_url).open()
    teacher.open_file(csv)
    expect(teacher.names).to_have_text(["Ben", "Dee", "Owusu, Ama", "Zoë"])
    week_2 = set_task(teacher.page, site_url, "Week 2", "Go round", "Count on")

    ben = Pupil(new_context, week_2).press("Have a code?")
    ben.page.get_by_label("Have a code?").fill(bens_slip)
    ben.press("Use this code").page.get_by_text("Your progress is back.").wait_for()
    bens = ben.close_dialogs().do("Go round").write_down()
    amas = Pupil(new_context, week_2).do("Count on").write_down()  # she has lost her slip
    teacher.paste(f"Ben {bens}\nOwusu, Ama {amas}")

    expect(teacher.row("Owusu, Ama").first).to_have_text("2 of 2")
    expect(teacher.row("Ben").first).to_have_text("1 of 2")
    teacher.page.locator("[data-tasks] select").select_option(label="Week 1")
    for name, done in (("Ben", 2), ("Owusu, Ama", 2), ("Zoë", 1)):
        expect(teacher.row(name).first).to_have_text(f"{done} of 2")
