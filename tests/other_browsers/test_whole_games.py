"""A game of each kind in Firefox and WebKitGTK. `python3 build.py test --browsers` runs these."""

import re

import pytest
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from py_engine import Game, choose_move
from tools.host import Host, read_site
from tools.other_browsers import firefox, webkit

TIMEOUT = 90
RELOAD_AT_TURN = 5
AFTER_PAINT = """const done = arguments[0];
    document.fonts.ready.then(() => requestAnimationFrame(() => requestAnimationFrame(done)));"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1366, 760)
        yield driver


@pytest.fixture(scope="module")
def site_url(dist):
    with Host({"/school/games/": read_site(dist)}) as host:
        yield host.url


@pytest.fixture
def photograph(driver, workspace):
    folder = workspace.cache / "screenshots"
    folder.mkdir(exist_ok=True)

    def take(name):
        driver.execute_async_script(AFTER_PAINT)
        driver.save_screenshot(folder / f"{driver.name}-{name}.png")

    return take


def settled(driver):
    """The board's state and position, once a person may act."""
    script = """const { state, position } = document.querySelector("[data-board]").dataset;
        return ["ready", "over", "failed"].includes(state) && [state, position];"""
    try:
        return WebDriverWait(driver, TIMEOUT, 0.05).until(lambda _: driver.execute_script(script))
    except TimeoutException:
        pytest.fail(
            f"{driver.current_url} is stuck: {driver.find_element(By.TAG_NAME, 'main').text}"
        )


def visit(driver, address=None):
    """Opens an address, or reloads. Firefox's driver can come back before the old page has gone."""
    old_page = driver.find_element(By.TAG_NAME, "html")
    if address:
        driver.get(address)
    else:
        driver.refresh()
    wait = WebDriverWait(driver, TIMEOUT, 0.05)
    wait.until(staleness_of(old_page))
    wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, "html[data-started]"))


def reloaded(driver):
    visit(driver)
    return settled(driver)


@pytest.mark.parametrize("rules", ["morabaraba", "morris", "oware"])
def test_a_game_is_played_to_its_end_and_survives_reloads(driver, site_url, photograph, rules):
    visit(driver, f"{site_url}{rules}/index.html#opponent=relaxed")
    state, position = settled(driver)
    turns = 0
    while state == "ready":
        turns += 1
        move = choose_move(Game.start(rules, position), "thinking", seed=turns)
        for point in re.split("[-x]", move):
            driver.find_element(By.CSS_SELECTOR, f'[data-point="{point}"]').click()
        before = position
        state, position = settled(driver)
        assert state == "over" or position != before
        if turns == RELOAD_AT_TURN:
            assert reloaded(driver) == [state, position]
            photograph(rules)

    assert state == "over"
    assert reloaded(driver) == [state, position]
    assert WebDriverWait(driver, TIMEOUT).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, "[data-recap]").is_displayed()
    )
    photograph(f"{rules}-recap")


def test_the_home_page_leads_to_the_ladder_and_its_dialogs(driver, site_url, photograph):
    visit(driver, site_url)
    photograph("home")
    visit(driver, f"{site_url}morabaraba/index.html")
    photograph("ladder")
    visit(driver, f"{site_url}oware/index.html")
    settled(driver)
    driver.find_element(By.CSS_SELECTOR, '[data-action="more"]').click()

    assert WebDriverWait(driver, TIMEOUT).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, "dialog[open]")
    )
    photograph("more")
    picture, *_, words = driver.find_elements(By.CSS_SELECTOR, '[data-action="sound"] > *')
    assert picture.rect["y"] + picture.rect["height"] <= words.rect["y"]
