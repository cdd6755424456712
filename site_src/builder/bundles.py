"""Bundles the scripts and the stylesheets with esbuild."""

import base64
import json
from collections.abc import Iterable
from pathlib import Path

from site_src.builder.cast_styles import cast_styles
from site_src.builder.workspace import SOURCE, Workspace

SCRIPTS = SOURCE / "scripts"
STYLES = SOURCE / "styles"
OLDEST_BROWSERS = ["chrome112", "firefox114", "safari16.4"]


def bundle(workspace: Workspace, entries: Iterable[Path], **options: object) -> dict[str, bytes]:
    """One file for each entry ("game.js", "site.css"), and the fonts and pictures they use."""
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
    printed = workspace.run_script("bundle.mjs", job, failure="esbuild could not bundle the site.")
    return {name: base64.b64decode(data) for name, data in json.loads(printed).items()}
