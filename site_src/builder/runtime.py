"""Gathers the files that a browser needs to run the engine."""

import json
from collections.abc import Mapping

from site_src.builder import engine
from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.packing import CheckedFile, packed_file
from site_src.builder.workspace import Workspace

# Milliseconds of silence after which a download counts as stalled.
PATIENCE = 30_000


def build_runtime(workspace: Workspace) -> dict[str, CheckedFile]:
    """In the order in which they are wanted."""
    compiled = engine.compile_engine(workspace, engine.engine_sources())
    contents = {
        "worker.js": _worker_script(workspace),
        "library.bin": (compiled / engine.LIBRARY).read_bytes(),
        "engine.bin": (compiled / engine.WHEEL).read_bytes(),
        "interpreter.bin": (workspace.node_modules / "pyodide/pyodide.asm.wasm").read_bytes(),
        "late.bin": (compiled / engine.LATE_ARCHIVE).read_bytes(),
        "tables.bin": engine.tables_archive(),
    }
    return pack_runtime(workspace, contents)


def pack_runtime(workspace: Workspace, contents: Mapping[str, bytes]) -> dict[str, CheckedFile]:
    """These files, after the supplier that unpacks them."""
    files = [
        CheckedFile("supplier.js", supplier_script(workspace, format="esm")),
        *(packed_file(workspace, name, each) for name, each in contents.items()),
    ]
    return {file.name.partition(".")[0]: file for file in files}


def page_settings(runtime: Mapping[str, CheckedFile]) -> dict[str, object]:
    """What scripts/runtime/settings.ts reads, but for the page's way to the site's root."""
    return {"patience": PATIENCE, "files": {key: file.describe() for key, file in runtime.items()}}


def supplier_script(workspace: Workspace, **options: object) -> bytes:
    return bundle(workspace, [SCRIPTS / "runtime/supply/in-page.ts"], **options)["in-page.js"]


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
