from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from site_src.builder.output import write_folder
from site_src.builder.site import build_site
from tests.browser.play import GamePage
from tests.browser.shared_profile import SharedProfile
from tests.browser.warm_engine import WarmEngine, light_runtime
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
PROFILE = {"reduced_motion": "reduce", "service_workers": "block"}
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
def warm_engine():
    with WarmEngine() as engine:
        yield engine


@pytest.fixture
def shared_engine(request):
    """The Python that is running already, or None if each page is to start its own."""
    is_cold = request.config.getoption("cold") or request.node.get_closest_marker("cold")
    return None if is_cold else request.getfixturevalue("warm_engine")


@pytest.fixture(scope="session")
def light_parts(workspace, tmp_path_factory):
    return light_runtime(workspace, tmp_path_factory.mktemp("worker"))


@pytest.fixture(scope="session")
def light_site(workspace, light_parts, made_once):
    def build(folder):
        write_folder(build_site(workspace, light_parts), folder)

    return read_site(made_once("light", build))


@pytest.fixture
def served(request, shared_engine):
    """The files of the site that this test visits."""
    return request.getfixturevalue("light_site" if shared_engine else "site_files")


@pytest.fixture(scope="session")
def addresses_used():
    return set()


@pytest.fixture
def new_host(shared_engine, addresses_used):
    """Serves a site on a port that no test has had, so that the browser has nothing of it."""
    with ExitStack() as hosts:

        def serve(files, **settings):
            service = shared_engine and shared_engine.answer
            while True:
                host = hosts.enter_context(Host({FOLDER: files}, service=service, **settings))
                if host.url not in addresses_used:
                    addresses_used.add(host.url)
                    return host

        yield serve


@pytest.fixture(scope="session")
def lasting_host(light_site, warm_engine, addresses_used):
    """At one address, the browser keeps the site's scripts compiled from test to test."""
    with Host({FOLDER: light_site}, service=warm_engine.answer, cache_control=CACHEABLE) as host:
        addresses_used.add(host.url)
        yield host


@pytest.fixture
def site_url(request, new_host, shared_engine):
    """The site, in a subfolder of a host that behaves."""
    if shared_engine:
        return request.getfixturevalue("lasting_host").url
    return new_host(request.getfixturevalue("site_files"), cache_control=CACHEABLE).url


@pytest.fixture
def host(new_host, served):
    """A host to be made to misbehave. The site is at `host.url`."""
    return new_host(served)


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


@pytest.fixture(scope="session")
def shared_profiles(playwright):
    """One with a mouse, and one with a touch screen. Each starts when it is first lent."""

    def prepare(browser, options):
        return watched(browser.new_context(**PROFILE | options))

    return [
        (options, SharedProfile(playwright, partial(prepare, options=options)))
        for options in ({}, {"has_touch": True})
    ]


def watched(context):
    """With its `problems`: uncaught errors, breaches of policy, and requests to other origins."""
    context.set_default_timeout(TIMEOUT)
    context.add_init_script(SEED_THE_COMPUTER + PACE_THE_TAPS)

    def check_origin(request):
        address = urlsplit(request.url)
        if address.scheme not in {"data", "blob", "about"}:
            context.origin = context.origin or address.netloc
            if address.netloc not in [context.origin, *context.other_origins]:
                context.problems.append(f"A request to another origin: {request.url}")

    def check_policy(message):
        # The browser stops such a request before it is made, and says so only here.
        if "violates the following Content Security Policy" in message.text:
            context.problems.append(message.text)

    context.on("request", check_origin)
    context.on("console", check_policy)
    context.on("weberror", lambda event: context.problems.append(f"Uncaught: {event.error.stack}"))
    return context


def refuse_screenshot(*_, **__):
    pytest.fail("This screenshot would be blank. Mark the test with @pytest.mark.painted.")


@pytest.fixture
def new_context(playwright, shared_profiles, shared_engine, new_host, request, monkeypatch):
    """Makes browser profiles. An uncaught error, or a request to another origin, fails the test.

    A profile's origin is that of its first request. A test that frames the site in another
    names the rest in `other_origins`. A profile is a private window, which denies storage to
    frames, unless it is given a `folder`. Only a test marked `painted` can take a screenshot.
    Other options are Playwright's. It asks for `new_host` so that the hosts outlive the tabs.
    """
    problems = []
    is_painted = request.node.get_closest_marker("painted")
    if not is_painted:
        for owner in (Page, Locator):
            monkeypatch.setattr(owner, "screenshot", refuse_screenshot)

    def open_profile(other_origins, folder, options):
        if folder:
            context = playwright.chromium.launch_persistent_context(
                folder,
                executable_path=installed_browser(),
                args=[*ARGUMENTS, SHORT_LIVED],
                **PROFILE | options,
            )
            return watched(context)
        # The light browser has none of a private window's rules for other sites' frames.
        if is_painted or other_origins:
            return watched(request.getfixturevalue("full_browser").new_context(**PROFILE | options))
        for its_options, profile in shared_profiles:
            if shared_engine and PROFILE | its_options == PROFILE | options and not profile.is_lent:
                return profile.lent()
        return watched(request.getfixturevalue("light_browser").new_context(**PROFILE | options))

    def make(other_origins=(), folder=None, **options):
        context = profiles.enter_context(open_profile(other_origins, folder, options))
        context.problems, context.origin = problems, None
        context.other_origins = [urlsplit(url).netloc for url in other_origins]
        return context

    with ExitStack() as profiles:
        yield make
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
