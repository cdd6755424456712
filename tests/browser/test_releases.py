"""A new release arrives whole, waits for games to end, and leaves its neighbours alone."""

import lzma
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from site_src.builder.output import write_folder
from site_src.builder.packing import PackedFile
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from tests.browser.hosting import (
    BREAK_PYTHON,
    GAME,
    RUNTIME,
    expect_state,
    offline_mark,
    open_game,
    sow,
    visit_until_offline_ready,
    wait_until,
)
from tools.host import block_page, read_site

FOLDER = "/school/games/"
ONE_MOVE_LEFT = "&position=1-0-0-0-0-1-1-4-0-0-0-0-24-17-S"
MARK = "the second release"

# Resolves to "installed" or "redundant", whichever becomes of the release that is found.
LOOK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((next) => worker.onstatechange = next);
  return !worker || worker.state === "redundant" ? "redundant" : "installed";
}"""
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
KEPT_FILES = """async () => {
  const names = await caches.keys();
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture
def second_release(workspace, shared_engine, light_parts, made_once):
    """Other pages and another engine file, on the same Python."""

    def build(folder):
        runtime = light_parts if shared_engine else build_runtime(workspace)
        engine = runtime["engine"].contents
        repacked = PackedFile("engine.bin", engine, lzma.compress(engine, check=0, preset=1))
        write_folder(build_site(workspace, runtime | {"engine": repacked}, contact=MARK), folder)

    return read_site(made_once("second-light" if shared_engine else "second", build))


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


def whole_files(paths):
    """The files that these paths are pieces of."""
    return {re.sub(r"(-\d{1,2})?\.\w+$", "", path) for path in paths}


def runtime_of(files, folder=FOLDER):
    """What the store holds after a visit in English."""
    used = (path for path in files if not re.match(r"runtime/(pages-\w\w-|supplier)", path))
    return whole_files(folder + path for path in used if path.startswith("runtime/"))


def kept_files(page):
    return {path.rpartition(".")[0] for path in page.evaluate(KEPT_FILES)}


def shows_second_release(page, site):
    return MARK in page.evaluate("async (url) => (await fetch(url)).text()", site)


def wait_for_second_release(page, site):
    # Not by fetching again and again: a browser never retires a worker that is busy.
    wait_until(page, lambda: not page.evaluate(IS_WAITING))
    assert shows_second_release(page, site)


def test_a_release_waits_for_the_game_in_any_tab_then_takes_over(
    context, host, served, second_release
):
    game = visit_until_offline_ready(context, host.url + GAME)
    sow(game, "A")
    host.folders[FOLDER] = second_release
    host.log.clear()
    assert game.evaluate(LOOK_FOR_RELEASE) == "installed"
    assert whole_files(host.requests(RUNTIME)) == runtime_of(second_release) - runtime_of(served)

    # The idle home page offers to let the release in, and the release calls the roll.
    game.evaluate(
        "window.calls = 0; navigator.serviceWorker.addEventListener('message', () => calls++)"
    )
    home = visit_until_offline_ready(context, host.url)
    game.wait_for_function("() => calls >= 3")
    sow(game, "a")
    assert home.evaluate(IS_WAITING)
    assert not shows_second_release(home, host.url)

    game.close()
    host.is_down = True
    wait_for_second_release(home, host.url)
    sow(open_game(home, host.url), "B")
    expect(home.locator("footer")).to_contain_text(MARK)
    wait_until(home, lambda: kept_files(home) == runtime_of(second_release))


def test_a_release_with_one_bad_file_does_not_arrive_at_all(context, host, second_release):
    page = visit_until_offline_ready(context, host.url)
    host.folders[FOLDER] = second_release
    host.faults["*/runtime/engine-*"] = block_page
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"

    host.is_down = True
    sow(open_game(page, host.url), "A")
    assert not shows_second_release(page, host.url)

    # What did arrive is not fetched again, though the running release has tidied up since.
    expect(offline_mark(page)).to_be_visible()
    host.is_down = False
    host.faults.clear()
    host.log.clear()
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    assert host.requests(RUNTIME) == host.requests("*/runtime/engine-*")


def test_a_release_brings_the_languages_that_were_stored_and_no_other(
    context, host, second_release
):
    page = visit_until_offline_ready(context, host.url + "es/")
    host.folders[FOLDER] = second_release
    host.log.clear()
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    assert host.requests("*/runtime/pages-*") == host.requests("*/runtime/pages-es-*") != []
    host.is_down = True
    wait_for_second_release(page, host.url + "es/")


def test_a_language_newer_than_the_stored_release_is_not_called_ready_offline(context, host):
    page = visit_until_offline_ready(context, host.url)
    page.evaluate("document.documentElement.lang = 'st'; dispatchEvent(new Event('online'))")
    expect(offline_mark(page)).to_be_hidden()


def test_a_tab_left_open_across_a_release_keeps_working(context, host, served, second_release):
    page = visit_until_offline_ready(context, host.url + GAME + ONE_MOVE_LEFT)
    host.folders[FOLDER] = second_release
    page.evaluate(LOOK_FOR_RELEASE)
    expect_state(page, "ready")
    page.locator('[data-point="F"]').click()
    expect_state(page, "over")
    wait_for_second_release(page, host.url)

    visit_until_offline_ready(context, host.url)
    old_files = {path for path in runtime_of(served) if "/pages-" not in path}
    assert kept_files(page) == old_files | runtime_of(second_release)

    # Even a new worker, which needs the old release's files, still starts.
    host.is_down = True
    with page.expect_worker():
        page.workers[0].evaluate(BREAK_PYTHON)
        page.locator('[data-onward="again"]').click()
    expect_state(page, "ready")


@pytest.mark.parametrize("other_folder", ["/school/games-2/", "/school/games/class-b/"])
def test_two_copies_on_one_host_leave_each_other_s_caches_alone(
    context, host, served, second_release, other_folder
):
    host.folders[other_folder] = second_release
    other = host.url.replace(FOLDER, other_folder)
    for site in [host.url, other, host.url]:
        visit_until_offline_ready(context, site).close()

    host.is_down = True
    for site, is_second in [(host.url, False), (other, True)]:
        page = visit_until_offline_ready(context, site)
        assert shows_second_release(page, site) == is_second
    kept = runtime_of(served) | runtime_of(second_release, other_folder)
    assert kept_files(page) == kept


def test_moodle_s_new_address_takes_over_the_files_of_its_old_one(context, host):
    first, second, elsewhere = (
        f"/pluginfile.php/{file}/mod_resource/content/{revision}/"
        for file, revision in [(7, 9), (7, 10), (8, 1)]
    )
    files = host.folders[FOLDER]
    for folder in (first, elsewhere, second):
        host.folders[folder] = files
        visit_until_offline_ready(context, host.url.replace(FOLDER, folder)).close()
    assert host.requests(RUNTIME) == host.requests(f"{first}runtime/*")

    host.is_down = True
    page = open_game(context.new_page(), host.url.replace(FOLDER, second))
    assert kept_files(page) == runtime_of(files, second) | runtime_of(files, elsewhere)


def test_a_page_unpacks_for_itself_under_a_service_worker_that_cannot(context, host):
    def from_before_xz(reply):
        return replace(reply, body=reply.body.replace(b"unpacks:", b"unknown:"))

    host.faults["*/sw.js"] = from_before_xz
    visit_until_offline_ready(context, host.url)
    assert host.requests("*/supplier-*") == []
    sow(open_game(context.new_page(), host.url), "A")
    assert host.requests("*/supplier-*")
