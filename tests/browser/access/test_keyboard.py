"""Whole games, lessons and puzzles with no mouse and no screen."""

import re

from playwright.sync_api import expect

from py_engine import RULE_SETS, Game, choose_move

MORRIS_GAME = (
    "d6 e5 f4 g4 b4 c4 f2 c5 f6xc4 c3 b6xc5 a4 b2xa4 e4 d2xg4 e3xd6 d6xc3 g1 "
    "d2-d1 e3-d3 d1-d2xd3 g1-c4 d2-d3 e5-d1 d3-d2xd1"
)
TOLD_MOVE = re.compile(
    r"placed a piece on (\w\d)|(?:moved|flew) from (\w\d) to (\w\d)|took the piece on (\w\d)"
)


def test_a_whole_mill_game_is_played_by_key_and_each_turn_is_told_once_in_order(player):
    heard = player.open("morris", "opponent=friend").enter_board().play(MORRIS_GAME).heard()
    told = [point for move in TOLD_MOVE.findall(heard) for point in move if point]
    assert told == re.split("[-x ]", MORRIS_GAME)
    assert heard.count("Player 2 flew") == 2
    assert heard.count("wins!") == 1
    assert heard.endswith(player.status.text_content())
    assert "placed a piece." not in heard

    player.use("Look back").expect_status("Pick a moment")
    player.use("Study").expect_status("Move")
    player.keys("Home").expect_status("The start.")
    player.heard()
    player.keys("Enter").wait("ready").expect_status("Move 1 of")
    assert "Player 1 placed a piece on d6." in player.heard()
    player.use("Done").use("Play again").wait("ready")
    expect(player.board.locator(":focus")).to_have_count(1)


def test_a_whole_game_of_oware_is_played_against_the_computer_by_ear(player):
    player.open("oware", "opponent=relaxed&helper=off").enter_board()
    game = Game.start("oware")
    while not game.outcome:
        move = choose_move(game, "thinking", seed=3)
        heard = player.play(move).heard()
        told = re.findall(r"sowed \d+ seeds? from pit (\w)", heard)
        assert told[0] == move
        before = game
        for pit in told:
            game = game.play(pit)
        player.expect_position(game.position)
        if not game.outcome:
            taken = sum(map(int, re.findall(r"took (\d+) seeds", heard)))
            assert taken == sum(game.scores) - sum(before.scores)
            assert heard.count("Your turn.") == 1
    assert heard.count("You win!") == 1


def test_the_arrows_follow_the_lines_and_the_board_is_one_tab_stop(player):
    player.open("morabaraba", state=None).use("Two players").wait()
    expect(player.focused).to_have_attribute("data-point", "a1")
    for rules in ("morabaraba", "morabaraba-sesotho"):
        player.open("morabaraba", f"opponent=friend&rules={rules}")
        player.expect_position(Game.start(rules).position)
        board = RULE_SETS[rules].board
        expect(player.board.get_by_role("button")).to_have_count(len(board.points))
        player.enter_board()
        for low, high in map(sorted, board.links):
            if low[1] == high[1]:
                assert player.variants[low]["ArrowRight"] == high
                assert player.variants[high]["ArrowLeft"] == low
            elif low[0] == high[0]:
                assert player.variants[low]["ArrowUp"] == high
                assert player.variants[high]["ArrowDown"] == low
        player.go("e5").keys("Tab")
        expect(player.board.locator(":focus")).to_have_count(0)
        player.keys("Shift+Tab")
        expect(player.point("e5")).to_be_focused()
    assert player.go("d4").ask("l") == (
        "Across: c4, empty; d4, empty; e4, empty. Up and down: d3, empty; d4, empty; d5, empty."
    )
    assert "too short for a mill: a1, empty; b2, empty." in player.go("a1").ask("l")


def test_a_mill_board_answers_its_keys_and_names_its_points(player):
    player.open("morris", "opponent=relaxed&position=a1d1g4g7/b4c3d7f4/0/0/1").enter_board()
    player.expect_name("a1", "a1, your piece, can move")
    player.expect_name("b4", "b4, their piece")
    assert player.ask("r") == "There is no last move."
    assert player.ask("p") == "You (light): a1, d1, g4, and g7."
    assert player.ask("O") == "The computer (dark): b4, c3, d7, and f4."
    assert player.ask("m") == "a1 can go to a4. d1 can go to d2 or g1. g4 can go to g1."
    assert player.go("g4").ask("l") == (
        "Across: e4, empty; f4, their piece; g4, your piece. "
        "Up and down: g1, empty; g4, your piece; g7, your piece."
    )
    expect(player.page.locator("[data-key-answer]")).to_contain_text("Across: e4")
    assert player.ask("Control+m") == ""

    player.go("g7")
    assert [player.ask("Enter"), player.ask("Space")] == ["That piece has no room to move."] * 2
    assert player.go("g4").ask("Enter").endswith("You picked up g4. It can go to g1.")
    player.expect_name("g1", "g1, empty, can go here")
    heard = player.go("g1").ask("Enter")
    assert heard.startswith("You moved from g4 to g1. That lines up a1, d1, and g1. A mill!")
    assert heard.endswith("You can take b4, c3, d7, or f4.")
    player.expect_name("b4", "b4, their piece, can be taken")
    assert player.ask("Escape").startswith("The board went back.")

    player.keys("h").expect_status("Hint:")
    assert re.search(r"The arrow goes from \w\d to g1\.", player.wait().heard())
    heard = player.play("g4-g1xb4").heard()
    assert heard.count("You moved") == heard.count("You took") == 1
    assert player.ask("r") in heard
    assert player.ask("s").startswith("You have taken 6. The computer has taken 5.")


