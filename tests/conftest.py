import gc
import os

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
def made_once(tmp_path_factory):
    """Gives the folder of that name, which `make` has filled once for all the run's workers."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def folder(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                make(shared / name)
        return shared / name

    return folder


@pytest.fixture(scope="session")
def dist(made_once):
    return made_once("dist", lambda folder: run_builder(["build", "--out", str(folder)]))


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
