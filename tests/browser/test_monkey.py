"""A short run of tools/monkey, and a planted fault for each thing that it must notice."""

import pytest

from py_engine.match import turns
from py_engine.progress import results
from tools.monkey.faults import ConsoleError, Lost, Stuck, Unearned
from tools.monkey.monkey import PHONE, Monkey
from tools.monkey.quick_site import quick_host_of
from tools.monkey.screens import NEW_PLAYER, Visit

LADDER_GAME = "oware/index.html#opponent=ladder"

NEVER_ANSWER = """() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        window.isDropped ||= message.request?.op === "answer";
        if (!window.isDropped) postMessage.call(this, message);
    };
}"""
NEW_PLAYER_WIPES_GAMES = """() => {
    const games = Object.keys(localStorage).filter((key) => key.includes("/match:"));
    document.querySelector("[data-profile] [data-action=confirm]").onclick = () =>
        games.forEach((key) => localStorage.removeItem(key));
}"""


@pytest.fixture
def monkey(light_browser, site_files):
    with (
        quick_host_of(site_files) as host,
        light_browser.new_context(
            reduced_motion="reduce", viewport=PHONE, service_workers="block"
        ) as profile,
    ):
        yield Monkey(profile, host.url, seed=2)


def test_random_input_does_no_harm(monkey):
    monkey.visit(Visit("oware/learn.html#step=sow", "good-move next target", actions=3))
    monkey.visit(Visit(LADDER_GAME, f"good-move undo good-move {NEW_PLAYER}", actions=17))

    assert monkey.screens.total() == 20
    assert monkey.ledger.gains["lesson"] and monkey.ledger.gains["match"]


def test_the_monkey_notices_a_console_error(monkey, monkeypatch):
    monkeypatch.setattr(turns, "play", lambda *_: 1 / 0)
    with pytest.raises(ConsoleError, match="ZeroDivisionError"):
        monkey.visit(Visit(LADDER_GAME, "good-move", actions=1))


def test_the_monkey_notices_a_stuck_board(monkey):
    monkey.visit(Visit(LADDER_GAME, actions=0))
    tab = monkey.tab
    tab.page.evaluate(NEVER_ANSWER)
    tab.act(points=["A", "A"], isHasty=True)
    tab.page.wait_for_function("() => window.isDropped")
    tab.patience = 100
    with pytest.raises(Stuck, match="a board that is busy"):
        tab.act()


def test_the_monkey_notices_that_another_player_has_lost_a_game(monkey):
    monkey.visit(Visit(LADDER_GAME, "good-move", actions=1))
    monkey.tab.page.evaluate(NEW_PLAYER_WIPES_GAMES)
    with pytest.raises(Lost, match="of player-1 was removed"):
        monkey.go_on(Visit(LADDER_GAME, NEW_PLAYER, actions=6))


def test_the_monkey_notices_a_star_that_was_not_won(monkey, monkeypatch):
    monkeypatch.setattr(results, "result_of", lambda *_: "win")
    with pytest.raises(Unearned, match="star:oware:ladder-1"):
        monkey.visit(Visit(LADDER_GAME, "good-move", actions=1))
