"""The runtime is fetched once, early, and after one visit the site needs no network."""

import hashlib
import threading
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from site_src.content import site_map
from tests.browser.hosting import (
    GAME,
    RUNTIME,
    SAVE_DATA,
    board,
    expect_failure,
    expect_state,
    offline_mark,
    open_game,
    repeated,
    sow,
    visit_until_offline_ready,
    wait_until,
    with_patience,
)
from tools.browser import PLAIN_HOST
from tools.host import Reply, block_page, cut_short, held_until

PACKS = "*/runtime/pages-*-1.bin"  # The first piece of each.
DIGESTS = """(urls) => Promise.all(urls.map(async (url) => {
  const contents = await (await fetch(url)).arrayBuffer();
  return [...new Uint8Array(await crypto.subtle.digest("SHA-256", contents))];
}))"""
# A transaction that reads waits for each that began to write before it.
WRITES_DONE = """() => new Promise((done) => {
  indexedDB.open("seeds-and-stones").onsuccess = ({ target }) => {
    target.result.transaction("files").objectStore("files").count().onsuccess = () => done();
  };
})"""
INTERPRETER = "*/runtime/interpreter-*"
A_LATE_PIECE = "*/runtime/interpreter-*-15.bin"


def files_of_language(site_files, folder):
    """A language's pages, and each file that they lead to, directly or through another."""
    found = {folder + page.path for page in site_map.pages()}
    others = {path for path in site_files if not path.endswith((".html", "manifest.json"))}
    found.add(f"{folder}app/manifest.json")
    for _ in range(2):
        text = b"".join(site_files[path] for path in found if not path.startswith("runtime/"))
        found |= {path for path in others if path.rpartition("/")[2].encode() in text}
    in_its_place = {path for path in found if "/supplier-" in path}  # of a service worker
    return sorted(found - in_its_place - {"sw.js", "app/icon-512.png"})


def come_back_online(page):
    """Again and again, since an attempt that is about to fail may still be under way."""
    reconnect = "mark => dispatchEvent(new Event('online')) && !mark.hidden"
    wait_until(page, lambda: offline_mark(page).evaluate(reconnect))


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


@pytest.mark.cold
def test_leaving_the_home_page_in_mid_download_loses_none_of_it(context, host):
    resume = threading.Event()
    host.faults[A_LATE_PIECE] = held_until(resume)
    page = context.new_page()
    page.goto(host.url)
    wait_until(page, lambda: host.bytes_sent(INTERPRETER) > 1_000_000)

    page.goto(host.url + GAME)
    expect_state(page, "loading")
    progress = (
        "() => { const bar = document.querySelector('progress'); return bar.position > 0.5; }"
    )
    page.wait_for_function(progress)
    expect(offline_mark(page)).to_be_hidden()
    # It has been slow, so closing the browser would lose none of it either.
    first_piece = host.requests("*/runtime/interpreter-*-1.bin")[0]
    wait_until(page, lambda: page.evaluate("async url => !!(await caches.match(url))", first_piece))
    resume.set()
    sow(page, "A")
    expect(offline_mark(page)).to_be_visible()
    assert not repeated(host.requests(RUNTIME))


def test_two_tabs_and_a_later_visit_share_one_download(context, host):
    tabs = [context.new_page(), context.new_page()]
    for tab, game in zip(tabs, [GAME, "morris/#opponent=friend"], strict=True):
        tab.goto(host.url + game, wait_until="commit")
    for tab in tabs:
        expect_state(tab, "ready")
        expect(offline_mark(tab)).to_be_visible()
    assert not repeated(host.requests(RUNTIME))

    host.log.clear()
    open_game(context.new_page(), host.url)
    assert set(host.requests()) <= {"/school/games/sw.js"}


def test_a_forced_reload_does_not_fetch_the_runtime_again(context, host):
    page = visit_until_offline_ready(context, host.url + GAME)
    with page.expect_event("load"):
        context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect_state(page, "ready")
    assert not repeated(host.requests(RUNTIME))


def test_over_plain_http_a_later_visit_fetches_only_scripts(page, host):
    site = host.url.replace("127.0.0.1", PLAIN_HOST)
    open_game(page, site)
    # The write goes on while Python starts, which a test's shared Python does not need to.
    page.evaluate(WRITES_DONE)
    host.log.clear()
    page.goto(site + "morris/#opponent=friend")
    expect_state(page, "ready")
    assert host.requests("*.bin") == []
    expect(offline_mark(page)).to_be_hidden()


