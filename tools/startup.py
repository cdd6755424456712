"""Measure how fast and how light the site starts, beside a stock Pyodide page.

    .venv/bin/python tools/startup.py [--runs N] [--only time bytes ...]

docs/benchmarks.md explains the method.
The exit status is 1 if a measure is past its limit, and standard error then says which.
"""

import argparse
import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Literal, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from site_src.builder.catalogue import all_languages
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.browser import PLAIN_HOST, launch
from tools.host import Host, Reply, held_until, stalled
from tools.stock_page import STOCK_TYPES, stock_files

GAMES = ("morabaraba", "morris", "oware")
RUNTIME = "*/runtime/*"
SCHOOL_LINE = 10e6
MEGABYTE = 1e6
# A new profile keeps the browser busy for a moment, which is no part of either page's start.
SETTLING_SECONDS = 1

# Put before the worker's script, to reach the interpreter's memory.
MEMORY_PROBE = b"""{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.pythonMemory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
}"""


class Row(NamedTuple):
    measure: str
    result: str
    limit: str
    is_met: bool


def at_most(measure: str, size: float, limit: float, unit: Literal["kB", "MB"]) -> Row:
    scale, digits = (MEGABYTE, 2) if unit == "MB" else (1e3, 0)
    return Row(
        measure, f"{size / scale:.{digits}f} {unit}", f"{limit} {unit}", size <= limit * scale
    )


def withheld(reply: Reply) -> Reply:
    return stalled(replace(reply, body=b"."))


@dataclass
class Bench:
    browser: Browser
    site: Mapping[str, bytes]
    stock: Mapping[str, bytes]
    runs: int

    def host(self, bits_per_second: float | None = None) -> Host:
        return Host({"/games/": self.site}, bits_per_second=bits_per_second)

    @contextmanager
    def first_visit(self, service_workers: Literal["allow", "block"] = "allow") -> Iterator[Page]:
        with self.browser.new_context(service_workers=service_workers) as profile:
            profile.set_default_timeout(120_000)
            profile.add_init_script(path=Path(__file__).with_name("startup_probe.js"))
            page = profile.new_page()
            time.sleep(SETTLING_SECONDS)
            yield page


def seconds_to_answer(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function("() => window.answeredAt", polling=250).json_value()) / 1000


def wait_until_drawn(page: Page) -> None:
    page.locator("html[data-started] [data-board]").wait_for()
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")


def wait_until_offline_ready(page: Page) -> None:
    page.locator("footer [data-offline-ready]").wait_for()


def time_to_answer(bench: Bench) -> Iterator[Row]:
    for line, speed, limit in [("unthrottled", None, 0.35), ("10 Mbit/s", SCHOOL_LINE, 0.28)]:
        stock = Host({"/": bench.stock}, types=STOCK_TYPES, policy=None, bits_per_second=speed)
        with bench.host(speed) as site, stock:
            ours: list[float] = []
            theirs: list[float] = []
            for run in range(bench.runs):  # In turns, so that any noise falls on both.
                with bench.first_visit() as page:
                    game = f"{site.url}{GAMES[run % len(GAMES)]}/#opponent=relaxed"
                    ours.append(seconds_to_answer(page, game))
                with bench.first_visit() as page:
                    theirs.append(seconds_to_answer(page, stock.url))
        ratio = median(ours) / median(theirs)
        stock_size = stock.bytes_sent() / bench.runs / MEGABYTE
        times = f"{median(ours):.2f} s; stock {median(theirs):.2f} s"
        result = f"{ratio:.2f}× ({times}, {stock_size:.1f} MB)"
        yield Row(f"time until the engine answers, {line}", result, f"{limit}×", ratio <= limit)


def bytes_of_a_first_visit(bench: Bench) -> Iterator[Row]:
    """The usual way in: the home page, left while the runtime is on its way, and then a game."""
    with bench.host(SCHOOL_LINE) as host, bench.first_visit() as page:
        page.goto(host.url)
        while host.bytes_sent(RUNTIME) < MEGABYTE:
            page.wait_for_timeout(20)
        seconds_to_answer(page, f"{host.url}morabaraba/#opponent=ladder")
        page.locator('[data-board] [data-point="d6"]').click()
        page.locator('[data-board][data-position$="/11/11/1"]').wait_for()
        yield at_most("bytes to the computer's first move", host.bytes_sent(), 4.4, "MB")
        wait_until_offline_ready(page)
        yield at_most("bytes for the whole offline copy", host.bytes_sent(), 5.4, "MB")
        twice = sum(count > 1 for count in Counter(host.requests(RUNTIME)).values())
        yield Row("runtime files fetched twice", str(twice), "0", twice == 0)


_COUNT_UNTIL_DRAWN = """let drawnAt;
new MutationObserver(() => { drawnAt ??= performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ["data-position"] });
window.bytesUntilDrawn = () => document.fonts.ready.then(() => performance.getEntries()
    .filter((entry) => entry.encodedBodySize && entry.startTime < drawnAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0));"""


