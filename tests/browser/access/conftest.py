import pytest

from tests.browser.access.audit import Auditor
from tests.browser.access.keyboard import BlindPlayer
from tests.browser.access.voices import give_voices


@pytest.fixture
def player(page, site_url):
    page.set_viewport_size({"width": 480, "height": 400})
    return BlindPlayer(page, site_url)


@pytest.fixture
def audit(page, workspace):
    """Audits what the page shows now. The page has a voice, so that its speaker shows too."""
    give_voices(page)
    auditor = Auditor(page, (workspace.node_modules / "axe-core/axe.min.js").read_text("utf-8"))
    yield auditor.check
    assert not auditor.findings, "\n".join(auditor.findings)
