"""Time Look back on 100-move games in Chromium, from the tap to the moments.

Run `python -m tools.look_back_times`. It exits with 1 if a game takes longer than the target.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from py_engine import RULE_SETS, Game
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.browser import launch
from tools.host import Host, read_site
from tools.yardsticks import YARDSTICKS, pick

MOVES = 100
TARGET = 10.0  # seconds

TIMER = """() => new Promise((resolve) => {
  const panel = document.querySelector("[data-look-back]");
  const tapped = performance.now();
  new MutationObserver(() => {
    if (panel.dataset.phase === "looking") resolve((performance.now() - tapped) / 1000);
  }).observe(panel, { attributeFilter: ["data-phase"] });
  document.querySelector('[data-action="look-back"]').click();
})"""


def long_games(rules: str) -> Iterator[Game]:
    """Seeded games that are still going after `MOVES` moves, with slips on both sides to find."""
    for seed in count():
        chance, game = Random(seed), Game.start(rules)
        while not game.outcome and game.turns_played < MOVES:
            player = YARDSTICKS[chance.choice(["random", "careful", "careful"])]
            game = game.play(pick(player(game), chance))
        if not game.outcome:
            yield game


def seconds(page: Page, site_url: str, game: Game) -> float:
    """Between friends, so that both sides' moves are looked at."""
    link = f"opponent=friend&rules={game.rules.name}&moves={','.join(game.moves)},stop"
    page.goto(f"{site_url}{game.rules.game}/index.html#{link}")
    page.locator(f'[data-position="{game.position}"][data-state="over"]').wait_for()
    page.locator("[data-look-back]").wait_for(state="attached")
    return float(page.evaluate(TIMER))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="games for each rule set (5)")
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS))
    parser.add_argument("--site", type=Path, help="a built site, instead of building one")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    if options.site:
        site = read_site(options.site)
    else:
        workspace = open_workspace()
        site = build_site(workspace, build_runtime(workspace))
    missed = []
    with sync_playwright() as playwright, Host({"/": site}) as host:
        browser = launch(playwright)
        page = browser.new_page(service_workers="block")
        print(f"Chromium {browser.version}, seconds for {MOVES} moves\n")
        print("| rules | median | slowest |\n" + "|---" * 3 + "|")
        for rules in options.rules:
            games = islice(long_games(rules), options.games)
            times = [seconds(page, host.url, game) for game in games]
            if max(times) > TARGET:
                missed.append(f"Past its limit of {TARGET:.0f} s: {rules}")
            print(f"| `{rules}` | {median(times):.1f} | {max(times):.1f} |", flush=True)
    print(*missed, sep="\n", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
