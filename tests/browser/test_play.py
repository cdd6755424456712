"""Whole games and their controls, by real clicks through the real runtime."""

import random

import pytest
from playwright.sync_api import expect

from py_engine import Game, choose_move
from tests.browser.play import GamePage, position_after
from tests.engine.browser_tab import nearly_won_in
from tools.played_games import played_games

FULL_BOARD = "e4,g7,f2,b2,c3,d2,c4,g1,f6,b4,a1,a7,d7,d3,d1,e3,a4,e5,d5,f4,b6,d6,g4"
SHUFFLE = ["a1-a4", "g7-g4", "a4-a1", "g4-g7"]
# Taps each thing twice, a frame apart from the next, and then the board, which skips ahead.
STORM = """async (names) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (const name of names) {
        const button = document.querySelector(
            `[data-point="${name}"], [data-action="${name}"], .new-game [value="${name}"]`);
        button.click();
        button.click();
        await frame();
    }
    const board = document.querySelector("[data-board]");
    for (let frames = 0; !["ready", "over"].includes(board.dataset.state); frames++) {
        if (frames > 3600) throw new Error("The board is stuck.");
        board.click();
        await frame();
    }
}"""


def short_game(rules):
    def played(seed):
        game = Game.start(rules)
        while not game.outcome:
            game = game.play(choose_move(game, ("thinking", "relaxed")[game.turn - 1], seed=seed))
        return game

    games = [game for game in map(played, range(20)) if game.outcome.winner]
    return min(games, key=lambda game: game.turns_played)


def from_the_home_page(game, rules):
    game.page.goto(game.site_url)
    game.page.locator(f".card[data-game={rules}]").get_by_role("link", name="Two players").click()
    return game.wait()


def play_through(game, positions):
    for after in positions:
        assert game.play(after.last_move).position == after.position


def assert_won(game, expected):
    game.wait("over").expect_status(f"Player {expected.outcome.winner} wins!")
    assert game.saved_game() == expected


def test_two_friends_play_from_the_home_page_to_the_end(game):
    expected = short_game("morabaraba")
    play_through(from_the_home_page(game, "morabaraba"), expected.history()[1:])

    assert_won(game, expected)


@pytest.mark.parametrize("rules", ["morris", "oware"])
def test_two_friends_begin_from_the_home_page_and_end_from_a_link(game, rules):
    """access/test_keyboard.py plays each of these whole."""
    expected = next(each.game for each in played_games(rules) if each.game.outcome.winner)
    history = expected.history()
    play_through(from_the_home_page(game, rules), history[1:3])

    game.open(rules, f"opponent=friend&moves={','.join(history[-3].moves)}")
    game.expect_position(history[-3].position)
    play_through(game.wait(), history[-2:])
    assert_won(game, expected)


def test_a_win_against_the_computer_is_recorded_once(game):
    game.store(nearly_won_in("oware", "relaxed", origin="casual")).open("oware").play("F")

    game.press("More", "Undo").wait("ready").play("F")
    game.reload("over").other_things("Your record")
    expect(game.page.locator("[data-record] tbody td")).to_have_text(["1", "0", "0"])


def test_a_refused_tap_says_why_and_the_choices_are_marked(game):
    game.open("morabaraba", "opponent=friend&position=a1a4d1g4g7/b2b4d2f2/0/0/1")
    assert game.marked("mark") == ["a4", "d1", "g4", "g7"]
    for tap, words in [
        ("b4", "That is not your cow."),
        ("a1", "That cow has no room to move."),
        ("g4 d6", "That is too far."),
    ]:
        game.click(tap)
        game.expect_status(words)
    assert (game.marked("held"), game.marked("mark")) == (["g4"], ["f4", "g1"])

    game.click("g1 d2")
    game.expect_status("That cow is safe in a mill.")
    assert game.marked("mark") == ["b4"]
    expect(game.page.locator("[data-glow] polyline")).to_have_count(1)

    game.press("Undo")
    expect(game.point("g4")).to_have_accessible_name("g4, Player 1’s cow, can move")
    expect(game.page.locator("[data-glow] polyline")).to_have_count(0)


def test_each_ending_is_explained(game):
    for page, link, move, words in [
        ("morabaraba", f"moves={FULL_BOARD}", "c5", "draw! The board is full, so nobody can move."),
        (
            "morabaraba",
            f"rules=morabaraba-full-board-loses&moves={FULL_BOARD}",
            "c5",
            "Player 2 wins! The board is full. Player 1 has to move and cannot.",
        ),
        ("morris", "position=a1a7g1g7/a4d1d6g4/0/0/2", "d6-d7", "Player 1 has no room to move."),
        (
            "morris",
            "position=a1b4d2e5/c3d6f4g7/0/0/1&moves=" + ",".join((SHUFFLE * 2)[:-1]),
            "g4-g7",
            "The board looked just the same three times.",
        ),
        (
            "oware",
            "position=0-0-0-0-0-1-0-0-0-0-0-1-23-23-S&moves=F,f,A,a,B,b,C,c,D,d,E",
            "e",
            "The seeds went round in a circle, so each side kept its own row. It is 24 seeds to 24",
        ),
    ]:
        game.open(page, f"opponent=friend&{link}").play(move).expect_status(words)


