"""Time the study board on games of 1,000 moves in Chromium: python -m tools.study_times"""

import argparse
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from py_engine import Game
from tools.browser import launch
from tools.host import Host, read_site
from tools.long_game import long_game, long_oware_game

MOVES = 1000
STEPS = 40
PATIENCE = 600_000  # milliseconds

# Milliseconds from a key or a click until the board shows another position and takes a move.
_TIMER = """async (press) => {
  const { dataset } = document.querySelector("[data-board]");
  const [before, started] = [dataset.position, performance.now()];
  const click = (selector) => document.querySelector(selector).click();
  if (press.startsWith("[")) press.split(" ").forEach(click);
  else document.body.dispatchEvent(new KeyboardEvent("keydown", { key: press, bubbles: true }));
  while (dataset.position === before || dataset.state !== "ready")
    await new Promise((wake) => setTimeout(wake));
  const taken = performance.now() - started;
  // Long enough for the engine to be at work again when the next step comes.
  await new Promise((wake) => setTimeout(wake, 100));
  return taken;
}"""
_NOW = "() => performance.now()"


def timed(page: Page, presses: list[str]) -> str:
    times = [page.evaluate(_TIMER, press) for press in presses]
    return f"{median(times):.0f} ({max(times):.0f}) ms"


def taps_to_try(game: Game) -> str:
    points = game.legal_moves()[0].replace("x", "-").split("-")
    return " ".join(f'[data-point="{point}"]' for point in points)


def measure(page: Page, site: str, game: Game) -> list[str]:
    moves = ",".join(game.moves)
    page.goto(f"{site}{game.rules.game}/#view=study&position={game.start_position}&moves={moves}")
    page.locator("[data-mode=study] [data-state=ready]").wait_for()
    steps = ["ArrowLeft"] * (STEPS // 2) + ["ArrowRight"] * (STEPS // 2)
    cells = [timed(page, steps), timed(page, ["Home", "End"] * 5)]
    started = page.evaluate(_NOW)
    page.locator("[data-action=computer]").click()
    busy = timed(page, steps)
    page.locator("[role=slider]").wait_for()
    graph = f"{(page.evaluate(_NOW) - started) / 1000:.0f} s"
    tries = []
    for _ in range(5):
        tries.append(taps_to_try(game))
        game = game.play(game.legal_moves()[0])
    return [*cells, busy, timed(page, tries), graph]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"), help="a built site (dist)")
    site = read_site(parser.parse_args().site)
    print("| game | step | Home, End | step, with Score on | try a move | graph |")
    print("|---|---|---|---|---|---|")
    with Host({"/": site}) as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in (long_game(MOVES), long_oware_game(MOVES)):
            page = browser.new_page(reduced_motion="reduce", service_workers="block")
            page.set_default_timeout(PATIENCE)
            print(f"| {' | '.join([game.rules.name, *measure(page, host.url, game)])} |")
            page.close()


if __name__ == "__main__":
    main()
