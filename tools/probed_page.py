"""A page of the built site whose worker a benchmark can ask directly, through `ask`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.browser import launch
from tools.host import Host
from tools.startup import seconds_to_answer


@contextmanager
def probed_page(site: Mapping[str, bytes], script: str) -> Iterator[tuple[Page, str]]:
    """The page, with its engine ready and `script` run, and the browser's name and version."""
    with sync_playwright() as playwright, Host({"/": site}) as host:
        browser = launch(playwright)
        page = browser.new_page(service_workers="block")
        probe = Path(__file__).with_name("startup_probe.js").read_text(encoding="utf-8")
        page.add_init_script(probe + script)
        seconds_to_answer(page, f"{host.url}oware/#opponent=friend")
        yield page, f"Chromium {browser.version}"
