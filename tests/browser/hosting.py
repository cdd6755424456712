"""What the tests of hosts, workers and releases do at a board: always Oware, between friends."""

from dataclasses import replace

from playwright.sync_api import expect

GAME = "oware/index.html#opponent=friend"
RUNTIME = "*/runtime/*"
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
# Run in the worker, this makes its next answer crash as a broken interpreter would.
BREAK_PYTHON = "() => { JSON.parse = () => { throw new WebAssembly.RuntimeError(); }; }"


def board(page):
    return page.locator("[data-board]")


def expect_state(page, state):
    expect(board(page)).to_have_attribute("data-state", state)


def open_game(page, site):
    page.goto(site + GAME, wait_until="domcontentloaded")
    expect_state(page, "ready")
    return page


def sow(page, pit):
    """Play a pit, and see the engine answer with a new position, which is returned."""
    expect_state(page, "ready")
    before = board(page).get_attribute("data-position")
    board(page).locator(f'[data-point="{pit}"]').click()
    expect(board(page)).not_to_have_attribute("data-position", before)
    expect_state(page, "ready")
    return board(page).get_attribute("data-position")


def pick_file(page, name):
    """Picks a file in Windows-1252, whose codec is in the late archive too."""
    text = f'[South "{name}"] [North "Kofi"]\n1. F f 2. B e'
    with page.expect_file_chooser() as chooser:
        page.locator('[data-opener] [data-action="pick-file"]').click()
    file = {"name": "game.ogn", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    chooser.value.set_files(file)


def open_file(game, name="Zoë"):
    game.share_and_open("Open a game")
    pick_file(game.page, name)
    return game.page.locator("[data-opener]")


def expect_failure(page, cause):
    expect_state(page, "failed")
    failure = page.locator("[data-failure]")
    expect(failure).to_have_attribute("data-cause", cause)
    expect(failure.get_by_role("alert")).not_to_be_empty()


def try_again(page):
    page.locator('[data-action="retry"]').click()
    expect_state(page, "ready")


def offline_mark(page):
    return page.locator("footer [data-offline-ready]")


def visit_until_offline_ready(context, address):
    page = context.new_page()
    page.goto(address)
    expect(offline_mark(page)).to_be_visible()
    return page


def wait_until(page, condition):
    """Wait for something that happens outside the page, such as a request reaching the host."""
    for _ in range(1500):
        if condition():
            return
        page.wait_for_timeout(20)
    raise AssertionError("It never happened.")


def with_patience(milliseconds):
    """For sw.js, what `Host.patience` is for a page."""

    def fault(reply):
        assert b"patience:3e4" in reply.body
        return replace(
            reply, body=reply.body.replace(b"patience:3e4", b"patience:%d" % milliseconds)
        )

    return fault


def repeated(paths):
    return sorted({path for path in paths if paths.count(path) > 1})
