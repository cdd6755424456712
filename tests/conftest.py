import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock

from site_src.builder.catalogue import load_language
from site_src.builder.cli import main as run_builder
from site_src.builder.workspace import open_workspace

# NumPy's threads spin while they wait, which is slow beside other test processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The engine makes many small objects and few cycles, so looking for those is mostly wasted.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--browsers", action="store_true", help="also play in Firefox and WebKitGTK")
    parser.addoption("--cold", action="store_true", help="start Python afresh in every page")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "other_browsers" and not config.getoption("browsers")) or None


@pytest.fixture(scope="session")
def workspace():
    return open_workspace()


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The built site: one build for the whole run, or the folder that SEEDS_DIST names."""
    if reused := os.environ.get("SEEDS_DIST"):
        return Path(reused).resolve()
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with FileLock(folder / "dist.lock"):
        if not (folder / "dist").exists():
            run_builder(["build", "--out", str(folder / "dist")])
    return folder / "dist"


@pytest.fixture
def three_plurals(tmp_path):
    """Made-up words under Polish plural rules, which have three forms."""
    (tmp_path / "pl.po").write_text(
        """
msgid "%(n)s seed"
msgid_plural "%(n)s seeds"
msgstr[0] "%(n)s one"
msgstr[1] "%(n)s few"
msgstr[2] "%(n)s many"

msgid "Hello, %(name)s"
msgstr "%(name)s, hello"

msgid "Play"
msgstr "Yalp"
"""
    )
    return load_language("pl", tmp_path)
