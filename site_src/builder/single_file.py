"""Makes one HTML file that plays all three games from a disk, with no server or network."""

import base64
import hashlib
import html
import json
import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from site_src.builder.bundles import SCRIPTS, STYLES, bundle
from site_src.builder.catalogue import Language, all_languages
from site_src.builder.packing import CheckedFile, PackedFile
from site_src.builder.render import Renderer
from site_src.builder.runtime import PATIENCE, supplier_script
from site_src.builder.workspace import Workspace
from site_src.content.games import GAMES
from site_src.content.grown_up_pages import grown_up_pages
from site_src.content.page import Page
from site_src.content.site_map import pages

_PATHS = {
    "index.html",
    *(f"{game.name}/index.html" for game in GAMES),
    *(page.path for page in grown_up_pages()),
}
_PICTURE_SHEET = re.compile(r'(?<=data-drawings=")[./]*([^"]+)')
_EXTRAS_SLOT = re.compile(r'<template data-extras data-markup="[./]*([^"]+)".*?</template>')


class _HeldPage(NamedTuple):
    path: str
    language: str
    title: str
    styles: str  # which of the file's stylesheets
    body: Markup


def single_file(
    workspace: Workspace, site: Mapping[str, bytes], runtime: Mapping[str, CheckedFile]
) -> bytes:
    chosen = [page for page in pages() if page.path in _PATHS]
    sources = {STYLES / f"{style}.css" for page in chosen for style in _styles_of(page)}
    sources.add(SCRIPTS / "single-file/show.ts")
    bundles = bundle(workspace, sorted(sources), loader={".woff2": "dataurl", ".svg": "dataurl"})
    languages = all_languages()
    held = [_hold(workspace, page, language, site) for language in languages for page in chosen]
    styles = {
        " ".join(names): Markup(b"".join(bundles[f"{name}.css"] for name in names).decode())
        for names in map(_styles_of, chosen)
    }
    supplier = supplier_script(workspace, globalName="embeddedSupplier")
    script = Markup((supplier + bundles["show.js"]).decode())
    entries = {language.code: _entry_script(workspace, language) for language in languages}

    embedded = {key: _embed(file) for key, file in runtime.items() if isinstance(file, PackedFile)}
    context = {
        "pages": held,
        "script": script,
        "entries": entries,
        "styles": styles,
        "settings": {"root": None, "patience": PATIENCE, "files": embedded},
        "app_icon": _data_url(site["app/icon.svg"], "image/svg+xml"),
        "notices": site["NOTICES.txt"].decode(),
        "policy": (
            "default-src 'none'; "
            f"script-src {' '.join(map(_permit, [script, *entries.values()]))} 'wasm-unsafe-eval'; "
            f"style-src {' '.join(map(_permit, styles.values()))}; "
            "worker-src blob:; connect-src data:; font-src data:; img-src data:"
        ),
    }
    return Renderer(workspace, languages[0], {}).render(Page("", "single_file.html", context))


def _embed(file: PackedFile) -> dict[str, object]:
    """As one piece, which its address holds."""
    address = _data_url(file.packed, "application/octet-stream")
    return file.describe() | {"url": address, "pieces": [zlib.crc32(file.packed)]}


def _styles_of(page: Page) -> tuple[str, ...]:
    return (*page.styles, "extras") if page.extras else page.styles


def _entry_script(workspace: Workspace, language: Language) -> Markup:
    bundles = bundle(workspace, [SCRIPTS / "single-file/entry.ts"], words=language.script_words)
    return Markup(bundles["entry.js"].decode())


def _hold(
    workspace: Workspace, page: Page, language: Language, site: Mapping[str, bytes]
) -> _HeldPage:
    path = language.folder + page.path
    rendered = _EXTRAS_SLOT.sub(lambda slot: json.loads(site[slot[1]]), site[path].decode())
    rendered = _PICTURE_SHEET.sub(
        lambda found: _data_url(site[found[1]], "image/svg+xml"), rendered
    )
    title, body = (
        re.findall(f"<{tag}[^>]*>(.*?)</{tag}>", rendered, re.DOTALL)[0]
        for tag in ("title", "body")
    )
    if page.path == "index.html":
        licences = Page(page.path, "single_file_licences.html")
        body += Renderer(workspace, language, {}).render(licences).decode()
    styles = " ".join(_styles_of(page))
    return _HeldPage(path, language.code, html.unescape(title), styles, Markup(body))


def _data_url(contents: bytes, content_type: str) -> str:
    return f"data:{content_type};base64,{base64.b64encode(contents).decode()}"


def _permit(inline: str) -> str:
    """The content policy's name for this one inline script or stylesheet."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