def test_the_counting_helper_works_in_words(player):
    position = "position=2-0-3-1-5-2-1-4-1-2-5-3-9-10-S"
    lands = (
        "The last seed lands in their pit d. That takes 5 seeds from their pit d and their pit c."
    )
    player.open("oware", f"opponent=relaxed&{position}").enter_board()
    player.expect_name("C", "your pit C, 3 seeds")
    player.expect_name("c", "their pit c, 1 seed")
    assert player.go("D").ask("ArrowRight") == lands
    assert player.ask("l") == lands
    assert player.ask("p") == "You: A has 2, B has 0, C has 3, D has 1, E has 5, F has 2."
    assert player.ask("m") == "You can sow pit A, C, D, E, or F."

    player.open("oware", f"opponent=relaxed&helper=guess&hints=off&{position}")
    assert player.go("E").ask("l").startswith("Guess first!")
    assert player.ask("h") == "There are no hints now."
    assert player.ask("Enter").startswith("You have 5 seeds. Where will the last one land?")
    heard = player.play("d").heard()
    assert heard.count("Yes, you counted right!") == heard.count("You took 5 seeds") == 1

    player.open("oware", "opponent=friend&rules=nam-nam&helper=show")
    player.expect_name("A", "Player 1’s pit A, 4 seeds")
    assert player.go("A").ask("l").endswith("Then the sowing goes on.")
    assert "The sowing went on from" in player.play("A").heard()


def test_the_keys_can_be_found_and_the_focus_comes_back_from_whatever_closes(player):
    page = player.page
    player.open("morris", "opponent=friend&colour=red")
    player.use("OK")
    expect(player.point("a1")).to_be_focused()
    expect(page.get_by_text("Press ? for keys")).to_be_visible()
    expect(player.board).to_have_accessible_description(re.compile("question mark"))

    player.keys("?")
    expect(page.get_by_role("dialog")).to_contain_text("Repeat the last move.")
    player.keys("Escape")
    expect(player.point("a1")).to_be_focused()
    for name in ("More", "New game"):
        player.use(name)
        expect(page.get_by_role("dialog")).to_be_visible()
        player.keys("Escape")
        expect(player.button(name)).to_be_focused()

    player.enter_board().play("d6").use("Undo").wait()
    assert "The board went back. The board is empty. Player 1, your turn." in player.heard()


def test_a_lesson_and_a_puzzle_are_solved_by_key(player, site_url):
    player.page.goto(f"{site_url}oware/learn.html")
    heard = player.use("Count on").wait().heard()
    assert "You: A has 2, B has 3, C has 1, D has 3, E has 5, F has 3." in heard
    assert "The star is in their pit a." in heard
    player.enter_board().expect_name("a", "their pit a, 4 seeds, the star")
    heard = player.play("F").heard()
    assert heard.count("Your last seed went 2 pits past the star.") == 1
    assert player.play("D").heard().count("Well done!") == 1
    expect(player.focused).to_have_text("Next")

    player.use("Menu").use("Puzzles").use("Take now").use("Start").wait().enter_board()
    player.keys("h").expect_status("Hint:")
    hinted = re.search(r"The arrow points at your pit (\w)", player.wait().heard())[1]
    assert player.play(hinted).heard().endswith("Well done! You solved it!")


def test_the_coach_is_heard_and_answered_by_key(player):
    player.open("morris", "opponent=friend&position=a1e5/b4c4/7/7/1").enter_board()
    player.keys("h").expect_status("Hint:")
    assert "The arrow points at a4. The outline is round a4, b4, and c4." in player.wait().heard()

    player.use("More").use("Other things").use("Say “Careful!”").keys("Escape", "Escape")
    player.enter_board().click("g7")
    player.expect_status("Careful!")
    assert "The arrow shows their answer. The arrow points at a4." in player.heard()
    heard = player.use("Play it anyway").wait().heard()
    assert heard.startswith("Player 1 placed a piece on g7. Player 2, your turn.")
    expect(player.point("g7")).to_be_focused()


def test_the_editor_tells_each_change_and_no_more(player):
    player.open("morris", "opponent=friend&moves=d6,d2").use("More")
    player.use("Other things").use("Share and open").use("Set up a board")
    player.expect_status("Ready to play.")
    player.enter_board().go("a7")
    assert player.ask("Enter") == "a7, Player 1’s piece."
    assert player.ask("Enter") == "a7, empty."
