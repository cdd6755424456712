"""Spares a page the unpacking and the start of Python, which cost more than most tests do.

The engine runs in one long-lived CPython, and each page's worker passes its messages there.
Tests stay independent, as the engine keeps nothing between requests. The built engine, on the
built library, is run by the tests marked `cold`, and by the tour in test_engine_build.py.
"""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.runtime import pack_runtime

HERE = Path(__file__).parent
# Enough to be cut short or damaged.
FILLING = Random(1).randbytes(120)


def light_runtime(workspace, folder):
    """In place of `build_runtime`: the site's own worker around python.js, and tiny parts."""
    shutil.copy(HERE / "python.js", folder)
    entry = Path(shutil.copy(SCRIPTS / "workers/engine-worker.ts", folder))
    zip_like = b"PK" + FILLING
    contents = {
        "worker.js": bundle(workspace, [entry])["engine-worker.js"],
        "library.bin": zip_like,
        "engine.bin": zip_like,
        "interpreter.bin": b"\0asm\1\0\0\0" + bytes([0, len(FILLING) + 1, 0]) + FILLING,
        "late.bin": zip_like,
        "tables.bin": zip_like,
    }
    return pack_runtime(workspace, contents)


class WarmEngine:
    def __init__(self):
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

    def _start(self):
        self._process = subprocess.Popen(
            [sys.executable, HERE / "server.py"],
            env=os.environ | {"PYTHONPATH": str(HERE.parents[2]), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
