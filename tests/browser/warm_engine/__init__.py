"""Spares a page the start of Python, which costs more than most tests do.

The built library and engine run in one long-lived Pyodide under Node, and each page's worker
passes its messages there. Tests stay independent, as the engine keeps nothing between requests.
"""

import gzip
import json
import re
import shutil
import subprocess
import threading
from pathlib import Path

from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.runtime import CheckedFile
from site_src.builder.workspace import find_program

HERE = Path(__file__).parent
# python.js posts to this address, which is beside the worker's script.
ENGINE_PATH = "runtime/ask"
EMPTY_WEBASSEMBLY = b"\0asm\1\0\0\0"


def built_runtime(site_files):
    """What `build_runtime` gave, read back from the built site."""
    found = (re.fullmatch(r"runtime/(?!pages)(\w+)-\w+(\.\w+)", path) for path in site_files)
    files = {each[1]: CheckedFile(each[1] + each[2], site_files[each[0]]) for each in found if each}
    return dict(sorted(files.items()))


class WarmEngine:
    def __init__(self, workspace, site_files, folder):
        self._workspace, self._site_files, self._folder = workspace, site_files, folder
        self._runtime = built_runtime(site_files)
        self._turn = threading.Lock()
        for key in ("library", "engine"):
            (folder / f"{key}.zip").write_bytes(gzip.decompress(self._runtime[key].contents))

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

    def site(self):
        """The built site, whose pages name this engine's runtime in place of their own."""
        stand_ins = {
            "worker": CheckedFile("worker.js", self._worker_script()),
            "interpreter": CheckedFile("interpreter.bin", gzip.compress(EMPTY_WEBASSEMBLY)),
            "library": CheckedFile("library.bin", gzip.compress(b"")),
            "engine": CheckedFile("engine.bin", gzip.compress(b"")),
        }
        files = self._site_files | {file.path: file.contents for file in stand_ins.values()}
        for key, stand_in in stand_ins.items():
            built, warm = map(_as_in_a_page, (self._runtime[key], stand_in))
            assert built in files["index.html"]
            pages = [path for path in files if path.endswith(".html")]
            files |= {path: files[path].replace(built, warm) for path in pages}
        return files

    def _worker_script(self):
        """The site's own worker, with python.js in place of the module that starts Python."""
        shutil.copy(HERE / "python.js", self._folder)
        entry = Path(shutil.copy(SCRIPTS / "workers/engine-worker.ts", self._folder))
        return bundle(self._workspace, [entry])["engine-worker.js"]

    def _start(self):
        command = [find_program("node"), HERE / "server.mjs", self._folder]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _as_in_a_page(file):
    return json.dumps(file.describe(), separators=(",", ":")).encode()
