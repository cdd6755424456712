"""A loopback web host like a school's, which the tests and benchmarks make misbehave on purpose.

Left alone, it compresses nothing, lets nothing be cached, knows only the commonest file types,
and sends the strict content policy with every file.
"""

import contextlib
import gzip
import re
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import urlsplit

STRICT_POLICY = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'"
KNOWN_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
CHUNK = 16_384

_gzipped = cache(gzip.compress)


@dataclass(frozen=True)
class Reply:
    body: bytes
    headers: Mapping[str, str]
    status: int = 200
    # Half-way through the body, hang up; or wait for this event, and then go on.
    is_cut: bool = False
    resume: threading.Event | None = None


Fault = Callable[[Reply], Reply]


def missing(_: Reply) -> Reply:
    return Reply(b"<h1>Not found</h1>", {"Content-Type": "text/html"}, status=404)


def cut_short(reply: Reply) -> Reply:
    return replace(reply, is_cut=True)


def half_uploaded(reply: Reply) -> Reply:
    return replace(reply, body=reply.body[: len(reply.body) // 2])


def block_page(_: Reply) -> Reply:
    """The worst kind: it claims success, and asks to be cached."""
    headers = {"Content-Type": "text/html", "Cache-Control": "max-age=3600"}
    return Reply(b"<!doctype html><h1>This site is blocked</h1>", headers)


def held_until(resume: threading.Event) -> Fault:
    return lambda reply: replace(reply, resume=resume)


def stalled(reply: Reply) -> Reply:
    return replace(reply, resume=threading.Event())


def read_site(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@dataclass
class Transfer:
    path: str
    sent: int = 0


@dataclass
class Host:
    """Serves `folders`, such as {"/games/": files}. Any setting may change while it runs."""

    folders: dict[str, Mapping[str, bytes]]
    # Each applies to the paths that match its pattern, such as "*/runtime/worker-*".
    faults: dict[str, Fault] = field(default_factory=dict)
    types: Mapping[str, str] = field(default_factory=lambda: KNOWN_TYPES)
    policy: str | None = STRICT_POLICY
    cache_control: str | None = "no-store"
    compresses: bool = False
    # Shared by all connections, as a school's line is.
    bits_per_second: float | None = None
    # Milliseconds, in place of the time-out that the build writes into each page.
    patience: int | None = None
    is_down: bool = False
    # What answers a POST. It is no part of the site, so no fault or log applies to it.
    service: Callable[[bytes], bytes] | None = None
    log: list[Transfer] = field(default_factory=list)

    def __enter__(self) -> Self:
        self._closed = threading.Event()
        self._line = threading.Lock()
        self._line_is_free_at = 0.0
        self._server = _Server(self)
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def url(self) -> str:
        """The address of the first folder."""
        return f"http://127.0.0.1:{self._server.server_port}{next(iter(self.folders))}"

    def requests(self, pattern: str = "*") -> list[str]:
        return [transfer.path for transfer in self.log if fnmatch(transfer.path, pattern)]

    def bytes_sent(self, pattern: str = "*") -> int:
        return sum(transfer.sent for transfer in self.log if fnmatch(transfer.path, pattern))

    def reply_to(self, path: str) -> Reply:
        name = re.sub(r"/$", "/index.html", path)
        found = (
            files.get(name.removeprefix(folder))
            for folder, files in self.folders.items()
            if name.startswith(folder)
        )
        body = next((body for body in found if body is not None), None)
        if body is None:
            return missing(Reply(b"", {}))
        if self.patience and name.endswith(".html"):
            body = re.sub(rb'(patience":|patience=")\d+', rb"\g<1>%d" % self.patience, body)
        headers = {
            "Content-Type": self.types.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Content-Security-Policy": self.policy,
            "Cache-Control": self.cache_control,
            "Content-Encoding": "gzip" if self.compresses else None,
            "Last-Modified": "Mon, 01 Jan 2024 00:00:00 GMT",
        }
        body = _gzipped(body, 1) if self.compresses else body
        reply = Reply(body, {key: value for key, value in headers.items() if value})
        for pattern, fault in list(self.faults.items()):
            if fnmatch(path, pattern):
                reply = fault(reply)
        return reply

    def send(self, body: bytes, write: Callable[[bytes], object], transfer: Transfer) -> None:
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            if self.bits_per_second:
                with self._line:
                    # A sleep always overruns a little, which must not slow the line.
                    begins = max(self._line_is_free_at, time.monotonic() - 0.005)
                    ends = self._line_is_free_at = begins + 8 * len(chunk) / self.bits_per_second
                time.sleep(max(0, ends - time.monotonic()))
            transfer.sent += len(chunk)
            write(chunk)

    def wait_for(self, event: threading.Event) -> None:
        while not event.wait(0.02) and not self._closed.is_set():
            pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: Host) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = host


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        host = self.server.host
        if host.is_down:
            return
        transfer = Transfer(urlsplit(self.path).path)
        host.log.append(transfer)
        reply = host.reply_to(transfer.path)
        with contextlib.suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {**reply.headers, "Content-Length": len(reply.body)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "HEAD":
                return
            half = len(reply.body) // 2
            host.send(reply.body[:half], self.wfile.write, transfer)
            if reply.resume:
                host.wait_for(reply.resume)
            if not reply.is_cut:
                host.send(reply.body[half:], self.wfile.write, transfer)

    do_HEAD = do_GET  # noqa: N815

    def do_POST(self) -> None:
        service = self.server.host.service
        if service is None:
            self.send_error(405)
            return
        answer = service(self.rfile.read(int(self.headers["Content-Length"])))
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer)

    def log_message(self, format: str, *args: object) -> None:
        """The host's own log is the record."""
