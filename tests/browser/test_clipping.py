"""Nothing is cut off: on every child's screen, in every language, at every size."""

from pathlib import Path

import pytest

import site_src
from tests.browser.clipping import CLIPPED, clipped_at
from tests.browser.play import GamePage

# The last is the one at which things are tapped.
SIZES = [(320, 568), (390, 750), (667, 331), (844, 390), (800, 600), (1024, 768), (1366, 650)]
FOLDERS = ["", *(f"{po.stem}/" for po in Path(site_src.__file__).parent.glob("locales/*.po"))]

LAST_MILL = "position=a1d1g4g7/b4c3e5/0/0/1"
LAST_SEED = "position=0-0-0-0-0-1-0-0-0-0-0-0-23-24-S"

# A line is an address, and then what is tapped there: a `data-action`, a move after @, or Escape.
# The screen is checked as it opens, and after each step but Escape, which only goes back.
WALKS = [
    "index.html",
    "morabaraba/",
    "morabaraba/#opponent=ladder-4&position=a1d1g4g7/b4c3e5/8/9/1 hint",
    f"morris/#opponent=thinking&{LAST_MILL} @g4-g1xc3 look-back",
    "morris/#opponent=friend face-to-face picture-far Escape sit-down @d6 undo",
    "oware/#opponent=master @C new game-options Escape Escape more other-things games",
    f"oware/#opponent=friend&{LAST_SEED}&moves=F look-back review",
    "oware/#opponent=friend more code Escape players add-player",
    "morabaraba/learn.html",
    "morris/learn.html#step=place @d6",
    "task.html#do=lesson:morris:two,set:morris:take-the-threat-1,played:morris,set:oware:lap-1,"
    "beat:oware:ladder-10&extra=lesson:morabaraba:shuttle have-code",
    "oware/learn.html#level=1",
    "oware/learn.html#puzzle=1-1 hint",
]

# A shared device adds the child's picture and nickname, and this one is as long as they come.
SHARED_WALKS = [
    "oware/#opponent=friend face-to-face sit-down @C",
    "morabaraba/#opponent=friend face-to-face sit-down @d6",
]
SHARE = """
    localStorage["seeds-and-stones/player-1/profile"] =
        JSON.stringify({ version: 1, picture: "rocket", nickname: "Marie-Antoinette" });
    sessionStorage["seeds-and-stones/playing"] = "player-1";
"""

# The font, the extras and the engine are here, and the last tap has been answered.
SETTLED = """() => document.fonts.status === "loaded" && !document.querySelector(
    "[data-extras], main:not(:has(:modal)) > [data-table]:not([hidden]) " +
    ":is([data-state=loading], [data-state=busy])")"""


def tap(page, step):
    within = page.locator(":modal:focus-within") if page.locator(":modal").count() else page
    if step == "Escape":
        page.keyboard.press(step)
    elif step.startswith("@"):
        GamePage(page).click(step[1:])
    else:
        within.locator(f'[data-action="{step}"]:visible').click()


def walk(page, site_url, line, sizes):
    address, *steps = line.split()
    found = []
    for folder in FOLDERS:
        page.goto(site_url + folder + address)
        for step in ["", *steps]:
            if step:
                tap(page, step)
            if step == "Escape":
                continue
            page.wait_for_function(SETTLED)
            found += [f"{folder}{address} {step}, {each}" for each in clipped_at(page, sizes)]
        # Or the next language would resume this one's game.
        page.evaluate("() => localStorage.clear()")
    return found


@pytest.mark.parametrize("line", WALKS)
def test_no_text_is_cut_off(page, site_url, line):
    assert not (found := walk(page, site_url, line, SIZES)), "\n".join(found)


@pytest.mark.parametrize("line", SHARED_WALKS)
def test_no_text_is_cut_off_on_a_shared_device(page, site_url, line):
    page.add_init_script(SHARE)
    assert not (found := walk(page, site_url, line, SIZES)), "\n".join(found)


def test_a_long_name_fits_on_a_narrow_phone(page, site_url):
    assert walk(page, site_url, "oware/learn.html#puzzle=1-1", [(360, 640), (360, 780)]) == []


def test_a_whiteboard_has_room_for_three_lines(game):
    game.open("fr/oware", "opponent=friend&view=whiteboard&helper=guess").click("F a")
    for _ in range(4):
        tap(game.page, "next-seed")
    game.expect_status("cercle bleu")
    assert clipped_at(game.page, [*SIZES, (1280, 720), (1920, 1080)]) == []


@pytest.mark.parametrize(
    ("markup", "cutter"),
    [
        ('<p class="box" style="width: 40px; overflow: hidden; white-space: nowrap">', "box"),
        ('<p class="box" style="width: 90px; height: 20px; overflow-y: auto">', "box"),
        ('<p class="box" style="width: 10px">', "box"),
        ('<button style="width: 90px; height: 12px">', "button"),
        ('<p data-table style="margin-top: calc(100vh - 5px)">', "the window"),
        ('<p style="margin-top: 200vh">', None),
        ('<p style="width: 1px; overflow: hidden; clip-path: inset(50%)">', None),
    ],
)
def test_each_way_to_be_cut_off_is_seen(page, markup, cutter):
    page.set_content(f"<!doctype html>{markup}Several words in a row")
    expected = [f"“Several words in a row” is cut off by {cutter}"] if cutter else []
    assert page.evaluate(CLIPPED) == expected
