from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.browser.play import GamePage
from tests.browser.warm_engine import WarmEngine
from tools.browser import (
    ARGUMENTS,
    PLAIN_HOST,
    SHORT_LIVED,
    installed_browser,
    launch,
    launch_light,
)
from tools.host import Host, read_site

FOLDER = "/school/games/"
CACHEABLE = "max-age=600"
GOOGLE_SITES = (
    "allow-scripts allow-same-origin allow-forms allow-popups "
    "allow-popups-to-escape-sandbox allow-downloads"
)
# Generous, because only a failing test ever waits this long.
TIMEOUT = 60_000
expect.set_options(timeout=TIMEOUT)

# A new match draws three numbers: the computer's seed, then two for an id that must stay unique.
SEED_THE_COMPUTER = """{
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => draw(numbers).fill(7, 0, numbers.length === 3 ? 1 : 0);
}"""

# The page drops a second tap that follows hard on the first. So that no test depends on the
# machine's speed, each click() is a second after the last, and only dblclick() is quick.
PACE_THE_TAPS = """{
    let now = 0;
    addEventListener("mousedown", ({ detail }) => (now += detail > 1 ? 100 : 1000), true);
    const stamp = (click) => Object.defineProperty(click, "timeStamp", { value: now });
    addEventListener("click", stamp, true);
}"""


@pytest.fixture(scope="session")
def site_files(dist):
    return read_site(dist)


@pytest.fixture(scope="session")
def warm_engine(site_files, workspace, tmp_path_factory):
    with WarmEngine(workspace, site_files, tmp_path_factory.mktemp("engine")) as engine:
        yield engine


@pytest.fixture
def shared_engine(request):
    """The Python that is running already, or None if each page is to start its own."""
    is_cold = request.config.getoption("cold") or request.node.get_closest_marker("cold")
    return None if is_cold else request.getfixturevalue("warm_engine")


@pytest.fixture(scope="session")
def cold_site(site_files):
    with Host({FOLDER: site_files}, cache_control=CACHEABLE) as host:
        yield host


@pytest.fixture(scope="session")
def warm_site(site_files, warm_engine):
    files = warm_engine.in_light_site(site_files)
    with Host({FOLDER: files}, cache_control=CACHEABLE, service=warm_engine.answer) as host:
        yield host


@pytest.fixture
def site_url(request, shared_engine):
    """The site, in a subfolder of a host that behaves."""
    return request.getfixturevalue("warm_site" if shared_engine else "cold_site").url


@pytest.fixture
def host(site_files, shared_engine):
    """A host of the test's own, to be made to misbehave. The site is at `host.url`."""
    with Host({FOLDER: site_files}) as host:
        if shared_engine:
            host.folders[FOLDER] = shared_engine.in_site(site_files)
            host.service = shared_engine.answer
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def light_browser(playwright):
    return launch_light(playwright)


@pytest.fixture(scope="session")
def full_browser(playwright):
    return launch(playwright, SHORT_LIVED)


def refuse_screenshot(*_, **__):
    pytest.fail("This screenshot would be blank. Mark the test with @pytest.mark.painted.")


@pytest.fixture
def new_context(playwright, request, monkeypatch):
    """Makes browser profiles. An uncaught error, or a request to another origin, fails the test.

    A profile's origin is that of its first request. A test that frames the site in another
    names the rest in `other_origins`. A profile is a private window, which denies storage to
    frames, unless it is given a `folder`. Only a test marked `painted` can take a screenshot.
    Other options are Playwright's.
    """
    contexts, problems = [], []
    is_painted = request.node.get_closest_marker("painted")
    if not is_painted:
        for owner in (Page, Locator):
            monkeypatch.setattr(owner, "screenshot", refuse_screenshot)

    def make(other_origins=(), folder=None, **options):
        defaults = {"reduced_motion": "reduce", "service_workers": "block"}
        if folder:
            context = playwright.chromium.launch_persistent_context(
                folder,
                executable_path=installed_browser(),
                args=[*ARGUMENTS, SHORT_LIVED],
                **defaults | options,
            )
        else:
            # The light browser has none of a private window's rules for other sites' frames.
            name = "full_browser" if is_painted or other_origins else "light_browser"
            context = request.getfixturevalue(name).new_context(**defaults | options)
        context.set_default_timeout(TIMEOUT)
        context.add_init_script(SEED_THE_COMPUTER + PACE_THE_TAPS)
        own = []

        def check_origin(request):
            address = urlsplit(request.url)
            if address.scheme not in {"data", "blob", "about"}:
                own.append(address.netloc)
                if address.netloc not in [own[0], *(urlsplit(url).netloc for url in other_origins)]:
                    problems.append(f"A request to another origin: {request.url}")

        def check_policy(message):
            # The browser stops such a request before it is made, and says so only here.
            if "violates the following Content Security Policy" in message.text:
                problems.append(message.text)

        context.on("request", check_origin)
        context.on("console", check_policy)
        context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error.stack}"))
        context.problems = problems
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture
def game(page, site_url):
    return GamePage(page, site_url)


@pytest.fixture
def embed(new_context, site_url):
    """Opens a school's page, on another site, with the game far below its search box."""
    files = {}
    with Host({"/": files}, policy=None) as school:

        def open_framed(address, sandbox=GOOGLE_SITES, script="", **options):
            files["index.html"] = (
                '<!doctype html><input autofocus><div style="height: 900px"></div>'
                f'<iframe src="{site_url}{address}" sandbox="{sandbox}" '
                'width="800" height="600"></iframe>'
            ).encode()
            context = new_context(other_origins=[site_url], **options)
            context.add_init_script(script)
            page = context.new_page()
            page.goto(school.url.replace("127.0.0.1", PLAIN_HOST))
            return GamePage(page, frame=page.frame_locator("iframe"))

        yield open_framed
