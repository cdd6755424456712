import json
import re

from py_engine.rule_sets import GAMES
from site_src.builder.catalogue import all_languages
from site_src.builder.site import CONTENT_POLICY
from tools.host import STRICT_POLICY


def test_every_page_declares_the_strict_content_policy(dist):
    assert STRICT_POLICY in CONTENT_POLICY
    pages = list(dist.rglob("*.html"))
    assert pages
    for page in pages:
        declared = re.search(r'"Content-Security-Policy" content="(.*?)"', page.read_text("utf-8"))
        assert declared[1].replace("&#39;", "'") == CONTENT_POLICY, page


def test_every_icon_on_a_page_is_drawn_on_it(dist):
    for page in dist.rglob("*.html"):
        html = page.read_text("utf-8")
        used, drawn = (set(re.findall(f'{mark}icon-(.*?)"', html)) for mark in ('"#', 'id="'))
        assert used == drawn, page


def test_a_board_is_drawn_from_150_kb_at_most(dist):
    pages = [page for game in GAMES for page in dist.glob(f"**/{game}/index.html")]
    assert len(pages) == len(GAMES) * len(all_languages())
    for page in pages:
        own = re.findall(r'data-own [^>]*(?:src|href)="(.*?)"', page.read_text("utf-8"))
        files = [page, *(page.parent / address for address in own)]
        assert len(files) == 4
        assert sum(file.stat().st_size for file in files) <= 150_000, page


def test_the_site_has_only_file_types_that_every_host_serves(dist):
    kinds = {file.suffix for file in dist.rglob("*.*")}
    assert not kinds & {".wasm", ".whl", ".mjs", ".gz", ".zip", ".webmanifest"}


def test_no_script_or_needed_style_uses_a_selector_that_firefox_114_lacks(dist):
    optional = re.compile(r"@supports selector\(:has\(a\)\)\s*\{([^{}]*\{[^{}]*\})*\}")
    files = [*dist.rglob("*.css"), *dist.rglob("*.js")]

    assert files
    assert [
        each.name for each in files if ":has(" in optional.sub("", each.read_text("utf-8"))
    ] == []


def test_every_package_that_reaches_the_browser_has_a_notice(dist, workspace):
    packages = json.loads((workspace.root / "package.json").read_bytes())["dependencies"]
    notices = (dist / "NOTICES.txt").read_text("utf-8").lower()
    only_build_tools = {"esbuild", "subset-font", "svgpath"}
    for package in packages.keys() - only_build_tools:
        assert f"{package} {packages[package]}" in notices
    assert "the seeds & stones contributors" in notices
