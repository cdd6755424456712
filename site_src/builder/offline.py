"""Makes the offline copy: a pack of each language's files, and the service worker."""

import json
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from site_src.builder.bundles import SCRIPTS, bundle
from site_src.builder.packing import CheckedFile, PackedFile, packed_file
from site_src.builder.runtime import PATIENCE
from site_src.builder.workspace import Workspace
from site_src.content.page import Page

_ONLY_TO_INSTALL = {"app/icon-512.png"}
_LATE = ("late", "tables")
_NOT_AT_FIRST = {*_LATE, "supplier"}  # The service worker has a supplier of its own.
_PIECE = re.compile(rb"[^\n}>]*[\n}>]|[^\n}>]+")
_WORTH_SHARING = 50  # bytes

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


def content_type(path: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


class _Pool:
    """The bytes of many files, with each long line or block that they share kept once.

    xz would find them too, but the pack is stored unpacked, and read whole into memory.
    """

    def __init__(self) -> None:
        self.contents = bytearray()
        self._places: dict[bytes, int] = {}

    def add(self, file: bytes) -> list[list[int]]:
        """The spans of `contents`, each a start and an end, that make up this file."""
        spans = [[len(self.contents)] * 2]
        for piece in _PIECE.findall(file):
            if self.contents.startswith(piece, spans[-1][1]):
                start = spans[-1][1]
            else:
                start = self._place_of(piece)
            if start != spans[-1][1]:
                spans.append([start, start])
            spans[-1][1] += len(piece)
        return spans

    def _place_of(self, piece: bytes) -> int:
        if len(piece) < _WORTH_SHARING or piece not in self._places:
            self._places[piece] = len(self.contents)
            self.contents += piece
        return self._places[piece]


def pack(workspace: Workspace, folder: str, files: Mapping[str, bytes]) -> PackedFile:
    """A line of JSON that lists the files, then their pooled bytes. workers/pack.ts reads it."""
    # Sorted by their endings, files that resemble each other lie together, and pack better.
    paths = sorted(files.keys() - _ONLY_TO_INSTALL, key=lambda path: path[::-1])
    pool = _Pool()
    index = [[path, content_type(path), pool.add(files[path])] for path in paths]
    contents = b"\n".join([json.dumps(index, separators=(",", ":")).encode(), pool.contents])
    return packed_file(workspace, f"pages-{folder}".rstrip("-/") + ".bin", contents)


def offline_files(
    workspace: Workspace,
    editions: Mapping[str, Mapping[str, bytes]],
    pages: Iterable[Page],
    runtime: Mapping[str, CheckedFile],
) -> dict[str, bytes]:
    """`editions` has each language's files, under the folder of its pages."""
    with ThreadPoolExecutor() as threads:
        made = threads.map(lambda folder: pack(workspace, folder, editions[folder]), editions)
        packs = dict(zip(editions, made, strict=True))
    release = {
        "runtime": [file.describe() for key, file in runtime.items() if key not in _NOT_AT_FIRST],
        "late": [runtime[key].describe() for key in _LATE],
        "packs": {folder: file.describe() for folder, file in packs.items()},
        "pages": [page.path for page in pages],
        "patience": PATIENCE,
    }
    entry = SCRIPTS / "workers/service-worker.ts"
    script = bundle(workspace, [entry], define={"RELEASE": json.dumps(release)})
    files = {path: data for file in packs.values() for path, data in file.hosted().items()}
    return files | {"sw.js": script["service-worker.js"]}
