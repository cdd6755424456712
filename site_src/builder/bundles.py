"""Bundles the scripts and the stylesheets with esbuild."""

import base64
import json
from collections.abc import Iterable
from pathlib import Path

from site_src.builder.cast_styles import cast_styles
from site_src.builder.workspace import BUILDER, SOURCE, Workspace, digest

SCRIPTS = SOURCE / "scripts"
STYLES = SOURCE / "styles"
OLDEST_BROWSERS = ["chrome112", "firefox114", "safari16.4"]


def bundle(workspace: Workspace, entries: Iterable[Path], **options: object) -> dict[str, bytes]:
    """One file for each entry ("game.js", "site.css"), and the fonts and pictures they use."""
    entries = list(entries)
    job = {
        "entryPoints": [str(entry) for entry in entries],
        "entryNames": "[name]",
        "assetNames": "[name]-[hash]",
        "outdir": "assets",
        "write": False,
        "bundle": True,
        "minify": True,
        "format": "iife",
        "charset": "utf8",
        "legalComments": "none",
        "target": OLDEST_BROWSERS,
        "loader": {".woff2": "file", ".faces.svg": "file", ".svg": "dataurl"},
        "nodePaths": [str(workspace.node_modules), str(cast_styles(workspace))],
        "tsconfig": str(workspace.root / "tsconfig.json"),
        "logLevel": "silent",
        **options,
    }

    def run() -> str:
        return workspace.run_script("bundle.mjs", job, failure="esbuild could not bundle the site.")

    if all(entry.parent.is_relative_to(SCRIPTS) or entry.parent == STYLES for entry in entries):
        name = f"bundle-{digest(json.dumps(job), _sources_digest(workspace))}"
        folder = workspace.cached(name, lambda draft: (draft / "json").write_text(run(), "utf-8"))
        printed = (folder / "json").read_text("utf-8")
    else:  # There is no telling what such an entry imports.
        printed = run()
    return {name: base64.b64decode(data) for name, data in json.loads(printed).items()}


def _sources_digest(workspace: Workspace) -> str:
    """Changes with any file that a bundle of the site's own could depend on."""
    files = [workspace.root / "package-lock.json", workspace.root / "tsconfig.json"]
    for folder in (SCRIPTS, STYLES, BUILDER / "node"):
        files += sorted(filter(Path.is_file, folder.rglob("*")))
    return digest(*map(str, files), *map(Path.read_bytes, files))