def test_a_count_down_warns_of_the_draw(game):
    moves = ",".join((SHUFFLE * 10)[:-2])
    game.open("morabaraba", f"opponent=friend&position=a1b4d2e5/c3d6f4g7/0/0/1&moves={moves}")
    count_down = game.page.locator("[data-count-down]")
    expect(count_down).to_contain_text("A draw in 2 moves")
    game.play("a4-a1")
    expect(count_down).to_contain_text("A draw in 1 move,")
    game.play("g4-g7").expect_status("Nobody made a mill for a long time.")
    expect(count_down).to_be_hidden()


def test_any_game_can_be_ended_when_the_bell_rings(game):
    game.open("oware", "opponent=friend").play("F").press("More", "Stop and count", "Keep playing")
    game.wait("ready").stop()
    game.expect_status("It is 28 seeds to 20.")
    game.open("morris").play("d6").stop()
    game.expect_status("nobody wins or loses")


def test_new_game_takes_the_choices_and_keeps_the_game_before(game):
    before = game.open("morris").play("d6").position
    game.new_game("Thinking", "The other side starts", "No flying")
    answered = game.wait("ready").position

    assert game.reload().position == answered != before
    assert (answered[-1], game.saved_game().position) == ("2", before)
    expect(game.page.locator("h1:visible")).to_contain_text("No flying", use_inner_text=True)
    expect(game.page.get_by_role("heading", name="Thinking computer")).to_be_visible()


def test_a_double_tap_on_new_game_never_answers_its_own_question(game):
    game.page.set_viewport_size({"width": 844, "height": 390})
    before = game.open("morris").play("d6").position
    game.button("New game").dblclick()

    expect(game.button("Rules and who starts")).to_be_visible()
    assert game.position == before


def test_a_piece_can_be_dragged(game):
    game.open("morris", "opponent=friend&position=a1d1g4g7/b4c3e5f6/0/0/1")
    game.point("g4").drag_to(game.point("f4"))

    game.expect_position("a1d1f4g7/b4c3e5f6/0/0/2")


def test_the_keyboard_alone_plays(game):
    game.open("morris", "opponent=friend&position=a1d1g4g7/b4c3e5f6/0/0/1")
    game.point("a1").focus()
    for key in ("Right", "Right", "Up", "Enter", "Down", "Enter", "Up", "Left", "Up", "Enter"):
        game.page.keyboard.press(key if key == "Enter" else f"Arrow{key}")

    game.expect_position("a1d1g1g7/b4c3e5/0/0/2")
    expect(game.page.locator('[data-point][tabindex="0"]')).to_be_focused()


@pytest.mark.parametrize("rules", ["morris", "oware"])
def test_a_storm_of_taps_undos_and_new_games_corrupts_nothing(new_context, site_url, rules):
    page = new_context(reduced_motion="no-preference").new_page()
    game = GamePage(page, site_url).open(rules, "opponent=thinking")
    game.play(Game.start(rules).legal_moves()[0])
    chance = random.Random(rules)
    points = page.locator("[data-point]").evaluate_all("all => all.map(p => p.dataset.point)")
    for _ in range(10):
        page.evaluate(STORM, chance.choices(["undo", "hint", "thinking", *points * 2], k=8))
        page.keyboard.press("Escape")
        assert game.position in {game.saved_game().position, Game.start(rules).position}

    expect(page.locator(".traveller")).to_have_count(0)
    shown = game.position
    assert game.reload("ready|over").position == shown


def test_seeds_drop_one_by_one_and_fly_over_the_board(new_context, site_url):
    page = new_context(reduced_motion="no-preference").new_page()
    game = GamePage(page, site_url).open("oware", "opponent=friend")
    page.evaluate("""() => {
        window.drops = [];
        new MutationObserver((changes) => drops.push(changes
            .filter((change) => change.addedNodes[0]?.className === "seed")
            .map((change) => change.target.parentNode.dataset.point).join("")),
        ).observe(document.querySelector("[data-board]"), { childList: true, subtree: true });

        // A flight is sampled as it starts, at its own halfway point, whatever the frame rate.
        window.overBoard = [];
        new MutationObserver(() => {
            for (const seed of document.querySelectorAll(".traveller")) {
                seed.getAnimations()[0].currentTime = 150;
                const { x, y } = seed.getBoundingClientRect();
                overBoard.push(document.elementFromPoint(x, y)?.closest("[data-board]") != null);
            }
        }).observe(document.querySelector("[data-table]"), { childList: true });
    }""")
    game.play("D")

    assert page.evaluate("() => drops.filter(Boolean)") == ["E", "F", "a", "b"]
    assert set(page.evaluate("() => overBoard")) == {True}
    assert game.position == position_after("oware", "D")


def test_without_javascript_the_page_says_how_to_turn_it_on(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url + "morabaraba/index.html")

    assert "allow JavaScript" in page.locator("noscript .failure").inner_text()
    expect(page.locator("[data-board]")).to_be_visible()
