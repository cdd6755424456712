"""The files in assets/: each is named for its contents, so a cached copy is never stale."""

import json
from dataclasses import replace
from pathlib import PurePosixPath

from site_src.builder.bundles import SCRIPTS, STYLES, bundle
from site_src.builder.catalogue import Language
from site_src.builder.render import Renderer
from site_src.builder.workspace import Workspace, digest
from site_src.content.page import Page

_GAME, _GAME_EXTRAS = SCRIPTS / "entries/game.ts", SCRIPTS / "entries/late/extras.ts"


def bundle_styles(workspace: Workspace) -> dict[str, bytes]:
    return bundle(workspace, sorted(STYLES.glob("*.css")))


def bundle_scripts(workspace: Workspace, language: Language) -> dict[str, bytes]:
    whole = sorted({*SCRIPTS.glob("entries/*.ts")} - {_GAME})
    words = language.script_words
    return (
        bundle(workspace, whole, words=words)
        | bundle(workspace, [_GAME, _GAME_EXTRAS], inTwo=True, words=words)
        | bundle(workspace, [SCRIPTS / "runtime/guard.ts"], target="es5")
    )


def asset_path(name: str, contents: bytes) -> str:
    file = PurePosixPath(name)
    if file.suffix in {".js", ".css", ".json", ".svg"} and ".faces" not in name:
        return f"assets/{file.stem}-{digest(contents)}{file.suffix}"
    return f"assets/{name}"  # esbuild has named the fonts and faces for their contents already.


def page_files(renderer: Renderer, page: Page) -> dict[str, bytes]:
    """A page, and the markup that it fetches late: as JSON, which a filter's block page is not."""
    address = renderer.language.folder + page.path
    if page.extras is None:
        return {address: renderer.render(page)}
    markup = json.dumps(renderer.render_extras(page), ensure_ascii=False).encode()
    path = asset_path("extras.json", markup)
    with_path = replace(page, context={**page.context, "extras_markup": path})
    return {address: renderer.render(with_path), path: markup}
