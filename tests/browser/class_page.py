"""Drives the class page."""

from pathlib import Path

from playwright.sync_api import expect


class ClassPage:
    def __init__(self, page, site_url):
        self.page = page
        self.address = f"{site_url}teachers/class.html"
        self.box = page.locator("textarea")
        self.report = page.locator("[data-report]")
        self.names = page.locator("tbody th")
        self.dialog = page.locator("dialog[open]")

    def open(self, fragment=""):
        self.page.goto(f"{self.address}#{fragment}" if fragment else self.address)
        expect(self.page.locator("[data-class-page]")).to_have_attribute("data-state", "ready")
        return self

    def press(self, action):
        self.page.locator(f'[data-action="{action}"]:visible').click()

    def paste(self, text):
        self.box.fill(text)
        self.press("add-pupils")

    def row(self, name):
        """Its cells, after the name."""
        own = self.page.get_by_role("button", name=name, exact=True)
        return self.page.locator("tbody tr", has=own).locator("td")

    def finding(self, name):
        return self.page.locator(f'[data-summary="{name}"]')

    def export(self):
        with self.page.expect_download() as download:
            self.press("export-csv")
        return Path(download.value.path()).read_bytes()

    def open_file(self, data):
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)