def bytes_before_the_board(bench: Bench) -> Iterator[Row]:
    """All that is asked for until then. The runtime is held back, to show it is not needed."""
    sizes = []
    for game in [language.folder + game for language in all_languages() for game in GAMES]:
        with bench.host() as host, bench.first_visit() as page:
            host.faults = dict.fromkeys([RUNTIME, "*/sw.js"], withheld)
            page.add_init_script(_COUNT_UNTIL_DRAWN)
            page.goto(f"{host.url}{game}/#opponent=relaxed", wait_until="domcontentloaded")
            wait_until_drawn(page)
            sizes.append(page.evaluate("() => bytesUntilDrawn()"))
    yield at_most("bytes before the board is drawn", max(sizes), 150, "kB")


def early_first_move(bench: Bench) -> Iterator[Row]:
    delays, kept = [], True
    for game, point in zip(GAMES, ("d6", "d6", "C"), strict=True):
        resume = threading.Event()
        with bench.host() as host, bench.first_visit() as page:
            host.faults[RUNTIME] = held_until(resume)
            page.goto(f"{host.url}{game}/#opponent=friend", wait_until="domcontentloaded")
            wait_until_drawn(page)
            page.locator(f'[data-board][data-state="loading"] [data-point="{point}"]').click()
            page.wait_for_function("() => window.movedAt")
            delays.append(page.evaluate("movedAt - tappedAt"))
            shown = page.locator("[data-board]").get_attribute("data-position")
            resume.set()
            ready = page.locator('[data-board][data-state="ready"]')
            kept = kept and ready.get_attribute("data-position") == shown
    result = f"shown in {max(delays):.0f} ms, {'kept' if kept else 'lost'}"
    is_met = kept and max(delays) <= 100
    yield Row("a first move before the engine arrives", result, "100 ms, kept", is_met)


def repeat_visit(bench: Bench) -> Iterator[Row]:
    for way, name in [("service worker", "127.0.0.1"), ("plain HTTP", PLAIN_HOST)]:
        with bench.host() as host, bench.first_visit() as page:
            site = host.url.replace("127.0.0.1", name)
            if name == PLAIN_HOST:
                host.cache_control = None  # Only the browser's own cache can keep scripts there.
            seconds_to_answer(page, f"{site}oware/#opponent=relaxed")
            if name != PLAIN_HOST:
                wait_until_offline_ready(page)
            host.log.clear()
            seconds = seconds_to_answer(page, f"{site}morris/#opponent=relaxed")
            fetched = host.bytes_sent(RUNTIME)
        result = f"{fetched} (answers in {seconds:.2f} s)"
        yield Row(f"runtime bytes on a repeat visit, {way}", result, "0", fetched == 0)


def memory_after_fifty_games(bench: Bench) -> Iterator[Row]:
    with bench.host() as host, bench.first_visit(service_workers="block") as page:
        host.faults["*/worker-*.js"] = lambda reply: replace(reply, body=MEMORY_PROBE + reply.body)
        seconds_to_answer(page, f"{host.url}oware/#opponent=friend")
        # The probe talks to the worker itself, so the page has to bring the late archive first.
        page.locator('[data-action="hint"]').click()
        page.locator("[data-hints-left]", has_text="2").wait_for()
        (worker,) = page.workers
        moves, sizes = 0, []
        for seed in range(50):
            moves += page.evaluate("(game) => playGame(...game)", [GAMES[seed % len(GAMES)], seed])
            sizes.append(worker.evaluate("pythonMemory.buffer.byteLength") / MEGABYTE)
    result = f"{sizes[-1]:.1f} MB ({sizes[9]:.1f} MB after 10; {moves} moves)"
    is_met = sizes[-1] < 128 and sizes[-1] == sizes[9]
    yield Row("the engine's memory after 50 games", result, "128 MB, level", is_met)


MEASURES: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "time": time_to_answer,
    "bytes": bytes_of_a_first_visit,
    "board": bytes_before_the_board,
    "move": early_first_move,
    "repeat": repeat_visit,
    "memory": memory_after_fifty_games,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the site's start beside stock Pyodide.")
    parser.add_argument("--runs", type=int, default=5, help="timed visits to each page (5)")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    missed = []
    with sync_playwright() as playwright:
        bench = Bench(launch(playwright), site, stock_files(workspace), options.runs)
        print(f"Chromium {bench.browser.version}, {os.cpu_count()} cores\n")
        print("| measure | result |\n|---|---|")
        for name in options.only:
            for row in MEASURES[name](bench):
                print(f"| {row.measure} | {row.result} |", flush=True)
                if not row.is_met:
                    missed.append(f"Past its limit of {row.limit}: {row.measure}")
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