@pytest.mark.cold
@pytest.mark.parametrize("name", ["127.0.0.1", PLAIN_HOST])
def test_a_download_that_is_cut_goes_on_from_there_in_a_new_tab(context, host, name):
    site = host.url.replace("127.0.0.1", name)
    host.faults[A_LATE_PIECE] = cut_short
    page = context.new_page()
    page.goto(site + GAME)
    expect_failure(page, "cut_short")
    if name != PLAIN_HOST:  # Nothing may be left in the service worker's memory either.
        session = context.new_cdp_session(page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
    page.close()

    host.faults.clear()
    sow(open_game(context.new_page(), site), "A")
    assert repeated(host.requests("*.bin")) == host.requests(A_LATE_PIECE)[:1]


def test_with_save_data_the_engine_is_fetched_only_for_a_game(context, host):
    context.add_init_script(SAVE_DATA)
    host.faults["*/sw.js"] = lambda reply: replace(
        reply, body=f"{SAVE_DATA};".encode() + reply.body
    )
    page = context.new_page()
    page.goto(host.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    # The mark is hidden again once the service worker has answered.
    offline_mark(page).evaluate(
        "(mark) => { mark.hidden = false; dispatchEvent(new Event('online')) }"
    )
    expect(offline_mark(page)).to_be_hidden()
    assert host.requests(RUNTIME) == []

    expect(offline_mark(open_game(page, host.url))).to_be_visible()
    page.goto(host.url)
    expect(offline_mark(page)).to_be_visible()


def test_a_host_that_is_unwell_or_strips_html_leaves_the_stored_language_working(context, host):
    host.faults["*/sw.js"] = with_patience(3000)
    page = visit_until_offline_ready(context, f"{host.url}es/")
    files = host.folders["/school/games/"]
    host.folders["/school/games/"] = files | {"oware/learn": files["oware/learn.html"]}
    apology = Reply(b"<h1>Back soon</h1>", {"Content-Type": "text/html"}, status=503)
    never = threading.Event()
    for fault in [lambda _: apology, lambda reply: host.wait_for(never) or reply]:
        host.faults["*"] = fault
        for asked, given in [("", "es/index.html"), ("oware/learn", "es/oware/learn.html")]:
            page.goto(host.url + asked)
            expect(page).to_have_url(host.url + given)

    page.goto(f"{host.url}es/oware/learn")
    expect(page).to_have_url(f"{host.url}es/oware/learn")
    expect(offline_mark(page)).to_be_visible()


@pytest.mark.cold
@pytest.mark.parametrize("folder", ["", "fr/"])
def test_after_one_visit_its_language_works_with_no_network(context, host, site_files, folder):
    page = visit_until_offline_ready(context, host.url + folder + site_map.pages()[-1].path)
    assert len(host.requests(PACKS)) == 1
    assert host.bytes_sent() <= 5_400_000
    host.is_down = True

    paths = files_of_language(site_files, folder)
    assert len(paths) > 60
    digests = page.evaluate(DIGESTS, [host.url + path for path in paths])
    assert digests == [list(hashlib.sha256(site_files[path]).digest()) for path in paths]
    for game in ["morabaraba/", "morris", "oware/index.html?from=class"]:
        page.goto(f"{host.url}{folder}{game}#opponent=friend")
        expect_state(page, "ready")
    sow(page, "A")
    expect(offline_mark(page)).to_be_visible()


def test_the_pack_waits_for_the_game_to_start_and_comes_even_if_the_page_closes(context, host):
    page = context.new_page()
    page.clock.install()
    page.clock.pause_at(4_000_000_000)  # The first moves last for as long as the test likes.
    open_game(page, host.url)
    page.evaluate(
        "window.calls = 0; navigator.serviceWorker.addEventListener('message', () => calls++)"
    )
    wait_until(page, lambda: page.evaluate("calls") >= 3)
    assert host.requests(PACKS) == []

    elsewhere = context.new_page()
    page.close()
    wait_until(elsewhere, lambda: host.requests(PACKS))


def test_with_no_network_a_language_that_is_not_stored_costs_no_game(context, host):
    page = visit_until_offline_ready(context, f"{host.url}es/{GAME}")
    position = sow(page, "A")
    host.is_down = True
    page.locator("footer").get_by_role("link", name="Français").click()
    expect(page.locator("footer").get_by_role("alert")).to_contain_text("Français necesita")
    expect(page).to_have_url(f"{host.url}es/{GAME}")

    page.goto(f"{host.url}fr/{GAME}")
    expect(page).to_have_url(f"{host.url}es/{GAME}")
    expect(board(page)).to_have_attribute("data-position", position)

    # A language is called ready only once its own pack is stored.
    host.is_down = False
    host.faults[PACKS] = block_page
    page.goto(f"{host.url}fr/")
    wait_until(page, lambda: host.bytes_sent("*/pages-fr-*"))
    expect(offline_mark(page)).to_be_hidden()
    host.faults.clear()
    come_back_online(page)
    host.is_down = True
    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url(f"{host.url}es/index.html")
    assert not repeated(host.requests(INTERPRETER))


def test_a_block_page_is_never_kept_nor_called_ready_offline(context, host):
    host.faults["*/runtime/pages-*"] = block_page
    page = open_game(context.new_page(), host.url)
    wait_until(page, lambda: host.bytes_sent("*/runtime/pages-*"))
    sow(page, "A")
    expect(offline_mark(page)).to_be_hidden()

    host.faults.clear()
    come_back_online(page)


@pytest.mark.cold
def test_with_storage_full_it_plays_and_does_not_claim_to_be_offline(context, host):
    page = context.new_page()
    quota = {"origin": host.url.removesuffix("/school/games/"), "quotaSize": 2_000_000}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    open_game(page, host.url)
    sow(page, "A")
    expect(offline_mark(page)).to_be_hidden()
    assert not repeated(host.requests(INTERPRETER))


def test_it_installs_as_an_app(new_context, host, tmp_path):
    # Nothing installs from a private window, which is what the other profiles are.
    profile = new_context(folder=tmp_path, service_workers="allow")
    session = profile.new_cdp_session(visit_until_offline_ready(profile, host.url + "oware/"))
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = session.send("Page.getAppManifest")["manifest"]
    assert (manifest["scope"], manifest["startUrl"]) == (host.url, host.url + "index.html")
