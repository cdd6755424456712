"""Firefox and WebKitGTK. `python3 build.py test --browsers` runs this folder."""

import pytest

from tests.other_browsers.visitor import Visitor
from tools.host import Host, read_site
from tools.other_browsers import firefox, webkit


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1366, 760)
        yield driver


@pytest.fixture(scope="session")
def site_url(dist):
    with Host({"/school/games/": read_site(dist)}) as host:
        yield host.url


@pytest.fixture
def visitor(driver, site_url, workspace):
    """One who has no saves, though their browser may have the site's files."""
    visitor = Visitor(driver, site_url, workspace.cache / "screenshots")
    visitor.open("print/index.html")
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")
    return visitor
