"""Time each opponent and the hint in Chromium, through the built site's own worker.

Run `python -m tools.answer_times` on a quiet machine. It also gives Master's nodes a second, in
Chromium and in this Python, and exits with 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import median, quantiles
from time import process_time

from playwright.sync_api import Page

from py_engine import OPPONENTS, RULE_SETS, Game
from py_engine.match.links import line_of, link_to
from py_engine.opponents.master import budget_of
from py_engine.rule_sets import GAMES
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.arena import opening, play
from tools.arena_players import Master, finish
from tools.probed_page import probed_page
from tools.yardsticks import play_out

OPPONENT_TARGET = 500  # milliseconds, at the 95th percentile
TARGETS = {"hint": 1500, "master": 2000}
FEWEST_TURNS = 20
TURNS_FOR_SPEED = 10
LONGEST_GAME = 60  # turns; the rest of a long draw would crowd out the other games
TURNS_APART = 6  # even, so that the same player is to move; wide, to draw on several games

TIMER = """
window.sent = new Set();
const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  sent.add(message.type);
  post.call(this, message);
};
window.timeRequest = async (op, game_name, link) => {
  const opening = { game_name, link, fresh: { id: "timed", seed: 1 }, first_move: null };
  const opened = await ask({ op: "open_page", shown: null, usual_rules: "", ...opening });
  const view = opened.answer.screen;
  const asked = performance.now();
  const { answer } = await ask({ op, move: "", match: view.ref });
  const took = performance.now() - asked;
  if (!answer.hint && answer.moves?.length !== view.moves.length + 1) throw Error(`no ${op} came`);
  return took;
};
"""


def turns_to_time(rules: str, name: str) -> Iterator[Game]:
    """Positions from all through games in which `name` plays second."""
    for seed in count():
        if name == "master":  # against an equal, since a won game is soon answered
            result = play(opening(rules, 2, seed), Master(1000), Master(1000), seed, side=1)
            game = Game.replay(rules, None, result.moves.split()[:LONGEST_GAME])
        else:
            second = "ladder-7" if name == "hint" else name
            game = play_out(Game.start(rules), "careful", second, seed)
        yield from game.history()[1 + 2 * seed % TURNS_APART : -1 : TURNS_APART]


def milliseconds(page: Page, game: Game, name: str) -> float:
    """From the page's request to the worker's reply, replaying the match included."""
    op, opponent = ("hint", "friend") if name == "hint" else ("answer", name)
    request = [op, game.rules.game, link_to(line_of(game), opponent=opponent, side="1")]
    return float(page.evaluate("(request) => timeRequest(...request)", request))


def speed_row(games: list[Game], times: list[float]) -> str:
    """Master's nodes a second, over the first turns on which it spends its whole budget."""
    here: list[float] = []
    in_browser: list[float] = []
    for game, taken in zip(games, times, strict=True):
        if len(game.legal_moves()) > 1 and len(here) < TURNS_FOR_SPEED:
            began = process_time()
            nodes = finish(game, budget_of(game), overtime=True).nodes
            if nodes >= budget_of(game):
                here.append(nodes / (process_time() - began))
                in_browser.append(1000 * nodes / taken)
    speeds = " | ".join(f"{round(median(each), -3):,.0f}" for each in (here, in_browser))
    return f"| {games[0].rules.name} | {budget_of(games[0]):,} | {speeds} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100, help="turns timed for each row (100)")
    parser.add_argument("--who", action="append", choices=OPPONENTS, help="an opponent (all)")
    parser.add_argument(
        "--rules", action="append", choices=RULE_SETS, help="a rule set (each game's own)"
    )
    options = parser.parse_args()
    turns = options.turns
    if turns < FEWEST_TURNS:
        parser.error(f"a 95th percentile needs --turns of at least {FEWEST_TURNS}")

    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    rows = [(rules, name) for rules in options.rules or GAMES for name in options.who or OPPONENTS]
    missed, speeds = [], []
    with probed_page(site, TIMER) as (page, browser):
        # A hint makes the page hand its worker the rest of the engine.
        page.get_by_role("button", name="Hint").click()
        page.wait_for_function("() => sent.has('add-late-archive') && sent.has('add-tables')")
        print(f"{browser}, milliseconds\n")
        print("| game | who | median | 95th percentile | slowest |\n" + "|---" * 5 + "|")
        for rules, name in rows:
            games = list(islice(turns_to_time(rules, name), turns))
            times = [milliseconds(page, game, name) for game in games]
            slow = quantiles(times, n=20, method="inclusive")[-1]
            if slow > (target := TARGETS.get(name, OPPONENT_TARGET)):
                missed.append(f"Past its limit of {target} ms: {rules} {name}")
            figures = f"{median(times):.0f} | {slow:.0f} | {max(times):.0f}"
            print(f"| {rules} | `{name}` | {figures} |", flush=True)
            if name == "master":
                speeds.append(speed_row(games, times))
    if speeds:
        print("\n| game | Master's nodes a move | a second in CPython | a second in Chromium |")
        print("|---" * 4 + "|", *speeds, sep="\n")
    print(*missed, sep="\n", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
