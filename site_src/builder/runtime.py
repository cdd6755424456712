"""Gathers the five files that a browser needs to run the engine."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import deflate

from site_src.builder import engine
from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.workspace import Workspace, digest

# Milliseconds of silence after which a download counts as stalled.
PATIENCE = 30_000


@dataclass(frozen=True)
class CheckedFile:
    """A file named for its contents, which the browser checks before it uses or keeps them."""

    name: str
    contents: bytes

    @property
    def path(self) -> str:
        stem, _, kind = self.name.partition(".")
        return f"runtime/{stem}-{digest(self.contents)}.{kind}"

    def describe(self) -> dict[str, object]:
        return {"url": self.path, "size": len(self.contents), "crc32": zlib.crc32(self.contents)}


def gzipped(contents: bytes) -> bytes:
    """Many school hosts compress nothing. libdeflate's best is 4% smaller than zlib's."""
    return bytes(deflate.gzip_compress(contents, 12))


def build_runtime(workspace: Workspace) -> dict[str, CheckedFile]:
    # Gzipped files end in .bin: a host might unpack a .gz, or refuse a .wasm or a .whl.
    compiled = engine.compile_engine(workspace, engine.engine_sources())
    sources = {
        "interpreter": workspace.node_modules / "pyodide/pyodide.asm.wasm",
        "library": compiled / engine.LIBRARY,
        "engine": compiled / engine.WHEEL,
        "late": compiled / engine.LATE_ARCHIVE,
    }
    return {"worker": CheckedFile("worker.js", _worker_script(workspace))} | {
        name: CheckedFile(f"{name}.bin", _gzipped_once(workspace, source))
        for name, source in sources.items()
    }


def page_settings(runtime: Mapping[str, CheckedFile]) -> dict[str, object]:
    """What scripts/runtime/settings.ts reads, but for the page's way to the site's root."""
    return {"patience": PATIENCE, "files": {key: file.describe() for key, file in runtime.items()}}


def _gzipped_once(workspace: Workspace, source: Path) -> bytes:
    contents = source.read_bytes()
    folder = workspace.cached(
        f"gzip-{digest(contents)}", lambda folder: (folder / "gz").write_bytes(gzipped(contents))
    )
    return (folder / "gz").read_bytes()


def _worker_script(workspace: Workspace) -> bytes:
    lock = json.loads((workspace.node_modules / "pyodide/pyodide-lock.json").read_bytes())
    no_packages = json.dumps({"info": lock["info"], "packages": {}})
    return bundle(
        workspace,
        [SCRIPTS / "workers/engine-worker.ts"],
        define={
            "PYODIDE_LOCK": json.dumps(no_packages),
            "import.meta.url": "self.location.href",
            # The content policy forbids eval anyway, and a direct one keeps every name at its
            # full length: a third of the file.
            "eval": "globalThis.eval",
        },
        external=["node:*", "ws"],
        charset="ascii",
    )["engine-worker.js"]
