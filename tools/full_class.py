"""Time a move in a browser that a whole class has filled: python -m tools.full_class"""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from py_engine.learn.exercise import award_of
from py_engine.progress import mistakes
from py_engine.progress.content_index import CODE_PLACES
from py_engine.rule_sets import GAMES
from py_engine.saves.formats import AWARD, RESULT, VERSION, encode
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from site_src.content.pictures import PICTURES
from site_src.content.puzzle_sets import sets_of
from tools.browser import launch
from tools.host import Host
from tools.long_game import TIMER

GAMES_EACH = 400
MOVES = ("a1", "a4", "d1", "g1", "d7", "b2", "f6", "c3", "e5")


def saves_of_a_keen_player() -> dict[str, str]:
    """Every star, lesson and puzzle, the results of many games, and all the mistakes kept."""
    puzzles = [
        award_of(each) for game in GAMES for group in sets_of(game) for each in group.puzzles
    ]
    result = {"version": VERSION, "rules": "morabaraba", "opponent": "ladder-10", "result": "loss"}
    saves = {AWARD + name: encode({"version": VERSION}) for name in (*CODE_PLACES, *puzzles)}
    saves[mistakes.KEY] = encode(_longest_mistakes())
    return saves | {f"{RESULT}{number:014}": encode(result) for number in range(GAMES_EACH)}


def _longest_mistakes() -> dict[str, object]:
    """As long as they can be: the longest name of a rule set, and a board all but full."""
    position = "a4a7b4c3d1d6d7e5f2f6g4g7/a1b2b6c4c5d2d3d5e4f4g1/10/10/1"
    mistake = ["morabaraba-full-board-loses", position, "a1-a4xb2", "a1-d1xb2", 10**12]
    return {
        "version": VERSION,
        "waiting": [[f"{number:08}", *mistake] for number in range(mistakes.MOST_WAITING)],
        "solved": [f"f{number:07}" for number in range(mistakes.MOST_SOLVED)],
    }


def storage_of(players: int) -> dict[str, str]:
    saves, stored = saves_of_a_keen_player(), {}
    for number, picture in enumerate(list(PICTURES)[:players]):
        slot = f"seeds-and-stones/player-{number:012}"
        stored[f"{slot}/profile"] = json.dumps({"version": 1, "picture": picture, "nickname": ""})
        stored |= {f"{slot}/saves/{key}": text for key, text in saves.items()}
    return stored


def main() -> None:
    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    print("| players | keys | characters | move and save |\n|---|---|---|---|")
    with Host({"/": site}, cache_control="max-age=600") as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for players in (1, len(PICTURES)):
            stored = storage_of(players)
            page = browser.new_page(reduced_motion="reduce", service_workers="block")
            page.goto(f"{host.url}print/")
            page.evaluate(
                "(text) => { Object.assign(localStorage, JSON.parse(text)) }", json.dumps(stored)
            )
            page.evaluate(
                "(slot) => sessionStorage.setItem('seeds-and-stones/playing', slot)",
                f"player-{0:012}",
            )
            page.goto(f"{host.url}morris/#opponent=friend")
            page.evaluate(TIMER, [])
            time = median(page.evaluate(TIMER, [f'[data-point="{move}"]']) for move in MOVES)
            size = sum(len(key + text) for key, text in stored.items())
            print(f"| {players} | {len(stored):,} | {size:,} | {time:,.0f} ms |")
            page.close()


if __name__ == "__main__":
    main()
