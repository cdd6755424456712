"""Uses the site through Selenium."""

import re

import pytest
from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT = 90
AFTER_PAINT = """const done = arguments[0];
    document.fonts.ready.then(() => requestAnimationFrame(() => requestAnimationFrame(done)));"""
SETTLED = """const { state, position } = document.querySelector("[data-board]").dataset;
    return ["ready", "over", "failed"].includes(state) && [state, position];"""
SHOWN = """return [...document.querySelectorAll(arguments[0])]
    .findLast((each) => each.getClientRects().length > 0);"""
# The page drops a tap that follows hard on another in the same place.
PACE_THE_TAPS = """let now = 0;
    const stamp = (click) => Object.defineProperty(click, "timeStamp", { value: (now += 1000) });
    addEventListener("click", stamp, true);"""


class Visitor:
    def __init__(self, driver, site_url, album):
        self.driver = driver
        self._site_url, self._album = site_url, album

    def open(self, address):
        self.leave(lambda: self.driver.get(self._site_url + address))

    def reload(self):
        self.leave(self.driver.refresh)
        return self

    def follow(self, selector):
        self.leave(self.find(selector).click)

    def leave(self, go):
        """Firefox's driver can come back before the old page has gone."""
        old_page = self.driver.find_element(By.TAG_NAME, "html")
        go()
        self.until(lambda: staleness_of(old_page)(self.driver), "another page")
        self.find("html[data-started]:not(:has([data-extras]))")
        self.driver.execute_script(PACE_THE_TAPS)

    def until(self, condition, awaited):
        wait = WebDriverWait(self.driver, TIMEOUT, 0.1, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            words = self.driver.find_element(By.TAG_NAME, "body").text
            pytest.fail(f"{self.driver.current_url} never had {awaited}: {words}")

    def find(self, selector):
        """The last of them that is shown, once there is one."""
        return self.until(lambda: self.driver.execute_script(SHOWN, selector), selector)

    def expect_words(self, selector, words):
        self.until(lambda: words in self.find(selector).text, words)

    def settled(self):
        """The board's state and position, once a person may act."""
        return self.until(lambda: self.driver.execute_script(SETTLED), "a board at rest")

    def act(self, *actions):
        for action in actions:
            self.find(f'[data-action="{action}"]').click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def play(self, move):
        self.settled()
        for point in re.split("[-x]", move):
            self.find(f'[data-point="{point}"]').click()
        return self.settled()

    def photograph(self, name):
        self._album.mkdir(exist_ok=True)
        self.driver.execute_async_script(AFTER_PAINT)
        self.driver.save_screenshot(self._album / f"{self.driver.name}-{name}.png")
