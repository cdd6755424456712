"""Show that a first visit gets there on a very slow line, however long that takes.

    .venv/bin/python -m tools.slow_line [--kilobytes-a-second N]

Chromium kills a service worker whose event has waited five minutes, unless DevTools is attached.
So nothing drives this browser: a script that the host adds to the pages reports on the game.
It first waits on the home page for the service worker, so that the whole download is that one's.
The exit status is 1 if the game fails, a file is fetched twice, or the page fetches for itself.
"""

import argparse
import queue
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace

from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.browser import ARGUMENTS, installed_browser
from tools.host import Host, Reply

REPORTER = b"""let last;
setInterval(() => {
  if (location.pathname === "/games/") {
    return navigator.serviceWorker.controller && location.assign("oware/#opponent=friend");
  }
  const state = document.querySelector("[data-board]")?.dataset.state;
  const tenths = Math.floor(10 * document.querySelector("[data-loading] progress")?.value) || 0;
  const cause = document.querySelector("[data-failure]")?.dataset.cause;
  const isOffline = document.querySelector("footer [data-offline-ready]")?.hidden === false;
  const news = { failed: `failed: ${cause}`, ready: isOffline ? "ready offline" : "ready" }[state];
  const body = news ?? `loading, ${10 * tenths}%`;
  if (body !== last) fetch("/report", { method: "POST", body: (last = body) });
}, 1000);"""
# Seconds with no news, after which the page is taken to be stuck.
LONGEST_SILENCE = 600


def with_reporter(page: Reply) -> Reply:
    tag = b'<script src="/reporter.js"></script>'
    return replace(page, body=page.body.replace(b"</body>", tag + b"</body>"))


def follow(host: Host, reports: queue.Queue[str]) -> bool:
    """Print each report. Says whether the game got as far as its offline copy."""
    began = time.monotonic()
    while True:
        try:
            report = reports.get(timeout=LONGEST_SILENCE)
        except queue.Empty:
            report = "failed: no news"
        seconds, megabytes = time.monotonic() - began, host.bytes_sent() / 1e6
        print(f"{seconds:4.0f} s  {megabytes:.2f} MB  {report}", flush=True)
        if report == "ready offline" or report.startswith("failed"):
            return report == "ready offline"


def main() -> None:
    parser = argparse.ArgumentParser(description="Start a game on a very slow line.")
    parser.add_argument("--kilobytes-a-second", type=float, default=9, metavar="N", help="(9)")
    speed = parser.parse_args().kilobytes_a_second
    if speed <= 0:
        parser.error("--kilobytes-a-second must be more than 0")
    browser = installed_browser() or sys.exit("Install Chromium or Chrome, or set SEEDS_BROWSER.")

    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    reports: queue.Queue[str] = queue.Queue()

    def hear(report: bytes) -> bytes:
        reports.put(report.decode())
        return b""

    host = Host(
        {"/games/": site, "/": {"reporter.js": REPORTER}},
        faults={"*/": with_reporter},
        bits_per_second=8000 * speed,
        service=hear,
    )
    with host, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # As Playwright starts it, but with no way in for DevTools.
        flags = ["--headless", "--no-sandbox", "--disable-background-networking", *ARGUMENTS]
        command = [
            browser,
            *flags,
            f"--user-data-dir={profile}",
            host.url,
        ]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                got_there = follow(host, reports)
            finally:
                process.terminate()
    twice = [path for path, times in Counter(host.requests("*/runtime/*")).items() if times > 1]
    print(f"Fetched twice: {', '.join(twice) or 'nothing'}")
    by_the_page = host.requests("*/runtime/supplier-*")
    print(f"Downloaded by: {'the page' if by_the_page else 'the service worker'}")
    sys.exit(0 if got_there and not twice and not by_the_page else 1)


if __name__ == "__main__":
    main()
