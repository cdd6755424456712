"""Time games of up to 5,000 moves in Chromium: python -m tools.long_game"""

import random
import re
from functools import cache
from statistics import median

from playwright.sync_api import sync_playwright

from py_engine import Game
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.browser import launch
from tools.host import Host

START = "a1a4b4c3d1d5e5f6g7/a7b2b6c5d2d7e3f4g1/0/0/1"
RUNS = 5

_CAPTURE_AFTER = 88  # quiet moves, of the 100 that draw
_DEAD_END_RETREAT = 15

# Milliseconds from the clicks, or else from the start of the page's load, until the board is ready.
TIMER = """async (clicks) => {
  const board = document.querySelector("[data-board]");
  const started = clicks.length ? performance.now() : 0;
  for (const selector of clicks) document.querySelector(selector).click();
  while (board.dataset.state !== "ready") await new Promise((wake) => setTimeout(wake));
  return performance.now() - started;
}"""


@cache
def long_game(turns: int) -> Game:
    """Morris, still going: both sides shuffle, and capture only to put off the draw."""
    chance = random.Random(1)
    game = Game.start("morris", START)
    while game.turns_played < turns:
        wants_capture = game.state.quiet > _CAPTURE_AFTER
        moves = game.legal_moves()
        chance.shuffle(moves)
        moves.sort(key=lambda move: ("x" in move) != wants_capture)
        going_on = (after for after in map(game.play, moves) if not after.outcome)
        game = next(going_on, None) or game.history()[-_DEAD_END_RETREAT]
    return game


@cache
def long_oware_game(turns: int) -> Game:
    """Oware, still going: nobody ever captures, so every position might yet repeat."""
    chance = random.Random(1)
    game = Game.start("oware")
    while game.turns_played < turns:
        moves = game.legal_moves()
        chance.shuffle(moves)
        going_on = (after for after in map(game.play, moves) if not after.outcome)
        quiet = (after for after in going_on if after.state.quiet)
        game = next(quiet, None) or game.history()[-_DEAD_END_RETREAT]
    return game


def main() -> None:
    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    games = [*map(long_game, (2, 1000)), *map(long_oware_game, (500, 5000))]
    print("| game | moves | undo and save | move and save | reload |\n|---|---|---|---|---|")
    with Host({"/": site}, cache_control="max-age=600") as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in games:
            name, moves = game.rules.game, game.moves
            points = re.split("[-x]", moves[-1])
            move = [f'[data-point="{point}"]' for point in points]
            actions: list[list[str]] = [['[data-action="undo"]'], move, []]
            page = browser.new_page(reduced_motion="reduce", service_workers="block")
            options = f"opponent=friend&position={game.start_position}&moves={','.join(moves)}"
            page.goto(f"{host.url}{name}/#{options}")
            page.evaluate(TIMER, [])
            times: list[float] = []
            for clicks in actions * RUNS:
                if not clicks:
                    page.reload()
                times.append(page.evaluate(TIMER, clicks))
            medians = (median(times[action :: len(actions)]) for action in range(len(actions)))
            cells = [name, f"{len(moves):,}", *(f"{each:,.0f} ms" for each in medians)]
            print(f"| {' | '.join(cells)} |")
            page.close()


if __name__ == "__main__":
    main()
