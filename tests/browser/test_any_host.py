"""The site starts on any host, and when a file goes wrong it says so and can try again."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import (
    GAME,
    RUNTIME,
    expect_failure,
    expect_state,
    open_game,
    repeated,
    sow,
    try_again,
    with_patience,
)
from tools.browser import PLAIN_HOST
from tools.host import Reply, block_page, cut_short, half_uploaded, missing, stalled

SHORT_PATIENCE = 1500


def refused(_):
    return Reply(b"<h1>Not allowed</h1>", {"Content-Type": "text/html"}, status=403)


def damaged(reply):
    return replace(reply, body=reply.body[:-20] + bytes(20))


@pytest.mark.cold
@pytest.mark.parametrize("compresses", [False, True])
def test_it_plays_from_a_subfolder_over_plain_http(page, host, compresses):
    host.compresses = compresses
    open_game(page, host.url.replace("127.0.0.1", PLAIN_HOST))
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    sow(page, "A")
    assert not repeated(host.requests(RUNTIME))


@pytest.mark.parametrize(
    ("file", "fault", "cause", "service_workers"),
    [
        ("interpreter", missing, "missing", "allow"),
        ("interpreter", cut_short, "cut_short", "allow"),
        ("interpreter", stalled, "stalled", "allow"),
        ("worker", block_page, "blocked", "allow"),
        ("library", half_uploaded, "cut_short", "block"),
        ("library", damaged, "blocked", "block"),
        ("engine", block_page, "blocked", "block"),
        ("engine", refused, "blocked", "block"),
        ("supplier", block_page, "blocked", "block"),
        ("worker", missing, "missing", "block"),
        ("worker", cut_short, "cut_short", "block"),
        ("worker", stalled, "stalled", "block"),
        ("worker", block_page, "blocked", "block"),
    ],
)
def test_a_file_that_goes_wrong_is_named_and_try_again_works(
    new_context, host, file, fault, cause, service_workers
):
    host.faults[f"*/runtime/{file}-*"] = fault
    if fault is stalled:
        host.patience = SHORT_PATIENCE
        host.faults["*/sw.js"] = with_patience(SHORT_PATIENCE)
    page = new_context(service_workers=service_workers).new_page()
    page.goto(host.url + GAME, wait_until="domcontentloaded")
    expect_failure(page, cause)

    host.faults.clear()
    try_again(page)
    sow(page, "A")
    again = [path for path in repeated(host.requests(RUNTIME)) if f"/{file}-" not in path]
    # With no service worker, a host that forbids caching sends each new worker its script.
    assert [path for path in again if service_workers == "allow" or "/worker-" not in path] == []


def test_a_filter_that_redirects_to_its_own_site_is_a_block(new_context, host):
    elsewhere = host.url.replace("127.0.0.1", PLAIN_HOST)
    host.faults["*/runtime/engine-*"] = lambda _: Reply(b"", {"Location": elsewhere}, status=302)
    context = new_context(other_origins=[elsewhere])
    page = context.new_page()
    page.goto(host.url + GAME)
    expect_failure(page, "blocked")
    assert all("connect-src" in problem for problem in context.problems)
    context.problems.clear()


def test_a_lost_connection_is_told_from_a_missing_file(page, host):
    page.route("**/runtime/engine-*", lambda route: route.abort("internetdisconnected"))
    page.goto(host.url + GAME)
    expect_failure(page, "offline")
    page.unroute_all()
    try_again(page)


def test_a_service_worker_that_never_arrives_does_not_hold_up_the_game(new_context, host):
    host.faults["*/sw.js"] = stalled
    open_game(new_context(service_workers="allow").new_page(), host.url)


@pytest.mark.cold
def test_a_slow_download_is_not_a_stall(page, host):
    host.patience = SHORT_PATIENCE
    host.bits_per_second = 12e6  # The runtime then takes twice that patience to arrive.
    open_game(page, host.url)


@pytest.mark.parametrize("policy", ["script-src 'self'", "worker-src 'none'"])
def test_a_host_whose_policy_forbids_webassembly_or_workers_is_named(new_context, host, policy):
    host.policy = policy
    context = new_context(service_workers="allow")
    page = context.new_page()
    page.goto(host.url + GAME)
    expect_failure(page, "forbidden")
    context.problems.clear()


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_it_plays_on_a_host_that_meddles_with_its_files(new_context, host, service_workers):
    own_styles = b'<link rel="stylesheet" href="/assets/theme.css"></head>'
    host.faults = {
        "*.html": lambda reply: replace(reply, body=reply.body.replace(b"</head>", own_styles)),
        "*.bin": lambda reply: replace(reply, headers={"Content-Encoding": "gzip"}),
        "*.js": lambda reply: replace(reply, body=reply.body + b"\n/* Served by our host */"),
    }
    page = open_game(new_context(service_workers=service_workers).new_page(), host.url)
    sow(page, "A")
    assert host.requests("/assets/theme.css")
    expect(page.locator("[data-not-loaded]")).to_have_count(0)


def test_a_folder_served_without_its_slash_gets_one_or_says_that_it_needs_one(page, host):
    files = host.folders["/school/games/"]
    host.types = {**host.types, "": "text/html"}
    host.folders["/school/"] = {"games": files["index.html"]}
    advice = page.get_by_text("Add / to the end of its address")
    page.goto(host.url.removesuffix("/"))
    expect(advice).to_be_in_viewport()
    page.goto(host.url)
    expect(advice).to_be_hidden()

    # At a host's root the files are found, and only the links would go wrong.
    host.folders["/"] = files | {"oware": files["oware/index.html"]}
    page.goto(host.url.replace("/school/games/", "/oware#opponent=friend"))
    expect(page).to_have_url(host.url.replace("/school/games/", "/oware/#opponent=friend"))


def test_changing_language_in_a_game_asks_for_no_file_that_is_not_there(page, host):
    open_game(page, host.url)
    page.evaluate("""addEventListener("beforeunload", () => {
      sessionStorage.icon = document.querySelector("link[rel=icon]").href;
    })""")
    with page.expect_event("load"):
        page.locator("footer").get_by_role("link", name="Español").click()
    assert page.evaluate("sessionStorage.icon") == host.url + "app/icon.svg"


@pytest.mark.parametrize("fault", [missing, cut_short, block_page, stalled])
@pytest.mark.parametrize("kind", ["js", "css"])
def test_a_page_says_so_when_its_own_script_or_styles_go_wrong(page, host, kind, fault):
    host.faults[f"*/assets/[hp]*.{kind}"] = fault
    host.patience = SHORT_PATIENCE if fault is stalled else None
    page.goto(host.url, wait_until="commit")
    notice = page.get_by_role("alert").filter(has_text="did not arrive")
    expect(notice).to_be_visible()

    host.faults.clear()
    page.context.problems.clear()  # A block page is a syntax error to the browser.
    with page.expect_event("load"):
        notice.get_by_role("button", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("data-started", "")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize(
    ("kind", "fault"), [("js", missing), ("css", block_page), ("json", stalled)]
)
def test_a_button_whose_late_part_went_wrong_says_so_and_tries_again(page, host, kind, fault):
    host.faults = {f"*/assets/extras-*.{kind}": fault, RUNTIME: missing}
    host.patience = SHORT_PATIENCE
    page.goto(host.url + GAME, wait_until="domcontentloaded")
    page.get_by_role("button", name="More").click()
    expect(page.get_by_text("Part of this page did not arrive. Tap")).to_be_visible()

    del host.faults[f"*/assets/extras-*.{kind}"]
    page.get_by_role("button", name="More").click()
    expect(page.get_by_role("dialog", name="More")).to_be_visible()


@pytest.mark.parametrize(
    ("lacking", "cause"), [("DecompressionStream", "too_old"), ("WebAssembly", "no_webassembly")]
)
def test_a_browser_without_what_python_needs_is_told_why_before_any_download(
    new_context, host, lacking, cause
):
    context = new_context(service_workers="allow")
    context.add_init_script(f"delete window.{lacking}")
    page = context.new_page()
    page.goto(host.url + GAME)
    expect(page.locator("[data-unfit]:visible")).to_have_attribute("data-unfit", cause)
    expect_failure(page, cause)
    assert host.requests(RUNTIME) + host.requests("*/sw.js") == []


def test_a_browser_too_old_to_read_the_page_s_script_is_told_too(new_context, host):
    host.faults["*/assets/game-*.js"] = lambda reply: replace(reply, body=b"new syntax of 2099")
    context = new_context()
    context.add_init_script("delete window.DecompressionStream")
    page = context.new_page()
    page.goto(host.url + GAME)
    expect(page.locator("[data-unfit=too_old]").get_by_role("link")).to_be_visible()
    expect(page.locator("[data-not-loaded]")).to_have_count(0)
    assert len(context.problems) == 1
    context.problems.clear()


def framed(new_context, host, sandbox):
    """The game, in a frame on another site's page."""
    frame = f'<iframe sandbox="{sandbox}" width="800" height="600" src="{host.url}{GAME}"></iframe>'
    host.folders["/blog/"] = {"index.html": frame.encode()}
    page = new_context(other_origins=[host.url], service_workers="allow").new_page()
    page.goto(host.url.replace("127.0.0.1", "localhost").replace("/school/games/", "/blog/"))
    return page.frame_locator("iframe")


@pytest.mark.cold
def test_a_cross_site_frame_plays_though_the_browser_may_deny_it_a_service_worker(
    new_context, host
):
    game = framed(new_context, host, "allow-scripts allow-same-origin")
    sow(game, "A")
    assert not repeated(host.requests(RUNTIME))


def test_a_sandbox_that_forbids_the_engine_shows_the_address_instead(new_context, host):
    game = framed(new_context, host, "allow-scripts")
    expect_state(game, "failed")
    expect(game.locator("[data-address]")).to_be_visible()
    expect(game.locator("[data-address]")).to_contain_text(host.url + "oware/")
    expect(game.locator('[data-action="retry"]')).to_be_hidden()
    expect(game.locator("[data-not-loaded]")).to_have_count(0)
    assert host.requests(RUNTIME) == []
