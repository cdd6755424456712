"""Players in a browser, as an earlier lesson left them."""

import json

from playwright.sync_api import expect

from site_src.content.pictures import PICTURES

SITE = "seeds-and-stones/"
EVERYTHING = "() => ({ ...localStorage, ...sessionStorage })"


def profiles(*nicknames):
    """The first is player-1, the Cat. The second is the Dog."""
    return {
        f"{SITE}player-{number}/profile": json.dumps(
            {"version": 1, "picture": picture, "nickname": nickname}
        )
        for number, (picture, nickname) in enumerate(zip(PICTURES, nicknames, strict=False), 1)
    }


def saves_of(number, saves):
    return {f"{SITE}player-{number}/saves/{key}": text for key, text in saves.items()}


def seat(page, site_url, stored):
    """From a page that knows no players, so that the tab is still a new one."""
    page.goto(site_url + "print/index.html")
    page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)


def badge(root):
    return root.get_by_role("button", name="is playing")


def picker(root):
    return root.get_by_role("dialog", name="Who is playing?")


def expect_playing(root, name):
    expect(badge(root)).to_have_accessible_name(f"{name} is playing. Switch player")


def tile(root, name):
    return picker(root).get_by_role("button", name=name, exact=True)


def answer(root, name):
    """On a screen, where the page opens again for the next player."""
    root.locator("html").evaluate("html => { html.dataset.before = '' }")
    tile(root, name).click()
    root.locator("html:not([data-before])").wait_for()


def switch(root, name):
    badge(root).click()
    answer(root, name)
    expect_playing(root, "Guest" if name == "New guest" else name)


def let_frames_store(folder):
    """Chrome does by default, and Debian's Chromium does not."""
    (folder / "Default").mkdir()
    (folder / "Default" / "Preferences").write_text('{"profile": {"cookie_controls_mode": 0}}')
    return folder
