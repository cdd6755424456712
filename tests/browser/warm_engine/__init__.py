"""Spares a page the start of Python, which costs more than most tests do.

The engine runs in one long-lived CPython, and each page's worker passes its messages there.
Tests stay independent, as the engine keeps nothing between requests. The built engine, on the
built library, is run by the tests marked `cold`, and by the tour in test_engine_build.py.
"""

import gzip
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.packing import CheckedFile, PackedFile, wrapped, xz
from tests.browser.warm_engine.padding import padded_like

HERE = Path(__file__).parent
ARCHIVES = ("library", "engine", "late", "tables")
EMPTY_PARTS = {"interpreter": b"\0asm\1\0\0\0"} | dict.fromkeys(ARCHIVES, b"PK")


def built_runtime(site_files):
    """What `build_runtime` gave, read back from the built site."""
    settings = re.search(rb'id="runtime"[^>]*>(.*?)</script>', site_files["index.html"])
    runtime = {}
    for key, described in json.loads(settings[1])["files"].items():
        stem, _, kind = described["url"].rpartition(".")
        if pieces := range(len(described.get("pieces", ()))):
            packed = b"".join(gzip.decompress(site_files[f"{stem}-{n + 1}.bin"]) for n in pieces)
            runtime[key] = PackedFile(f"{key}.{kind}", lzma.decompress(packed), packed)
        else:
            runtime[key] = CheckedFile(f"{key}.{kind}", site_files[described["url"]])
    return runtime


class WarmEngine:
    def __init__(self, workspace, site_files, folder):
        self._folder = folder
        self._runtime = built_runtime(site_files)
        self._script = self._worker_script(workspace)
        self._worker = _in_place_of(self._runtime["worker"], self._script)
        self._turn = threading.Lock()

    def __enter__(self):
        self._start()
        return self

    def __exit__(self, *_):
        with self._turn:
            self._process.communicate()

    def answer(self, message):
        with self._turn:
            self._process.stdin.write(message + b"\n")
            self._process.stdin.flush()
            if answer := self._process.stdout.readline():
                return answer
            # The page sees a crash, and the next test gets a sound interpreter.
            self._process.communicate()
            self._start()
            return b""

    def in_site(self, files):
        """The site with one file changed: the worker's script, which comes here for Python."""
        return files | self._worker

    def in_light_site(self, files):
        """The same, with pages that name empty parts of Python, and so have none to unpack."""
        files = self.in_site(files)
        pages = [path for path in files if path.endswith(".html")]
        for key, contents in (EMPTY_PARTS | {"worker": self._script}).items():
            empty = PackedFile(self._runtime[key].name, contents, xz(contents))
            before, after = _as_in_a_page(self._runtime[key]), _as_in_a_page(empty)
            assert before in files["index.html"]
            files |= {path: files[path].replace(before, after) for path in pages}
            files |= empty.hosted()
        return files

    def _worker_script(self, workspace):
        """The site's own worker, with python.js in place of the module that starts Python."""
        shutil.copy(HERE / "python.js", self._folder)
        entry = Path(shutil.copy(SCRIPTS / "workers/engine-worker.ts", self._folder))
        return bundle(workspace, [entry])["engine-worker.js"]

    def _start(self):
        self._process = subprocess.Popen(
            [sys.executable, HERE / "server.py"],
            env=os.environ | {"PYTHONPATH": str(HERE.parents[2]), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )


def _in_place_of(worker, script):
    """The script both plain and packed. The first piece holds it all, and then xz's padding."""
    plain = padded_like(worker.contents, script)
    path, piece = next(iter(worker.pieces.items()))
    packed = xz(plain).ljust(len(piece) - 64, b"\0")
    return {worker.path: plain, path: wrapped(padded_like(piece, packed))}


def _as_in_a_page(file):
    return json.dumps(file.describe(), separators=(",", ":")).encode()
