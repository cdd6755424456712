"""The manual's links, and the code's mentions of its pages, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
SOURCES = ("py_engine/**/*.py", "site_src/**/*.py", "site_src/scripts/**/*.ts", "tools/*.py")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link, as a file and an anchor."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_relative_link_reaches_its_file_and_its_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.is_file() or (anchor and anchor not in anchors(target))
    ]

    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}

    assert {page.resolve() for page in ROOT.glob("docs/*.md")} <= linked


def test_every_page_that_the_code_mentions_exists():
    mentioned = {
        name
        for pattern in SOURCES
        for source in ROOT.glob(pattern)
        for name in re.findall(r"docs/[\w-]+\.md", source.read_text(encoding="utf-8"))
    }

    assert mentioned
    assert [name for name in mentioned if not (ROOT / name).is_file()] == []
